#include <stdio.h>
#include <string.h>
#define TRUE 1
#define FALSE 0
long long int jl[50][50];
int mx,my,num;
int kong(int a,int b){
	int r;
	r=((a-mx)^2)+((b-my)^2);
	if(r==5) return TRUE;
	if(a==mx) if(b==my) return TRUE;
	return FALSE;
}
long long int fun(int a,int b){
	num++;
	if(a==-1||b==-1) return 0;
	if(kong(a,b)==TRUE) return 0;
	if(a+b==0) return 1;
	if(jl[a][b]==0) jl[a][b]=fun(a-1,b)+fun(a,b-1)+1;
	return jl[a][b]-1;
}
int main(){
	int n,m,i;
	scanf("%d %d %d %d",&n,&m,&mx,&my);
	printf("%lld\n",fun(m,n));
	//printf("num=%d\n",num);
	//getchar();getchar();
	return 1;
}
