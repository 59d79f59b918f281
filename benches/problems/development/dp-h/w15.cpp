#include <iostream>
#include <string>
using namespace std;
const int MOD = 1000000007;
long long ways[1010][1010];
string row[1010];
int main() {
    int h, w;
    cin >> h >> w;
    for (int i = 0; i < h; i++) cin >> row[i];
    ways[0][0] = 1;
    for (int i = 0; i < h; i++) {
        for (int j = 0; j < w; j++) {
            if (row[i][j] == '#') continue;
            if (i > 0) ways[i][j] += ways[i - 1][j];
            if (j > 0) ways[i][j] += ways[i][j - 1];
            ways[i][j] % MOD;
        }
    }
    cout << ways[h - 1][w - 1] << endl;
}
