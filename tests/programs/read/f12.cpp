#include<iostream>
using namespace std;
long long a[20][20];
int b[30][30];
int main(){
int n,m,x,y,sum;
    cin>>n>>m>>x>>y;
  n++;m++;
for(int i=0;i<30;i++)
for(int j=0;j<30;j++)
b[i][j]=1;
     int c[9]={0,-1,-1,1,1,-2,-2,2,2};
     int d[9]={0,-2,2,-2,2,-1,1,-1,1};
  for(int i=0;i<=8;i++){
  if(x+c[i]>0&&y+d[i]>0)
        b[x+c[i]][y+d[i]]=0;}
a[0][1]=1;
    for(int i=1;i<=n;i++){
    for(int j=1;j<=m;j++){
            a[i][j]=(a[i-1][j]+a[i][j-1])*b[i][j];
    }
        }
//    for(int i=1;i<=n;i++){
//    for(int j=1;j<=m;j++)cout<<b[i][j];
//    cout<<endl;}
cout<<a[n][m];
    return 0;}
