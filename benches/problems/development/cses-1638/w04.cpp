#include <iostream>
#include <vector>
#include <string>
#define MOD 1000000000+7
using std::cin;
using std::cout;

int main()
{
    int n;
    cin >> n;
    std::vector<long long> old(n + 1, 0), cur(n + 1, 0);
    old[1] = 1;
    for (int i = 0; i < n; ++i)
    {
        std::string line;
        cin >> line;
        for (int j = 1; j <= n; ++j)
        {
            if (line[j - 1] == '*')
                cur[j] = 0;
            else
                cur[j] = (old[j] + cur[j - 1]) % MOD;
        }
        old.swap(cur);
    }
    cout << old[n] << std::endl;
}
