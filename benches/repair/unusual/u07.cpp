#include <iostream>
#include <vector>
using namespace std;

class Board {
public:
    Board(int n, int m) : n_(n), m_(m), open_(n + 1, vector<int>(m + 1, 1)) {}

    void placeHorse(int x, int y) {
        open_.at(x).at(y) = 0;
        for (int a : {-2, -1, 1, 2})
            for (int b : {-2, -1, 1, 2})
                if (a * a != b * b && inside(x + a, y + b))
                    open_.at(x + a).at(y + b) = 0;
    }

    long long countPaths() const {
        vector<vector<long long>> w(n_ + 2, vector<long long>(m_ + 2));
        w[0][1] = 1;
        for (int i = 0; i <= n_; ++i)
            for (int j = 0; j <= m_; ++j)
                w[i + 1][j + 1] = open_[i][j] * (w[i][j + 1] + w[i + 1][j]);
        return w[n_ + 1][m_ + 1];
    }

private:
    bool inside(int x, int y) const { return 0 <= x && x < n_ && 0 <= y && y < m_; }
    int n_, m_;
    vector<vector<int>> open_;
};

int main() {
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    Board board(n, m);
    board.placeHorse(x, y);
    cout << board.countPaths() << endl;
    return 0;
}
