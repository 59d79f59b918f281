#include <array>
#include <iostream>
#include <string>
using namespace std;

struct Solver
{
    int n = 0;
    array<string, 1000> rows;

    // sweep the columns from right to left
    long long run() const
    {
        array<long long, 1001> col{};
        col[n - 1] = 1;
        for (int x = n; x-- > 0;)
            for (int y = n; y-- > 0;)
            {
                col[y] += col[y + 1];
                while (col[y] >= 1000000007) col[y] -= 1000000007;
                if (rows[y][x] != '.') col[y] = 0;
            }
        return col[0];
    }
};

int main()
{
    static Solver s;
    cin >> s.n;
    for (int i = 0; i < s.n; ++i) cin >> s.rows[i];
    cout << s.run() << endl;
    return 0;
}
