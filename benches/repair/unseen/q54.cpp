#include<cstdio>
#include<cstring>
#include<iostream>
#include<algorithm>
#define ll long long
#define re register
using namespace std;

inline int read(){
    int s = 0, w = 1;
    char c = getchar();
    while(!isdigit(c)){ if(c == '-') w = -1; c = getchar(); }
    while(isdigit(c)) s = s * 10 + c - '0', c = getchar();
    return s * w;
}

const int fx[] = {0, -2, -1, 1, 2, 2, 1, -1, -2};
const int fy[] = {0, 1, 2, 2, 1, -1, -2, -2, -1};
//马可以走到的位置

int bx, by, mx, my;
ll f[2][40];
bool s[40][40];
ll ans;

int main(){
    bx = read(); by = read();
    mx = read(); my = read();
    bx += 2; by += 2; mx += 2; my += 2;
    f[1][2] = 1;//初始化
    s[mx][my] = 1;
    for(int i = 1; i <= 8; i++)
        s[mx + fx[i]][my + fy[i]] = 1;
    for(int i = 2; i <= bx; i++){
        for(int j = 2; j <= by; j++){
            if(s[i][j]){
                f[i & 1][j] = 0;
                continue;
            }
            //状态转移方程
            f[i & 1][j] = max(f[i & 1][j], f[(i - 1) & 1][j] + f[i & 1][j - 1]);
        }
    }
    //ans = max(f[0][by], f[1][by]);
    ans = f[by & 1][by];
    printf("%lld\n", ans);
    return 0;
}
