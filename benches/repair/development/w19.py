n,m,x,y=map(int,input().split())
s={(x+a,y+b) for a in (-2,-1,1,2) for b in (-2,-1,1,2) if abs(a)!=abs(b)}

def lu(i,j):
    if i<0 or j<0 or (i,j) in s:
        return 0
    if i==0 and j==0:
        return 1
    return lu(i-1,j)+lu(i,j-1)
print(lu(n,m))
