#include<stdio.h>
#include<math.h>
int a[30][30];
int z[30][30];
int main()
{int n,m,x,y,i,j,k,p,q,c=0;
scanf("%d,%d,%d,%d",&n,&m,&x,&y);
for(k=0;k<9;k++)
{p=x;q=y;
switch(k)
{case 1:p+=1;q+=2;break;
case 2:p+=2;q+=1;break;
case 3:p+=2;q-=1;
case 4:p+=1;q-=2;break;
case 5:p-=1;q-=2;break;
case 6:p-=2;q-=1;break;
case 7:p-=2;q+=1;break;
case 8:p-=1;q+=2;break;}
if(p>=0&&q>=0&&p<30&&q<30){z[p][q]=1;c++;}
}
/* printf("%d\n",c); */
for(i=0;i<=n&&!z[i][0];i++)a[i][0]=1;
for(i=0;i<=m&&!z[0][i];i++)a[0][i]=1;
for(j=1;j<=m;j++)
for(i=1;i<=n;i++)
a[i][j]=z[i][j]?0:a[i-1][j]+a[i][j-1];
printf("%lld",(long long)a[n][m]);
return 0;
}
