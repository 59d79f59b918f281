#include<stdio.h>
int main()
{
    int map[25][25]={0};
    int step[8][2]={{1,2},{1,-2},{-1,2},{-1,-2},{2,1},{2,-1},{-2,1},{-2,-1}};
    int n,m,x,y,i,j;
    scanf("%d %d %d %d",&n,&m,&x,&y);
    x++;y++;
    map[x][y]=-1; /* 马的位置 */
    for(i=0;i<8;i++)
    {
        int r=x+step[i][0],c=y+step[i][1];
        if(r>=0&&c>=0)
            map[r][c]=-1;
    }
    /* 开始递推 */
    for(i=1;i<=n+1;i++)
    {
        for(j=1;j<=m+1;j++)
        {
            if(i==1&&j==1)
                map[i][j]=1;
            else if(map[i][j]==-1)
                map[i][j]=0;
            else
                map[i][j]=map[i-1][j]+map[i][j-1];
        }
    }

    printf("%d",map[n+1][m+1]);
    return 0;
}
