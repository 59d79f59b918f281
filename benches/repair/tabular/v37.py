data = input().split()
n, m, x, y = int(data[0]), int(data[1]), int(data[2]), int(data[3])
board = []
for i in range(n + 1):
    board.append([0] * (m + 1))

board[x][y] = -1
for d in [[1, 2], [1, -2], [-1, 2], [-1, -2], [2, 1], [2, -1], [-2, 1], [-2, -1]]:
    a = x + d[0]
    b = y + d[1]
    if 0 <= a <= n and 0 <= b <= m:
        board[a][b] = -1

board[0][0] = 1
for i in range(n + 1):
    for j in range(m + 1):
        if board[i][j] == -1:
            continue
        if i != 0 and board[i - 1][j] != -1:
            board[i][j] += board[i - 1][j]
        if j != 0:
            board[i][j] += board[i][j - 1]
print(board[n][m])
