a=input()
a=a.split()
n=int(a[0])+2
m=int(a[1])+2
x=int(a[2])+2
y=int(a[3])+2
k=0
#n,m,x,y=6,6,3,3

#建棋盘
f=[[0 for j in range(23) ] for i in range(23)]
b=[]
for i in range(23):
    b.append([True]*23)

#马
b[x][y]=False
b[x-1][y-2]=False
b[x-2][y-1]=False
b[x+1][y-2]=False
b[x+2][y-1]=False
b[x-1][y+2]=False
b[x-2][y+1]=False
b[x+1][y+2]==False
b[x+2][y+1]=False

f[2][2]=1
for i in range(2,n+1):
    for j in range(2,m):
        if i==2 and j==2:
            continue
        if b[i][j]==True:
            f[i][j]=f[i-1][j]+f[i][j-1]
            k=k+1
        else:
            f[i][j]=0

#for i in range(2,n+1):
#    for j in range(2,m+1):
#        print(f[i][j],end=' ')
#    print()

#print(k)
ans=f[n][m]
print(ans)
