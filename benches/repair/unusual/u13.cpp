#include <iostream>
#include <map>
#include <set>
using namespace std;

using Cell = pair<int, int>;

int main()
{
    int n, m, x, y;
    cin >> n >> m >> x >> y;

    set<Cell> danger{{x, y}};
    for (int s : {-1, 1})
        for (int t : {-2, 2})
        {
            danger.emplace(x + s, y + t);
            danger.emplace(x + t, y + s);
        }

    map<Cell, long long> layer;
    layer[{0, 0}] = 1;
    for (int step = 1; step < n + m; ++step)
    {
        map<Cell, long long> after;
        for (const auto &item : layer)
        {
            Cell down{item.first.first + 1, item.first.second};
            Cell side{item.first.first, item.first.second + 1};
            if (down.first <= n && !danger.count(down)) after[down] += item.second;
            if (side.second <= m && !danger.count(side)) after[side] += item.second;
        }
        layer.swap(after);
    }
    cout << layer[{n, m}] << endl;
    return 0;
}
