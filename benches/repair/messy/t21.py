import sys
sys.setrecursionlimit(100000)

data=list(map(int,input().split()))
end_x=data[0]
end_y=data[1]
ma_x=data[2]
ma_y=data[3]

danger=[[ma_x+1,ma_y+2],
        [ma_x+2,ma_y+1],
        [ma_x-1,ma_y+2],
        [ma_x-2,ma_y+1],
        [ma_x+1,ma_y-2],
        [ma_x+2,ma_y-1],
        [ma_x-1,ma_y-2],
        [ma_x-2,ma_y-1]]
book={}
times=0

def safe(a,b):
    for p in danger:
        if p[0]==a and p[1]==b:
            return False
    return True

def go(a,b):
    global times
    times=times+1
    if safe(a,b)==False:
        return 0
    if a==0 or b==0:
        return 1
    left=go(a,b-1)
    up=go(a-1,b)
    return left+up

# def go2(a,b):
#     if a>end_x or b>end_y:
#         return
#     go2(a+1,b)
#     go2(a,b+1)

result=go(end_x,end_y)
#print(times)
print(result)
