#include<cstdio>
char s[1007];
unsigned f[1007];
int h,w;
int main(){
	scanf("%d%d",&h,&w);
	f[1]=1;
	while(h--){
		scanf("%s",s+1);
		for(int j=1;j<=w;++j)f[j]=(s[j]=='.')*(f[j]+f[j-1])%1000000007u;
	}
	printf("%u\n",f[w]);
}
