#include <iostream>
#include <cmath>
using namespace std;
double road[22][22];
int stop[22][22];
int main(){
    int n,m,x,y;
    cin >> n >> m >> x >> y;
    for (int i=0;i<=20;i++)
        for (int j=0;j<=20;j++)
            if (pow(i-x,2)+pow(j-y,2)==5 || (i==x && j==y)) stop[i][j]=1;
    for (int i=0;i<=n;i++){
        if (stop[i][0]) break;
        road[i][0]=1;
    }
    for (int i=0;i<=n;i++){
        if (stop[0][i]) break;
        road[0][i]=1;
    }
    for (int i=1;i<=n;i++)
        for (int j=1;j<=m;j++)
            road[i][j]=(1-stop[i][j])*(road[i-1][j]+road[i][j-1]);
    cout << road[n][m] << endl;
    return 0;
}
