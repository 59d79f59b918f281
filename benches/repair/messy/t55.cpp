#include<bits/stdc++.h>
using namespace std;
int N,M,hx,hy;
long long rem[25][25];
bool used[25][25],ctrl[25][25];
int w[9][2]={{0,0},{-1,-2},{-1,2},{1,-2},{1,2},{-2,-1},{-2,1},{2,-1},{2,1}};
int Find(int i,int j)
{
    if(used[i][j])
        return rem[i][j];
    used[i][j]=true;
    if(ctrl[i][j])
    {
        rem[i][j]=0;
        return 0;
    }
    if(i==0&&j==0)
    {
        return 1;
    }
    if(i==0)
    {
        rem[i][j]=Find(i,j-1);
    }
    else if(j==0)
    {
        rem[i][j]=Find(i-1,j);
    }
    else
    {
        rem[i][j]=Find(i-1,j)+Find(i,j-1);
    }
    return rem[i][j];
}
void Init()
{
    for(int k=0;k<=8;k++)
    {
        int p=hx+w[k][0],q=hy+w[k][1];
        if(p>=0&&q>=0)
            ctrl[p][q]=true;
    }
}
int main()
{
    Init();
    cin>>N>>M>>hx>>hy;
    //clock_t st=clock();
    cout<<Find(N,M);
    //cout<<endl<<clock()-st<<"ms";
    return 0;
}
