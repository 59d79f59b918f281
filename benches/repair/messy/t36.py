# 过河卒  刚学python
a = input().split(" ")
n = int(a[0])
m = int(a[1])
mx = int(a[2])
my = int(a[2])

def jiecheng(k):
    s = 1
    for i in range(1, k+1):
        s = s*i
    return s

# print(jiecheng(n+m)/jiecheng(n)/jiecheng(m))

lst = []
for i in range(0, n+1):
    lst.append([])
    for j in range(0, m+1):
        lst[i].append(0)

dx = [0, 1, 1, -1, -1, 2, 2, -2, -2]
dy = [0, 2, -2, 2, -2, 1, -1, 1, -1]
for k in range(0, 9):
    p = mx+dx[k]
    q = my+dy[k]
    if p <= n and q <= m:
        lst[p][q] = "马"

for i in range(0, n+1):
    for j in range(0, m+1):
        if lst[i][j] == "马":
            continue
        if i == 0 or j == 0:
            lst[i][j] = 1
            continue
        shang = lst[i-1][j]
        zuo = lst[i][j-1]
        if shang == "马":
            shang = 0
        elif zuo == "马":
            zuo = 0
        lst[i][j] = shang+zuo

jieguo = lst[n][m]
print(jieguo)
