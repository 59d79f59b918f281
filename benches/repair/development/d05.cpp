#include<iostream>
#include<cmath>
using namespace std;
long long qp[40][40];//棋盘
int main(){
	int n,m,a,b,t=0;
	cin>>n>>m>>a>>b;
	for(int i=0;i<=n;i++){
		for(int j=0;j<=m;j++){
			qp[i][j]=1;//先全部设为1
		}
	}
	qp[a][b]=0;
	if(a>=2&&b>=1)qp[a-2][b-1]=0;
	if(a>=1&&b>=2)qp[a-1][b-2]=0;
	if(a>=2)qp[a-2][b+1]=0;
	if(a>=1)qp[a-1][b+2]=0;
	if(b>=2)qp[a+1][b-2]=0;
	if(b>=1)qp[a+2][b-1]=0;
	qp[a+1][b+2]=0;
	qp[a+1][b+2]=0;
	for(int i=1;i<=n;i++){
		for(int j=1;j<=m;j++){
			if(qp[i][j]!=0){
				qp[i][j]=qp[i-1][j]+qp[i][j-1];
			}
		}
	}
	/*for(int i=0;i<=n;i++){
		for(int j=0;j<=m;j++){
			cout<<qp[i][j]<<" ";
		}
		cout<<endl;
	}*/
	cout<<qp[n][m];
	return 0;
}
