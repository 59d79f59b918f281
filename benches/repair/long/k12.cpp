#include <stdio.h>
#include <iostream>
using namespace std;
double  ways[30][30];   //int会爆 改double
int   stop_[30][30];
int main()
{
	int bx,by,cx,cy,i,j,t,num=0;
	cin>>bx>>by>>cx>>cy;
	bx=bx+1;
	by=by+1;
	cx=cx+1;
	cy=cy+1;
	for(i=0;i<=25;i++)
	for(j=0;j<=25;j++)
	{
		ways[i][j]=0;
		stop_[i][j]=0;
	}
	stop_[cx][cy]=9;
	if(cx>2)             stop_[cx-2][cy-1]=9;
	if(cx>2&&cy<by)      stop_[cx-2][cy+1]=9;
	if(cy>2)             stop_[cx-1][cy-2]=9;
	if(cy>2&&cx<bx)      stop_[cx+1][cy-2]=9;
	if(cy<19)            stop_[cx-1][cy+2]=9;
	if(cx<21&&cy<20)     stop_[cx+1][cy+2]=9;
	if(cx<20)            stop_[cx+2][cy-1]=9;
	if(cx<20&&cy<21)     stop_[cx+2][cy+1]=9;

	for(i=1;i<=bx;i++)
	{
		if(stop_[i][1]==9)
		{
			for(t=i;t<=bx;t++) stop_[t][1]=9;  //后面的都到不了
			break;
		}
		ways[i][1]=1;
	}
	for(j=1;j<=by;j++)
	{
		if(stop_[1][j]==9)
		{
			for(t=j;t<=by;t++) stop_[t][1]=9;
			break;
		}
		ways[1][j]=1;
	}
	for(i=2;i<=bx;i++)
	{
		for(j=2;j<=by;j++)
		{
			if(stop_[i][j]==9) {num++;continue;}
			if(stop_[i-1][j]!=9)
				ways[i][j]+=ways[i-1][j];
			if(stop_[i][j-1]!=9)
				ways[i][j]+=ways[i][j-1];
		}
	}
	if(ways[bx][by]==0)
		cout<<"No"<<endl;
	else
		cout<<ways[bx][by]<<endl;
	return 0;
}
