#include <iostream>
#include <string>
using namespace std;

const int M = 1e9 + 7;
int paths[1001][1001];

int main() {
    int n;
    cin >> n;
    for (int y = 1; y <= n; y++) {
        string line;
        cin >> line;
        for (int x = 1; x <= n; x++) {
            if (line[x - 1] == '*') continue;
            paths[y][x] = (y + x == 2) ? 1 : (paths[y - 1][x] + paths[y][x - 1]) % M;
        }
    }
    cout << paths[n][n] << "\n";
}
