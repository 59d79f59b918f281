# 过河卒
# 递推
s = input().split()
n = int(s[0])
m = int(s[1])
x = int(s[2])
y = int(s[3])

qipan = []
for i in range(25):
    hang = []
    for j in range(25):
        hang.append(0)
    qipan.append(hang)

#f = [[0]*25]*25
f = []
for i in range(25):
    f.append([0]*25)

def fang(a,b):
    try:
        qipan[a][b] = 1
    except:
        pass


fang(x+1,y+2)
fang(x+2,y+1)
fang(x-1,y+2)
fang(x-2,y+1)
fang(x+1,y-2)
fang(x+2,y-1)
fang(x-1,y-2)
fang(x-2,y-1)
#print(qipan)

f[0][0] = 1
cnt = 0
for i in range(1,n+1):
    if qipan[i][0]==1:
        break
    f[i][0]=1
for j in range(1,n+1):
    if qipan[0][j]==1:
        break
    f[0][j]=1

for i in range(1,n+1):
    for j in range(1,m+1):
        if qipan[i][j] == 0:
            f[i][j] = f[i-1][j]+f[i][j-1]
        else:
            f[i][j] = 0
    #print(f[i])
print(f[n][m])
