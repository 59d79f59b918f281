#过河卒
n=int(input())
m=int(input())
x=int(input())
y=int(input())
lu=[[0 for j in range(25)] for i in range(25)]
zu=[[0 for j in range(25)] for i in range(25)]
fx=[0,1,1,2,2,-1,-1,-2,-2]
fy=[0,2,-2,1,-1,2,-2,1,-1]
for k in range(9):
    p=x+fx[k]
    q=y+fy[k]
    if p>=0 and q>=0:
        zu[p][q]=1
for i in range(n+1):
    if zu[i][0]==1:
        break
    lu[i][0]=1
for j in range(m+1):
    if zu[0][j]==1:
        break
    lu[0][j]=1
for i in range(1,n+1):
    for j in range(1,m+1):
        if zu[i][j]==0:
            lu[i][j]=lu[i-1][j]+lu[i][j-1]
print(lu[m][n])
