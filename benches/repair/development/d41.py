def main():
    data = input().split()
    n, m = int(data[0]), int(data[1])
    x, y = int(data[2]), int(data[3])

    # 初始化
    f = [[0] * (m + 1)] * (n + 1)
    horse = [[x, y],
             [x + 1, y + 2], [x + 2, y + 1],
             [x - 1, y + 2], [x - 2, y + 1],
             [x + 1, y - 2], [x + 2, y - 1],
             [x - 1, y - 2], [x - 2, y - 1]]

    for i in range(n + 1):
        if [i, 0] in horse:
            break
        f[i][0] = 1

    for j in range(m + 1):
        if [0, j] in horse:
            break
        f[0][j] = 1

    # 递推
    for i in range(1, n + 1):
        for j in range(1, m + 1):
            if (i, j) in horse:
                f[i][j] = 0
            else:
                f[i][j] = f[i - 1][j] + f[i][j - 1]

    print(f[n][m])


if __name__ == "__main__":
    main()
