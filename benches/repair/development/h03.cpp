#include<cstdio>
int zx,zy,mx,my;
int daan;
int qipan[30][30];
int heng[8]={1,1,2,2,-1,-1,-2,-2},shu[8]={2,-2,1,-1,2,-2,1,-1};
void sousuo(int a,int b)
{
    if(a>zx||b>zy||qipan[a][b]==1) return;
    if(a==zx&&b==zy)
    {
        daan++;
        return;
    }
    sousuo(a+1,b);
    sousuo(a,b+1);
}
int main()
{
    scanf("%d %d %d %d",&zx,&zy,&mx,&my);
    qipan[mx][my]=1;
    for(int k=0;k<8;k++)
        if(mx+heng[k]>=0&&my+shu[k]>=0)
            qipan[mx+heng[k]][my+shu[k]]=1;
    sousuo(0,0);
    printf("%d",daan);
}
