#include <stdio.h>
#include <string.h>
#define N 21
struct dian{
    int x;
    int y;
}B,C;
int map[N][N];
long long step[N][N];
void set(int x,int y){
    if(x>0&&y>0&&x<N&&y<N)
        map[x][y]=1;
}
int main(){
    int i=0,j=0,count=0;
    scanf("%d %d",&B.x,&B.y);
    scanf("%d %d",&C.y,&C.x);
    set(C.x,C.y);
    set(C.x+1,C.y+2); set(C.x+2,C.y+1);
    set(C.x-1,C.y+2); set(C.x-2,C.y+1);
    set(C.x+1,C.y-2); set(C.x+2,C.y-1);
    set(C.x-1,C.y-2); set(C.x-2,C.y-2);
    while(i<=B.x&&map[i][0]==0){
        step[i][0]=1;
        i++;
    }
    while(j<=B.y&&map[0][j]==0){
        step[0][j]=1;
        j++;
    }
    for(i=1;i<=B.x;i++){
        for(j=1;j<=B.y;j++){
            if(map[i][j]) step[i][j]=0;
            else step[i][j]=step[i-1][j]+step[i][j-1];
        }
    }
    printf("%lld",step[B.x][B.y]);
    return 0;
}
