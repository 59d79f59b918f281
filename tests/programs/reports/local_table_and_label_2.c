#include <stdio.h>
#include <stdint.h>
int horse[26][26];
int main(){
	int64_t t[26][26];
	int a[9]={0,-1,-1,1,1,-2,-2,2,2},b[9]={0,-2,2,-2,2,-1,1,-1,1};
	int n,m,x,y,i,j;
	scanf("%d %d %d %d",&n,&m,&x,&y);
	for(i=0;i<9;i++){
		horse[x+a[i]+2][y+b[i]+2]=1;
	}
	t[1][2]=1;
	for(i=2;i<=n+2;i++){
		for(j=2;j<=m+2;j++){
			if(horse[i][j]==0){
				t[i][j]=t[i-1][j]+t[i][j-1];
			}
		}
	}
	printf("ans=%lld\n",(long long)t[n+2][m+2]);
	return 0;
}
