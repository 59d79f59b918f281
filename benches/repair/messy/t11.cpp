#include<bits/stdc++.h>
using namespace std;
long long a[105][105],b[105][105],n,m,x,y,z,cnt;
int main(){
	freopen("zu.in","r",stdin);
	freopen("zu.out","w",stdout);
	cin>>n>>m>>x>>y;
	n+=5;m+=5;x+=5;y+=5;
	for(int i=5;i<=n;i++){
		for(int j=5;j<=m;j++){
			b[i][j]=1;
		}
	}
	b[x][y]=0;
	b[x-1][y-2]=0;
	b[x-1][y+2]=0;
	b[x+1][y-2]=0;
	b[x+1][y+2]=0;
	b[x-2][y-1]=0;
	b[x-2][y+1]=0;
	b[x+2][y-1]=0;
	b[x+2][y+2]=0;
	a[5][5]=1;
	for(int i=5;i<=n;i++){
		for(int j=5;j<=m;j++){
			if(i==5&&j==5){
				continue;
			}
			else if(i==5){
				a[i][j]=a[i][j-1];
			}
			else if(j==5){
				a[i][j]=a[i-1][j];
			}
			else{
				a[i][j]=(a[i-1][j]+a[i][j-1])*b[i][j];
			}
		}
	}
//	for(int i=5;i<=n;i++){
//		for(int j=5;j<=m;j++){
//			cout<<b[i][j];
//		}cout<<endl;
//	}
	cout<<a[n][m];
	fclose(stdin);
	fclose(stdout);
	return 0;
}
