#include <iostream>
#include <string>
using namespace std;

char polje[1005][1005];
long long br[1005][1005];

int main() {
    int n;
    cin >> n;
    for (int i = 0; i < n; i++) {
        string red;
        getline(cin, red);
        for (int j = 0; j < (int)red.size(); j++)
            polje[i][j] = red[j];
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            if (polje[i][j] == '*') br[i][j] = 0;
            else if (i == 0 && j == 0) br[i][j] = 1;
            else if (i == 0) br[i][j] = br[i][j - 1];
            else if (j == 0) br[i][j] = br[i - 1][j];
            else br[i][j] = (br[i - 1][j] + br[i][j - 1]) % 1000000007;
        }
    }
    cout << br[n - 1][n - 1];
    return 0;
}
