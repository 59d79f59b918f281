#include<iostream>
#include<cstring>
using namespace std;
struct node{int x,y,step;}q[400];
long long s[25][25];
bool inq[25][25],ma[25][25];
int fx[2][2]={{1,0},{0,1}};
int h[8][2]={{1,2},{2,1},{-1,2},{-2,1},{1,-2},{2,-1},{-1,-2},{-2,-1}};
int n,m,a,b,head,tail;
void bfs(){
  head=0;tail=1;q[1].x=0;q[1].y=0;s[0][0]=1;
  do{
    head++;
    int now=s[q[head].x][q[head].y];
    for(int i=0;i<2;i++){
      int nx=q[head].x+fx[i][0],ny=q[head].y+fx[i][1];
      if(nx>n||ny>n||ma[nx][ny])continue;
      s[nx][ny]+=now;
      if(!inq[nx][ny]){inq[nx][ny]=1;tail++;q[tail].x=nx;q[tail].y=ny;}
      //cout<<nx<<" "<<ny<<endl;
    }
  }while(head<tail);
}
int main(){
  memset(s,0,sizeof s);memset(inq,0,sizeof inq);
  cin>>n>>m>>a>>b;ma[a][b]=1;
  for(int i=0;i<8;i++)if(a+h[i][0]>-1&&b+h[i][1]>-1)ma[a+h[i][0]][b+h[i][1]]=1;
  bfs();cout<<s[n][m];
}
