#include <iostream>
#include <cmath>
using namespace std;

long long lu[40][40];
int zhangai[40][40];

double juli(int x1, int yy1, int x2, int y2){
    return (x1-x2)*(x1-x2) + (yy1-y2)*(yy1-y2);
}

int main(int argc, const char * argv[]) {
    // insert code here...
    int hang, lie, mh, ml;
    int geshu = 0;
    cin >> hang >> lie >> ml >> mh;
    for (int i = 0; i <= hang; i++) {
        for (int j = 0; j <= lie; j++) {
            if (juli(i, j, mh, ml) == 5) {
                zhangai[i][j] = 1;
                geshu++;
            }else{
                zhangai[i][j] = 0;
            }
        }
    }
    lu[0][0] = 1;
    for (int i = 1; i <= hang; i++) {
        if (zhangai[i][0] == 0) {
            lu[i][0] = lu[i-1][0];
        }
    }
    for (int j = 1; j <= lie; j++) {
        if (zhangai[j][0] == 0) {
            lu[0][j] = lu[0][j-1];
        }
    }
    for (int i = 1; i <= hang; i++) {
        for (int j = 1; j <= lie; j++) {
            if (zhangai[i][j] == 0) {
                lu[i][j] = lu[i-1][j] + lu[i][j-1];
            }
        }
    }
//    std::cout << geshu << "\n";
    cout << lu[hang][lie] << endl;
    return 0;
}
