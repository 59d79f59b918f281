#过河卒 第三次修改
a=input()
a=a.strip()
a=a.split(' ')
bx=int(a[0])
by=int(a[1])
mx=int(a[2])
my=int(a[3])
zong=0
biao=[[0]*25]*25
lu=[]
for i in range(0,25):
    lu.append([])
    for j in range(0,25):
        lu[i].append(0)

def keyi(i,j):
    if biao[i][j]==0:
        return True
    else:
        return False

biao[mx][my]=1
if mx-2>=0 and my-1>=0:
    biao[mx-2][my-1]=1
if mx-2>=0:
    biao[mx-2][my+1]=1
if mx-1>=0 and my-2>=0:
    biao[mx-1][my-2]=1
if mx-1>0:
    biao[mx-1][my+2]=1
if my-2>=0:
    biao[mx+1][my-2]=1
if my-1>=0:
    biao[mx+2][my-1]=1
biao[mx+1][my+2]=1
biao[mx+2][my+1]=1

lu[0][0]=1
for i in range(1,bx+1):
    if keyi(i,0):
        lu[i][0]=lu[i-1][0]
for j in range(1,by):
    if keyi(0,j):
        lu[0][j]=lu[0][j-1]
for i in range(1,bx+1):
    for j in range(1,by+1):
        if keyi(i,j):
            if keyi(i-1,j) and keyi(i,j-1):
                lu[i][j]=lu[i-1][j]+lu[i][j-1]
        else:
            lu[i][j]=0
        zong=zong+lu[i][j]
#for i in range(bx+1):
#    print(lu[i][:by+1])
print(bx,by)
print(lu[bx][by])
