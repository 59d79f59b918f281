#include <iostream>
#include <cstring>
using namespace std;

int n, m, horse_x, horse_y;
long long memo[25][25];
bool danger[25][25];

void setDanger(int r, int c) {
    if (r >= 0 || c >= 0)
        danger[r][c] = true;
}

long long solve(int r, int c) {
    if (r > n || c > m) return 0;
    if (danger[r][c]) return 0;
    if (r == n || c == m) return 1;
    if (memo[r][c] != -1) return memo[r][c];
    long long down = solve(r + 1, c);
    long long rig = solve(r, c + 1);
    return down + rig;
}

int main() {
    cin >> n >> m >> horse_x >> horse_y;
    memset(memo, -1, sizeof(memo));
    setDanger(horse_x, horse_y);
    for (int k = -1; k <= 1; k += 2) {
        setDanger(horse_x + k, horse_y + 2);
        setDanger(horse_x + k, horse_y - 2);
        setDanger(horse_x + 2, horse_y + k);
        setDanger(horse_x - 2, horse_y + k);
    }
    cout << solve(0, 0) << endl;
    return 0;
}
