def dayin(biao, n, m):
    for i in range(1, n + 2):
        for j in range(1, m + 2):
            print(biao[i][j], end=' ')
        print()


def main():
    shuju = list(map(int, input().strip().split()))
    n, m = shuju[0], shuju[1]
    mx, my = shuju[2], shuju[3]
    size = 30
    f = []
    zhangai = []
    for i in range(size):
        f.append([0] * size)
        zhangai.append([False] * size)

    dx = [0, 1, 1, -1, -1, 2, 2, -2, -2]
    dy = [0, 2, -2, 2, -2, 1, 1, 1, -1]
    for k in range(len(dx)):
        a = mx + dx[k]
        b = my + dy[k]
        if a < 0 or b < 0:
            continue
        zhangai[a][b] = True

    # 外面多加一圈0
    # for i in range(n+1):
    #     f[i][0] = 1
    # for j in range(m+1):
    #     f[0][j] = 1
    f[1][1] = 1
    for i in range(1, n + 2):
        for j in range(1, m + 2):
            if zhangai[i][j] == True:
                f[i][j] = 0
            else:
                f[i][j] = f[i-1][j] + f[i][j-1]

    # dayin(f, n, m)
    jieguo = f[m + 1][n + 1]
    print(int(jieguo))


main()
