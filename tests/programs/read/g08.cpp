#include <iostream>
#include <cmath>
using namespace std;
long long lu[24][24];
int zx,zy,mx,my;
int pf(int a){return a*a;}
bool chi(int i,int j){
    int d=pf(i-mx)+pf(j-my);
    if(d==5) return true;
    else return false;
}
int main() {
    cin>>zx>>zy;
    cin>>mx>>my;
    //从终点倒着推
    for(int i=zx;i>=0;i--){
        for(int j=zy;j>=0;j--){
            if(i==zx&&j==zy){
                lu[i][j]=1;
            }
            else if(chi(i,j)) lu[i][j]=0;
            else lu[i][j]=lu[i+1][j]+lu[i][j+1];
        }
    }
    cout<<lu[0][0];
    return 0;
}
