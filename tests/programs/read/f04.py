s = input().split()
n = int(s[0])
m = int(s[1])
x = int(s[2])
y = int(s[3])
ma = [[0, 0], [1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]]
qp = []
for i in range(n + 1):
    qp.append([1] * (m + 1))
for k in ma:
    try:
        qp[x + k[0]][y + k[1]] = 0
    except:
        pass
# for i in qp:
#     print(i)
for i in range(n + 1):
    for j in range(m + 1):
        if qp[i][j] == 0:
            continue
        if i == 0 or j == 0:
            qp[i][j] = 1
        else:
            qp[i][j] = qp[i - 1][j] + qp[i][j - 1]
ans = qp[n][m]
print(ans)
