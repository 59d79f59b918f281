n,m,x,y=map(int,input().split())
ma=[(x,y)]
for a in range(-2,2):
    for b in (-2,-1,1,2):
        if abs(a)+abs(b)==3:
            ma.append((x+a,y+b))
lu={}
lu[(0,0)]=1
for i in range(n+1):
    for j in range(m+1):
        if i+j==0 or (i,j) in ma:
            continue
        lu[(i,j)]=lu.get((i-1,j),0)+lu.get((i,j-1),0)
print(lu[(n,m)])
