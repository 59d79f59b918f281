ls=list(map(int,input().split()))
b=[ls[0],ls[1]]
h=[ls[2],ls[3]]
step=[(0,0),(1,2),(2,1),(-1,2),(-2,1),(1,-2),(2,-1),(-1,-2),(-2,-1)]
g=[[0]*(b[0]+1) for _ in range(b[1]+1)]

#马的位置记成-1
for s in step:
    p=h[0]+s[0]
    q=h[1]+s[1]
    if 0<=p<=b[0] and 0<=q<=b[1]:
        g[p][q]=-1

def get(i,j):
    if i<0 or j<0:
        return 0
    if g[i][j]==-1:
        return 0
    return g[i][j]

def show():
    for r in g:
        print(r)

g[0][0]=1
for i in range(b[0]+1):
    for j in range(b[1]+1):
        if i+j==0:
            continue
        if g[i][j]!=-1:
            g[i][j]=get(i-1,j)+get(i,j-1)

#show()
res=g[-1][-1]
print(res)
