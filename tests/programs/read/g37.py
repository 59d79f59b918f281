def lan(i, j, x, y):
    d = (i - x) ** 2 + (j - y) ** 2
    return d == 0 or d == 5


def jiecheng(k):
    r = 1
    for i in range(1, k + 1):
        r *= i
    return r


def main():
    n, m, x, y = map(int, input().split())
    if x > n + 2 or y > m + 2:
        # 马太远了直接用公式
        print(jiecheng(n + m) / jiecheng(n) / jiecheng(m))
        return
    f = [1] + [0] * m
    for i in range(n):
        for j in range(m + 1):
            if lan(i, j, x, y):
                f[j] = 0
            elif j > 0:
                f[j] += f[j - 1]
    print(f[-1])


main()
