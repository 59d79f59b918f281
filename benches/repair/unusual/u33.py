import math
s=input()
l=s.split()
n=int(l[0]);m=int(l[1])
x=int(s[4]);y=int(s[6])
ma=[[x,y],[x+1,y+2],[x+1,y-2],[x-1,y+2],[x-1,y-2],[x+2,y+1],[x+2,y-1],[x-2,y+1],[x-2,y-1]]
a=[[0]*25]*25
a[0][0]=1
cnt=0
i=0
while i<=n:
  j=0
  while j<=m:
    if (i,j) in ma:
      a[i][j]=0
    else:
      if i>0:a[i][j]=a[i][j]+a[i-1][j]
      if j>0:a[i][j]=a[i][j]+a[i][j-1]
    j+=1
  #print(a[i])
  i+=1
print(a[n][m])
