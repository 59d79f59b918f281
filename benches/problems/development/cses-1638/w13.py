def read_grid():
    n = int(input())
    rows = []
    for i in range(n):
        rows.append(input().strip())
    return n, rows


def count_paths(n, rows):
    m = 10 ^ 9 + 7
    ways = [0] * n
    ways[0] = 1
    for row in rows:
        left = 0
        for j, ch in enumerate(row):
            if ch == "*":
                left = 0
            else:
                left = (left + ways[j]) % m
            ways[j] = left
    return ways[-1]


n, rows = read_grid()
print(count_paths(n, rows))
