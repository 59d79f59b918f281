def main():
    n, m, x, y = map(int, input().split())
    free = [[True] * (m + 1) for _ in range(n + 1)]
    leaps = [(0, 0), (1, 2), (2, 1), (2, -1), (1, -2),
             (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
    for dx, dy in leaps:
        try:
            free[x + dx][y + dy] = False
        except IndexError:
            pass

    paths = [[0] * (m + 2) for _ in range(n + 2)]
    paths[1][0] = 1
    for i in range(n + 1):
        for j in range(m + 1):
            if free[i][j]:
                paths[i + 1][j + 1] = paths[i][j + 1] + paths[i + 1][j]
    print(paths[n + 1][m + 1])


if __name__ == "__main__":
    main()
