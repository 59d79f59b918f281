#include <stdio.h>
#include <string.h>

char a[1000][1000];
int dp[1000][1000];

int main(void){
  int h, w, i, j;
  scanf("%d %d", &h, &w);
  for(i = 0; i < h; i++){
    scanf("%s", a[i]);
  }
  dp[0][0] = 1;
  for(i = 0; i < h; i++){
    int len = strlen(a[i]);
    for(j = 0; j < len; j++){
      if(a[i][j] == '#') continue;
      if(i > 0) dp[i][j] += dp[i-1][j];
      if(j > 0) dp[i][j] += dp[i][j-1];
      dp[i][j] %= 1000000007;
    }
  }
  printf("%d\n", dp[h-1][w-1]);
  return 0;
}
