import sys
sys.setrecursionlimit(100000)

bx,by,hx,hy=[int(i) for i in input().split()]
cnt=0
kong=[]
kong.append((hx,hy))
kong.append((hx+1,hy+2))
kong.append((hx+1,hy-2))
kong.append((hx-1,hy+2))
kong.append((hx-1,hy-2))
kong.append((hx+2,hy+1))
kong.append((hx+2,hy-1))
kong.append((hx-2,hy+1))
kong.append((hx-2,hx-1))

def ok(x,y):
    if x>bx or y>by:
        return False
    if (x,y) in kong:
        return False
    return True

def dfs(x,y):
    global cnt
    if x==bx and y==by:
        cnt=cnt+1
        return
    if ok(x+1,y):
        dfs(x+1,y)
    if ok(x,y+1):
        dfs(x,y+1)

dfs(0,0)
print(cnt)
