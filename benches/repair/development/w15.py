def main():
    bx, by, hx, hy = [int(s) for s in input().split()]
    board = [[1] * (by + 1) for _ in range(bx + 1)]
    for a, b in ((0, 0), (1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)):
        try:
            board[hx + a][hy + b] = 0
        except IndexError:
            pass
    for i in range(bx + 1):
        for j in range(by + 1):
            if board[i][j] == 0 or i + j == 0:
                continue
            up = board[i - 1][j] if i else 0
            left = board[i][j - 1] if j else 0
            board[i][j] = up + left
    print(board[bx][by])


if __name__ == '__main__':
    main()
