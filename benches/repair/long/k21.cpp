#include<iostream>
#include<cstring>
#include<map>
using namespace std;
const int maxn = 30;
long long memo[maxn][maxn];
int can[maxn][maxn];
int ex,ey,hx,hy;
int depth_max = 0;

void ban(int a,int b){
    if(a<0 && b<0) return ;
    can[abs(a)][abs(b)] = 0;   //不加abs会RE
}

long long solve(int a,int b,int dep){
    if(dep>depth_max) depth_max = dep;
    if(can[a][b]==0){
        return 0;
    }
    if(a==ex && b==ey){
        return 1;
    }
    if(memo[a][b]>0){
        return memo[a][b];
    }
    long long down=0,right=0;
    if(a==ex){
        return 1;   //只能一直往右
    }
    down = solve(a+1,b,dep+1);
    if(b<ey){
        right = solve(a,b+1,dep+1);
    }
    memo[b][a] = down+right;
    return down+right;
}

int main(){
    cin>>ex>>ey>>hx>>hy;
    memset(memo,0,sizeof(memo));
    //memset(can,1,sizeof(can));
    for(int i=0;i<=ex;i++){
        for(int j=0;j<=ey;j++){
            can[i][j] = 1;
        }
    }
    ban(hx,hy);
    ban(hx+1,hy+2);
    ban(hx+1,hy-2);
    ban(hx-1,hy+2);
    ban(hx-1,hy-2);
    ban(hx+2,hy+1);
    ban(hx+2,hy-1);
    ban(hx-2,hy+1);
    ban(hx-2,hy-1);
    long long res = solve(1,1,0);
    cout<<res<<endl;
    //cout<<depth_max<<endl;
    return 0;
}
