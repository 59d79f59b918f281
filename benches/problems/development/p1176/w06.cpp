#include <iostream>
#include <vector>
using namespace std;

int main()
{
    int n, k;
    cin >> n >> k;
    vector<vector<bool>> stop(n + 1, vector<bool>(n + 1, false));
    for (int t = 0; t < k; t++)
    {
        int r, c;
        cin >> r >> c;
        stop[r][c] = true;
    }
    vector<int> row(n, 0);
    row[0] = 1;
    for (int i = 0; i < n; i++)
    {
        for (int j = 0; j < n; j++)
        {
            if (stop[i][j])
                row[j] = 0;
            else if (j > 0)
                row[j] = (row[j] + row[j - 1]) % 100003;
        }
    }
    cout << row.back() << "\n";
}
