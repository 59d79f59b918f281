#include<bits/stdc++.h>
using namespace std;
int n,i,j,t;
char s[1005][1005];
int lujing[1005][1005];
int main()
{
    scanf("%d",&n);
    for(i=0;i<n;i++) scanf("%s",s[i]);
    bool f1=true,f2=true;
    for(i=0;i<n;i++)
    {
        if(s[0][i]=='*') f1=false;
        if(f1) lujing[0][i]=1;
        else lujing[0][i]=0;
    }
    for(i=0;i<n;i++)
    {
        if(s[0][i]=='*') f2=false;
        if(f2) lujing[i][0]=1;
        else lujing[i][0]=0;
    }
    for(i=1;i<n;i++)
    {
        for(j=1;j<n;j++)
        {
            if(s[i][j]=='*')
            {
                lujing[i][j]=0;//陷阱不能走
            }
            else
            {
                t=lujing[i-1][j]+lujing[i][j-1];
                lujing[i][j]=t%1000000007;
            }
        }
    }
    printf("%d",lujing[n-1][n-1]);
    return 0;
}
