#include<bits/stdc++.h>
using namespace std;
long long c[30][30];
int n,m,x,y,tot;
int main(){
	cin>>n>>m>>x>>y;
	n+=2,m+=2,x+=2,y+=2;
	//1是马能到的地方
	c[x][y]=1;
	c[x+1][y+2]=1; c[x+2][y+1]=1;
	c[x-1][y+2]=1; c[x-2][y+1]=1;
	c[x+1][y-2]=1; c[x+2][y-1]=1;
	c[x-1][y-2]=1; c[x-2][y-1]=1;
	for(int i=2;i<=n;i++){
		for(int j=2;j<=m;j++){
			if(i==2&&j==2){
				c[i][j]=1;
				continue;
			}
			if(c[i][j]==1){
				c[i][j]=0;
				tot++;
			}
			else{
				c[i][j]=c[i-1][j]+c[i][j-1];
			}
		}
	}
	//cout<<tot<<endl;
	if(n==x||m==y){
		cout<<0;
		return 0;
	}
	cout<<c[n][m];
	return 0;
}
