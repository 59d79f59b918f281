#include<cstdio>
#include<cstring>
long long z[25][25];
int h[25][25];
int n,m,x,y,i,j,k,l,o;
void kill_(int a,int b){if(a>=0&&b>=0&&a<=m&&b<=n)h[a][b]=-1;}
int main()
{
    //freopen("knight.in","r",stdin);
    //freopen("knight.out","w",stdout);
    scanf("%d,%d,%d,%d",&n,&m,&x,&y);
    memset(z,0,sizeof(z));
    memset(h,0,sizeof(h));
    kill_(x,y);
    kill_(x+2,y+1);
    kill_(x+1,y+2);
    kill_(x-1,y+2);
    kill_(x-2,y+1);
    kill_(x-2,y-1);
    kill_(x-1,y-2);
    kill_(x+1,y-2);
    kill_(x+2,y-1);
    k=n;l=m;
    for(i=0;i<=n;i++)
        if(h[i][0]==-1)
        {
            k=i;
            break;
        }
    for(j=0;j<=m;j++)
        if(h[0][j]==-1)
        {
            l=j-1;
        }
    for(i=0;i<=k;i++)z[i][0]=1;
    for(j=0;j<=l;j++)z[0][j]=1;
    for(i=1;i<=n;i++)
    {
        for(j=1;j<=m;j++)
        {
            z[i][j]=z[i-1][j]+z[i][j-1];
            if(h[i][j]==1)
            {
                z[i][j]=0;
                o++;
            }
        }
    }
    /*for(i=0;i<=n;i++)
    {
        for(j=0;j<=m;j++)printf("%3d",h[i][j]);
        printf("\n");
    }*/
    printf("%lld",z[n][m]);
    //fclose(stdin);fclose(stdout);
    return 0;
}
