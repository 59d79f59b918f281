# -*- coding: utf-8 -*-
import os,sys
class Solution(object):
    def key(self,a,b):
        return str(a)+str(b)
    def guohe(self,n,m,x,y):
        d={};res=[];bad=[self.key(x,y)]
        for p,q in zip([1,1,2,2,-1,-1,-2,-2],[2,-2,1,-1,2,-2,1,-1]): bad.append(self.key(x+p,y+q))
        for t in range((n+1)*(m+1)):
            i,j=divmod(t,m+1)
            k=self.key(i,j)
            if t==0: d[k]=1.0
            elif bad.count(k)>0: d[k]=0
            else: d[k]=d.get(self.key(i-1,j),0)+d.get(self.key(i,j-1),0)
        # for k in d: print(k,d[k])
        return d[self.key(n,m)]
# print(Solution().guohe(6,6,3,3))
data=list(map(eval,input().strip().split()))
print (Solution().guohe(data[0],data[1],data[2],data[3]))
