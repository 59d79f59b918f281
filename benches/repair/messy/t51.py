import sys

def readints():
    return [int(t) for t in sys.stdin.readline().split()]

def printf(arr):
    for row in arr:
        for v in row:
            print(v,end='\t')
        print()

N,M,X,Y = readints()
N += 2
M += 2
X += 2
Y += 2
SIZE = 23
f = [[0]*SIZE for _ in range(SIZE)]
vis = [[0]*SIZE for _ in range(SIZE)]

dirs = [
    [0,0],
    [-2,1],
    [-1,2],
    [1,2],
    [2,1],
    [2,-1],
    [1,-2],
    [-1,-2],
    [-2,-1],
]
for k in range(8):
    vis[X+dirs[k][0]][Y+dirs[k][1]] = 1

f[2][1] = 1
i = 2
while i <= N:
    j = 2
    while j <= M:
        if vis[i][j] == 0:
            f[i][j] = f[i-1][j] + f[i][j-1]
        j += 1
    i += 1

# printf(vis)
# printf(f)
print(f[-1][-1])
