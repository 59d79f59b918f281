a=input().split()
N=int(a[0])
M=int(a[1])
f=[[1 for j in range(N)] for i in range(N)]
ans=0
#zhangai=[]
for k in range(M):
    b=input().split()
    hang=int(b[0])-1
    lie=int(b[1])-1
    #zhangai.append([hang,lie])
    f[hang][lie]=0

def shang(i,j):
    if i==0:
        return 0
    return f[i-1][j]

def zuo(i,j):
    if j==0:
        return 0
    return f[i][j-1]

for i in range(N):
    for j in range(N):
        if i+j==0:
            continue
        #if [i,j] in zhangai:
        #    continue
        if f[i][j]!=0:
            f[i][j]=shang(i,j)+zuo(i,j)
ans=f[N-1][N-1]
print(ans)
