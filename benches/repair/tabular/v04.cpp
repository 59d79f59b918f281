#include<bits/stdc++.h>
using namespace std;
int a[30][30];
bool b[30][30];
int n,m,x,y;
int main(){
	cin>>n>>m>>x>>y;
	n+=2,m+=2,x+=2,y+=2;//防止越界
	//标记马的控制点
	b[x][y]=1;
	b[x-1][y-2]=1;
	b[x-1][y+2]=1;
	b[x+1][y-2]=1;
	b[x+1][y+2]=1;
	b[x-2][y-1]=1;
	b[x-2][y+1]=1;
	b[x+2][y+1]=1;
	b[x+2][y+1]=1;
	a[2][2]=1;
	for(int i=2;i<=n;i++){
		for(int j=2;j<=m;j++){
			if(i==2&&j==2)continue;
			if(b[i][j]==0)a[i][j]=a[i-1][j]+a[i][j-1];//递推
		}
	}
	cout<<a[n][m];
	return 0;
}
