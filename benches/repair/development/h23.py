# 过河卒 动态规划
a, b, c, d = map(int, input().split())
a += 2; b += 2; c += 2; d += 2
f = [[0] * 25] * 25
# 马能到的地方
horse = [[c, d], [c-2, d-1], [c-2, d+1], [c+2, d-1], [c+2, d+1],
         [c-1, d-2], [c-1, d+2], [c+1, d-2], [c+1, d+2]]
for i in range(2, a + 1):
    for j in range(2, b + 1):
        if i == 2 and j == 2:
            f[i][j] = 1
        elif [i, j] not in horse:
            f[i][j] = f[i-1][j] + f[i][j-1]
print(f[a][b])
