def kongzhi(i,j):
    if i==x and j==y:
        return True
    if abs(i-x)==1 and abs(j-y)==2:
        return True
    if abs(i-x)==2 and abs(j-y)==1:
        return True
    return False

def dayin(b):
    for h in b:
        print(*h)

n,m,x,y=[int(t)+2 for t in input().split()]
biao=[[0]*25]*25
biao[2][2]=1
for i in range(2,n+1):
    for j in range(2,m+1):
        if i==2 and j==2:
            continue
        if kongzhi(i,j):
            biao[i][j]=0
        else:
            biao[i][j]+=biao[i-1][j]+biao[i][j-1]
#dayin(biao)
print(biao[n][m])
