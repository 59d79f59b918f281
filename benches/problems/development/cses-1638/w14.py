MOD = 1000000007


def main():
    n = int(input("n: "))
    board = [input() for _ in range(n)]
    table = [[0] * n for _ in range(n)]
    table[0][0] = 1

    for k in range(1, n):
        if board[0][k] == ".":
            table[0][k] = table[0][k - 1]
        if board[k][0] == ".":
            table[k][0] = table[k - 1][0]

    for i in range(1, n):
        a, b, s = table[i - 1], table[i], board[i]
        for j in range(1, n):
            if s[j] == ".":
                b[j] = (a[j] + b[j - 1]) % MOD

    print(table[n - 1][n - 1])


main()
