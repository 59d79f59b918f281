import sys
import math
sys.setrecursionlimit(100000)

def get_ma(x,y):
    lst=[]
    lst.append([x+2,y+1])
    lst.append([x+1,y+2])
    lst.append([x-1,y+2])
    lst.append([x-2,y+1])
    lst.append([x-2,y-1])
    lst.append([x-1,y-2])
    lst.append([x+1,y-2])
    lst.append([x+2,y-1])
    return lst

# def zou(i,j):
#     global ans
#     if i==n and j==m:
#         ans+=1
#         return
#     if i<n and [i+1,j] not in ma: zou(i+1,j)
#     if j<m and [i,j+1] not in ma: zou(i,j+1)

jilu={}
def zou(i,j):
    if i<0 or j<0:
        return 0
    if [i,j] in ma:
        return 0
    if i==0 or j==0:
        return 1
    key=str(i)+str(j)
    if key in jilu:   #算过了直接用
        return jilu[key]
    a=zou(i-1,j)
    b=zou(i,j-1)
    jilu[key]=a+b
    return a+b

n,m,x,y=map(int,input().split())
ans=0
ma=get_ma(x,y)
#print(ma)
if [n,m] in ma:
    print(0)
else:
    ans=zou(n,m)
    #print(jilu)
    print(ans)
