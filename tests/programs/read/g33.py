import sys
sys.setrecursionlimit(100000)
s=input().split()
n=int(s[0])
m=int(s[1])
x=int(s[2])
y=int(s[3])
jin=[[x+1,y+2],[x+1,y-2],[x-1,y+2],[x-1,y-2],[x+2,y+1],[x+2,y-1],[x-2,y+1],[x-2,y-1]]
jin.append((x,y))
zidian={}
def f(a,b):
    if a<0 or b<0:
        return 0
    if [a,b] in jin:
        return 0
    if a==0 and b==0:
        return 1
    k=str(a)+str(b)
    if k not in zidian:
        zidian[k]=f(a-1,b)+f(a,b-1)
    return zidian[k]

#print(jin)
ans=f(n,m)
print(ans)
