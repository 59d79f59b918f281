#include <stdio.h>
#define MAX 1005
#define DIV 100000007

char grid[MAX][MAX];
long long cnt[MAX][MAX];

int main(){
    int H, W;
    scanf("%d%d", &H, &W);
    for(int i=1; i<=H; i++){
        for(int j=1; j<=W; j++){
            scanf(" %c", &grid[i][j]);
        }
    }
    cnt[0][1] = 1;
    for(int i=1; i<=H; i++){
        for(int j=1; j<=H; j++){
            if(grid[i][j] == '.'){
                cnt[i][j] = (cnt[i-1][j] + cnt[i][j-1]) % DIV;
            }
        }
    }
    printf("%lld\n", cnt[H][W]);
    return 0;
}
