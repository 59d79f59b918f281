import sys
sys.setrecursionlimit(100000)

n,m,y,x = map(int,input().split())
jilu = {}
cishu = 0


def madian(x,y):
    # 把马管的点都放进去
    l = []
    l.append((x,y))
    l.append((x+1,y+2))
    l.append((x+1,y-2))
    l.append((x-1,y+2))
    l.append((x-1,y-2))
    l.append((x+2,y+1))
    l.append((x+2,y-1))
    l.append((x-2,y+1))
    l.append((x-2,y-1))
    return l


buneng = madian(x,y)
# print(buneng)


def zou(i,j):
    if i<0 or j<0:
        return 0
    if (i,j) in buneng:
        return 0
    if i==0 or j==0:
        return 1
    if (i,j) in jilu:
        return jilu[(i,j)]
    shang = zou(i-1,j)
    zuo = zou(i,j-1)
    jilu[(i,j)] = shang+zuo
    return shang+zuo


'''
def zou(i,j):
    if i==n and j==m:
        return 1
    return zou(i+1,j)+zou(i,j+1)
'''
daan = zou(n,m)
print(daan)
