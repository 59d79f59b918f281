#include<bits/stdc++.h>
using namespace std;
long long q[50][50];
int n,m,a,b,sum;
int main(){
	cin>>n>>m>>a>>b;
	for(int i=0;i<=n;i++)
		for(int j=0;j<=m;j++)
			q[i][j]=1;
	q[a][b]=0;
	q[a+1][b+2]=0;
	q[a+2][b+1]=0;
	if(a>1&&b>0)q[a-2][b-1]=0;
	if(a>0&&b>1)q[a-1][b-2]=0;
	if(a>1)q[a-2][b+1]=0;
	if(a>1)q[a-1][b+2]=0;
	if(b>0)q[a+2][b-1]=0;
	if(b>1)q[a+1][b-2]=0;
	for(int i=1;i<=n;i++){
		for(int j=1;j<=m;j++){
			if(q[i][j]!=0){
				q[i][j]=q[i-1][j]+q[i][j-1];
			}
		}
	}
	cout<<q[n][m];
	return 0;//完结撒花
}
