#include<cstdio>
const int N=1005,P=1000000007;
int n,f[N][N];
char s[N][N];
inline void add(int&x,int y){x+=y-P;if(x<0)x+=P;}
int main()
{
	scanf("%d",&n);
	for(int i=0;i<n;i++)scanf("%s",s[i]);
	f[0][0]=s[0][0]=='.';
	for(int i=0;i<n;i++)
		for(int j=0;j<n;j++)
		{
			if(s[i+1][j]=='.')add(f[i+1][j],f[i][j]);
			if(s[i][j+1]=='.')add(f[i][j+1],f[i][j]);
		}
	printf("%d\n",f[n-1][n-1]);
	return 0;
}
