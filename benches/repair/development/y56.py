def get_horse(x, y):
    """返回马控制的点"""
    res = set()
    for a in (-2, -1, 1, 2):
        for b in (-2, -1, 1, 2):
            if a != b:
                res.add((x + a, y + b))
    res.add((x, y))
    return res


def show(t):
    for row in t:
        print(*row)


def solve(n, m, x, y):
    horse = get_horse(x, y)
    # table = [[0] * m] * n
    table = [[0 for _ in range(m + 2)] for _ in range(n + 2)]
    table[0][1] = 1
    for i in range(1, n + 2):
        for j in range(1, m + 2):
            if (i, j) in horse:
                table[i][j] = 0
            else:
                up = table[i - 1][j]
                left = table[i][j - 1]
                table[i][j] = up + left
    # show(table)
    return table[n][m]


if __name__ == '__main__':
    data = list(map(int, input().strip().split()))
    n, m = data[0], data[1]
    x, y = data[2], data[3]
    ans = solve(n, m, x, y)
    print(ans)
