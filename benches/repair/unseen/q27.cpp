#include <iostream>
#include <algorithm>
#include <cstdlib>

using namespace std;

typedef unsigned long long ull;

// ull dp[30][30];
ull dp[30];
int endX, endY;
int horseX, horseY;

bool isBlocked(int r, int c) {
    int d1 = abs(r - horseX);
    int d2 = abs(c - horseY);
    if (d1 == 0 && d2 == 0) {
        return true;
    }
    // 马走日
    if (d1 + d2 == 3) {
        return true;
    }
    return false;
}

void printRow() {
    for (int j = 1; j <= endY; j++) {
        cout << dp[j] << "\t";
    }
    cout << endl;
}

int main() {
    cin >> endX >> endY >> horseX >> horseY;
    endX++;
    endY++;
    horseX++;

    // 滚动数组优化
    dp[1] = 1;
    for (int i = 1; i <= endX; i++) {
        for (int j = 1; j <= endY; j++) {
            if (isBlocked(i, j)) {
                continue;
            }
            // dp[i][j] = dp[i - 1][j] + dp[i][j - 1];
            dp[j] += dp[j - 1];
        }
        // printRow();
    }

    ull result = dp[endY];
    cout << result << endl;
    return 0;
}
