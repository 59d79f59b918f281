"""The sum over the first closed point for one horse, on GMP. Reads N M X Y."""

from gmpy2 import comb, mpz  # type: ignore[import-untyped]

Point = tuple[int, int]


def paths(start: Point, end: Point) -> mpz:
    down, right = end[0] - start[0], end[1] - start[1]
    return comb(down + right, down) if min(down, right) >= 0 else mpz(0)


def main() -> None:
    n, m, x, y = map(int, input().split())
    nearby = [(x + i, y + j) for i in range(-2, 3) for j in range(-2, 3) if abs(i * j) == 2 or i == j == 0]
    closed = [(i, j) for i, j in nearby if 0 <= i <= n and 0 <= j <= m]
    first: list[tuple[Point, mpz]] = []
    for point in [*closed, (n, m)]:
        stopped = sum(count * paths(earlier, point) for earlier, count in first)
        first.append((point, paths((0, 0), point) - stopped))
    print(first[-1][1])


main()
