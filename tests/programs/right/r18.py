n,m,x,y=map(int,open(0).read().split());f=[1]+[0]*m
for i in range(n+1):s=0;f=[s:=(s+v)*((i-x)**2+(j-y)**2not in(0,5))for j,v in enumerate(f)]
print(f[m])
