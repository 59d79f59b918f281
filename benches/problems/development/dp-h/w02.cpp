#include <iostream>
using namespace std;

char masu[1010][1010];
long long tori[1010][1010];

int main(){
    int h, w;
    cin >> w >> h;
    for(int y = 1; y <= h; y++){
        for(int x = 1; x <= w; x++){
            cin >> masu[y][x];
        }
    }
    tori[1][1] = 1;
    for(int y = 1; y <= h; y++){
        for(int x = 1; x <= w; x++){
            if(masu[y][x] == '#') continue;
            tori[y][x] += tori[y-1][x] + tori[y][x-1];
            tori[y][x] %= 1000000007;
        }
    }
    cout << tori[h][w] << endl;
    return 0;
}
