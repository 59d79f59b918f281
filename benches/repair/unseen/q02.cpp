#include <bits/stdc++.h>
#define ll long long
using namespace std;

const int fx[] = {0, -2, -1, 1, 2, 2, 1, -1, -2};
const int fy[] = {0, 1, 2, 2, 1, -1, -2, -2, -1};
//马可以走到的位置

int bx, by, mx, my;
ll dp[40][40];
bool s[40][40];
int cnt = 0;

void biaoji(){
    for(int i = 1; i <= 8; i++){
        s[mx + fx[i]][my + fy[i]] = 1;
        cnt++;
    }
}

void dayin(){
    for(int i = 2; i <= bx; i++){
        for(int j = 2; j <= by; j++){
            printf("%d ", s[i][j]);
        }
        printf("\n");
    }
}

int main(){
    scanf("%d%d%d%d", &bx, &by, &mx, &my);
    bx += 2; by += 2;
    mx += 2; my += 2;
    //坐标+2防止越界
    biaoji();
    //dayin();
    dp[2][1] = 1;
    for(int i = 2; i <= bx; i++){
        for(int j = 2; j <= by; j++){
            if(s[i][j]) continue;
            //dp[i][j] = max(dp[i][j], dp[i-1][j] + dp[i][j-1]);
            dp[i][j] = dp[i - 1][j] + dp[i][j - 1];
        }
    }
    printf("%d\n", dp[bx][by]);
    return 0;
}
