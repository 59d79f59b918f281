#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;
using Point = pair<int, int>;

long long C[45][45];

long long between(Point a, Point b) {
    int r = b.first - a.first, c = b.second - a.second;
    return (r < 0 || c < 0) ? 0 : C[r + c][r];
}

int main() {
    for (int i = 0; i <= 20; i++) {
        C[i][0] = 1;
        for (int j = 1; j <= i; j++) C[i][j] = C[i - 1][j - 1] + C[i - 1][j];
    }
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    vector<Point> moves = {{0, 0}, {2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};
    vector<Point> p;
    for (auto d : moves) {
        int r = x + d.first, c = y + d.second;
        if (r >= 0 && r <= n && c >= 0 && c <= m) p.push_back({r, c});
    }
    p.push_back({n, m});
    vector<long long> first(p.size());
    for (size_t i = 0; i < p.size(); i++) {
        first[i] = between({0, 0}, p[i]);
        for (size_t j = 0; j < i; j++) first[i] -= first[j] * between(p[j], p[i]);
    }
    cout << first.back() << endl;
}
