#include <iostream>
#include <queue>
#include <cstring>
using namespace std;
typedef pair<int,int> PII;
int n,m,hx,hy;
int num[30][30];
bool inq[30][30],die[30][30];
int gx[2]={0,1},gy[2]={1,0};
int kx[8]={2,1,-1,-2,-2,-1,1,2},ky[8]={1,2,2,1,-1,-2,-2,-1};

void bfs(int sx,int sy)
{
    queue<PII> Q;
    Q.push(PII(sx,sy));
    num[sx][sy]=1;
    inq[sx][sy]=1;
    while(Q.size())
    {
        PII h=Q.front();Q.pop();
        for(int d=0;d<2;d++)
        {
            int tx=h.first+gx[d];
            int ty=h.second+gy[d];
            if(tx>=n||ty>=m) continue;
            if(die[tx][ty]) continue;
            if(inq[tx][ty]) continue;
            num[tx][ty]+=num[h.first][h.second];
            inq[tx][ty]=1;
            Q.push(PII(tx,ty));
        }
    }
}

int main()
{
    cin>>n>>m>>hx>>hy;
    memset(inq,0,sizeof inq);
    for(int d=0;d<8;d++)
    {
        int tx=hx+kx[d],ty=hy+ky[d];
        if(tx<0||ty<0) continue;
        die[tx][ty]=1;
    }
    bfs(0,0);
    cout<<num[n][m]<<endl;
    return 0;
}
