a=list(map(int,input().split()))
n,m=a[0]+1,a[1]+1
x,y=a[2]+1,a[3]+1
qp=[]
for i in range(26):
  qp.append([0]*26)
X=[0,1,1,2,2,-1,-1,-2,-2]
Y=[0,2,-2,1,-1,2,-2,1,-1]
for k in range(9):
  if x+X[k]>=1 and y+Y[k]>=1:
    qp[x+X[k]][y+Y[k]]=-1
qp[1][1]=1
for i in range(1,n+1):
  for j in range(1,m+1):
    if qp[i][j]==-1 or (i,j)==(1,1):
      continue
    shang=qp[i-1][j]
    zuo=qp[i][j-1]
    if shang==-1:
      shang=0
    elif zuo==-1:
      zuo=0
    qp[i][j]=shang+zuo
#输出
print(qp[n][m])
