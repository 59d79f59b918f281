#include<iostream>
#include<cstring>
using namespace std;
int n,m,x,y;
long long sum[40][40];
bool can[40][40];
void work1(int x,int y){
	can[x][y]=false;
	can[x-1][y-2]=false;
	can[x-2][y-1]=false;
	can[x-2][y+1]=false;
	can[x-1][y+2]=false;
	can[x+1][y-2]=false;
	can[x+2][y-1]=false;
	can[x+2][y+1]=false;
	can[x+1][y+2]=false;
}
long long work2(){
	long long maxx=0;
	sum[2][2]=1;
	for(int i=2;i<=n+2;i++){
		for(int j=2;j<=m+2;j++){
			if(i==2&&j==2)continue;
			if(can[i][j]==true);
			{
				sum[i][j]=sum[i-1][j]+sum[i][j-1];
			}
			if(sum[i][j]>maxx)maxx=sum[i][j];
		}
	}
	return maxx;
}
int main(){
	memset(can,true,sizeof(can));
	memset(sum,0,sizeof(sum));
	cin>>n>>m>>x>>y;
	work1(x+2,y+2);
	long long answer=work2();
//	for(int i=2;i<=n+2;i++){
//		for(int j=2;j<=m+2;j++)cout<<sum[i][j]<<"\t";
//		cout<<endl;
//	}
	cout<<can[x+2][y+2]<<endl;
	cout<<answer<<endl;
	return 0;
}
