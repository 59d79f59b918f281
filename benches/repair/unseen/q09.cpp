#include<bits/stdc++.h>
using namespace std;
struct dian
{
	int x,y;
}B,C;
unsigned long long lujing[30][30];//到每个点有几条路
bool kongzhi[30][30];//马的控制点
int xx[9]={0,2,1,-1,-2,-2,-1,1,2};
int yy[9]={0,1,2,2,1,-1,-2,-2,-1};
int step;
void shuru()
{
	cin>>B.x>>B.y;
	cin>>C.x>>C.y;
	B.x++;
	B.y++;
}
void chuli()
{
	for(int i=0;i<8;i++)
	{
		int nx=C.x+xx[i],ny=C.y+yy[i];
		if(nx>=1&&ny>=1)
			kongzhi[nx][ny]=true;
	}
}
int main()
{
//	freopen("P1002.in","r",stdin);
//	freopen("P1002.out","w",stdout);
	shuru();
	chuli();
	lujing[1][1]=1;//一开始有一种
	for(int i=1;i<=B.x;i++)
	{
		for(int j=1;j<=B.y;j++)
		{
			if(kongzhi[i][j]==false)
			{
				lujing[i][j]=lujing[i-1][j]+lujing[i][j-1];//上面加左边
			}
		}
	}
	//为什么样例过不了啊啊啊
	cout<<lujing[B.x][B.y]<<endl;
	return 0;
}
