n,m,x,y=map(int,input().split())
ma=[[0]*(m+1) for i in range(n+1)]
lu=[[0]*20 for i in range(20)]
def biaoji(a,b):
    if a<=n and b<=m:
        ma[a][b]=1
biaoji(x,y)
biaoji(x+1,y+2)
biaoji(x+2,y+1)
if y-2>=0: biaoji(x+1,y-2)
if y-1>=0: biaoji(x+2,y-1)
if x-1>=0: biaoji(x-1,y+2)
if x-1>=0: biaoji(x-2,y+1)
if x-1>=0 and y-2>=0: biaoji(x-1,y-2)
if x-2>=0 and y-1>=0: biaoji(x-2,y-1)
lu[0][0]=1
for i in range(n+1):
    for j in range(m+1):
        if ma[i][j]==0:
            if i>0:
                lu[i][j]+=lu[i-1][j]
            if j>0:
                lu[i][j]+=lu[i][j-1]
print(lu[n][m])
