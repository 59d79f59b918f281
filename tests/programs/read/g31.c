#include <stdio.h>
#include <math.h>
float way[24][24];
int horse[30][30];
int max(int a,int b){return a>b?a:b;}
int main()
{
	int bx,by,cx,cy,i,j;
	int s[9]={0,2,2,-2,-2,1,1,-1,-1};
	int t[9]={0,1,-1,1,-1,2,-2,2,-2};
	scanf("%d%d%d%d",&bx,&by,&cx,&cy);
	for(i=0;i<9;i++)
		horse[max(cx+s[i],0)][max(cy+t[i],0)]=1;
	way[bx+1][by]=1;
	for(i=bx;i>=0;i--)
	{
		for(j=by;j>=0;j--)
		{
			if(horse[i][j]==1)
				way[i][j]=0;
			else
				way[i][j]=way[i+1][j]+way[i][j+1];
		}
	}
	printf("%.0f\n",way[0][0]);
	return 0;
}
