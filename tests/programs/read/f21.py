a = list(map(int, input().split()))
bx = a[0] + 2
by = a[1] + 2
mx = a[2] + 2
my = a[3] + 2
f = [[0] * 23] * 23
ma = [[False] * 23 for i in range(23)]
ma[mx][my] = True
ma[mx-1][my-2] = True
ma[mx-2][my-1] = True
ma[mx+1][my-2] = True
ma[mx+2][my-1] = True
ma[mx-1][my+2] = True
ma[mx-2][my+1] = True
ma[mx+1][my+2] = True
ma[mx+2][my+1] = True
f[2][2] = 1
for i in range(2, bx + 1):
    for j in range(2, by):
        if i == 2 and j == 2:
            continue
        if ma[i][j] == False:
            f[i][j] = f[i-1][j] + f[i][j-1]
        #print(f[i][j],end=' ')
    #print()
print(f[bx][by])
