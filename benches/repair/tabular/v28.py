n,m,x,y=map(int,input().split())
n+=2;m+=2;x+=2;y+=2
a=[[0]*30]*30
b=[[0]*30 for i in range(30)]
for p,q in zip([0,1,1,-1,-1,2,2,-2,-2],[0,2,-2,2,-2,1,-1,1,-1]):
    b[x+p][y+q]=1
a[1][2]=1
for i in range(2,n+1):
    for j in range(2,m+1):
        if b[i][j]==0:
            a[i][j]=a[i-1][j]+a[i][j-1]
print(a[n][m])
