#include<iostream>
#include<cstring>
using namespace std;
int way[23][23];
bool can[23][23];
int main()
{
	int bx,by,cx,cy;
	long long total;
	cin>>bx>>by>>cx>>cy;
	memset(can,true,sizeof(can));
	can[cx][cy]=false;
	if(cx>1&&cy>0) can[cx-2][cy-1]=false;
	if(cx>0&&cy>1) can[cx-1][cy-2]=false;
	if(cx>1) can[cx-2][cy+1]=false;
	if(cy>1) can[cx+1][cy-2]=false;
	if(cx>1) can[cx-1][cy+2]=false;
	if(cy>0) can[cx+2][cy-1]=false;
	can[cx+1][cy+2]=false;
	can[cx+2][cy+1]=false;
	way[0][0]=1;
	for(int i=1;i<=bx;i++)
		if(can[i][0]) way[i][0]=way[i-1][0];
	for(int i=1;i<=by;i++)
		if(can[0][i]) way[0][i]=way[0][i-1];
	for(int i=1;i<=bx;i++)
	{
		for(int j=1;j<=by;j++)
		{
			if(can[i][j])
				way[i][j]=way[i-1][j]+way[i][j-1];
		}
	}
	total=way[bx-1][by]+way[bx][by-1];
	cout<<total;
	return 0;
}
