#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int V = 500;
vector<int> adj[V];
int indeg[V];
long long cnt[V];
int n, m, x, y;

int id(int i, int j) { return i * 20 + j; }

bool usable(int i, int j) {
    int p = i - x, q = j - y;
    return i <= n && j <= m && (p || q) && p * p + q * q != 5;
}

void addEdge(int u, int v) {
    adj[u].push_back(v);
    ++indeg[v];
}

int main() {
    cin >> n >> m >> x >> y;
    for (int i = 0; i <= n; ++i)
        for (int j = 0; j <= m; ++j) {
            if (!usable(i, j)) continue;
            if (usable(i + 1, j)) addEdge(id(i, j), id(i + 1, j));
            if (usable(i, j + 1)) addEdge(id(i, j), id(i, j + 1));
        }
    queue<int> ready;
    for (int u = 0; u < V; ++u)
        if (indeg[u] == 0) ready.push(u);
    cnt[0] = 1;
    while (!ready.empty()) {
        int u = ready.front();
        ready.pop();
        for (int v : adj[u]) {
            cnt[v] += cnt[u];
            if (--indeg[v] == 0) ready.push(v);
        }
    }
    cout << cnt[id(n, m)] << '\n';
    return 0;
}
