#include <iostream>
#include <algorithm>
using namespace std;

const int OFFSET = 2;
const long long MOD = 1e9 + 7;
const int HX[] = {0, -2, -1, 1, 2, 2, 1, -1, -2};
const int HY[] = {0, 1, 2, 2, 1, -1, -2, -2, -1};

long long dp[32][32];
bool isHorse[32][32];

int main()
{
    int endX, endY, horseX, horseY;
    cin >> endX >> endY >> horseX >> horseY;
    endX += OFFSET, endY += OFFSET;
    horseX += OFFSET, horseY += OFFSET;

    // 标记控制点
    for (int i = 0; i < 8; i++)
        isHorse[horseX + HX[i]][horseY + HY[i]] = true;

    // 递推
    dp[OFFSET][OFFSET] = 1;
    for (int i = OFFSET; i <= endX; i++)
        for (int j = OFFSET; j <= endY; j++)
            if (!isHorse[i][j])
                dp[i][j] = max(dp[i][j], dp[i - 1][j] + dp[i][j - 1]) % MOD;

    cout << dp[endX][endY] << endl;
    return 0;
}
