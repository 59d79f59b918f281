#include <cstdio>
int y1,y0,j0,j1,next,left,right;double count[48][48];
namespace orz{struct Run{
  Run(){scanf("%d%d%d%d",&j0,&j1,&y0,&y1);
    count[0][0]=1;
    for(next=0;next<=j0+j1;next++)for(left=0;left<=next;left++){
      right=next-left;
      int d=(left-y0)*(left-y0)+(right-y1)*(right-y1);
      switch(d){case 0:case 5:count[left][right]=0;break;
      default:count[left+1][right]+=count[left][right];count[left][right+1]+=count[left][right];}
    }}
  ~Run(){printf("%.0f\n",count[j0][j1]);}
}run;}
int main(){}
