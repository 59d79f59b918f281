exec("""
R=__import__('functools').reduce;A=__import__('itertools').accumulate
print((lambda n,m,x,y:R(lambda f,i:[*A(range(m+1),lambda s,j:0 if abs((i-x)*(j-y))==2 or(i,j)==(x,y)else s+f[j+1],initial=0)],range(n+1),[0,1]+[0]*m)[-1])(*map(int,input().split())))
""")
