n,m,x,y=map(int,input().split())
f=[[0.0]*25 for _ in range(25)]
f[0][0]=1
def ok(i,j):
    if i==x and j==y:return False
    if abs(i-x)==1 and abs(j-y)==2:return False
    if abs(i-x)==2 and abs(j-x)==1:return False
    return True
for i in range(n+1):
    for j in range(m+1):
        if ok(i+1,j):f[i+1][j]+=f[i][j]
        if ok(i,j+1):f[i][j+1]+=f[i][j]
print(f[n][m])
