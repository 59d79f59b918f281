#include<bits/stdc++.h>
using namespace std;
int n,m,x,y;
long long a[101][101];
int z[101][101];
int main()
{
    cin>>n>>m>>x>>y;
    n+=5;m+=5;x+=5;y+=5;//防止越界
    z[x][y]=1;
    z[x-1][y-1]=1;
    z[x-1][y+1]=1;
    z[x+1][y-1]=1;
    z[x+1][y+1]=1;
    z[x-2][y-1]=1;
    z[x-2][y+1]=1;
    z[x+2][y-1]=1;
    z[x+2][y+1]=1;
    a[5][5]=1;
    for(int i=5;i<=n;i++)
    {
        for(int j=5;j<=m;j++)
        {
            if(z[i][j]==1)
            {
                a[i][j]=0;
            }
            else
            {
                a[i][j]=a[i-1][j]+a[i][j-1];
            }
        }
    }
    cout<<a[n][m]<<endl;
    //system("pause");
    return 0;
}
