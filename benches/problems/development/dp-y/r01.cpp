#include <iostream>
#include <algorithm>
#include <vector>
using namespace std;
typedef long long L;
const L P = 1000000007;
struct Pt { int r, c; L s; };
L F[200001], G[200001];
L inverse(L a) {
    return a == 1 ? 1 : (P - P / a) * inverse(P % a) % P;
}
int main() {
    int h, w, k;
    cin >> h >> w >> k;
    F[0] = 1;
    for (int i = 1; i <= h + w; i++) F[i] = F[i - 1] * i % P;
    G[h + w] = inverse(F[h + w]);
    for (int i = h + w; i > 0; i--) G[i - 1] = G[i] * i % P;
    vector<Pt> v(k + 2);
    for (int i = 0; i < k; i++) cin >> v[i].r >> v[i].c;
    v[k] = {1, 1, -1};
    v[k + 1] = {h, w, 0};
    sort(v.begin(), v.end(), [](Pt a, Pt b) { return a.r + a.c < b.r + b.c; });
    Pt *e = v.data() + k + 2;
    for (Pt *a = v.data(); a != e; a++)
        for (Pt *b = a + 1; b != e; b++) {
            int y = b->r - a->r, x = b->c - a->c;
            if ((x | y) >= 0)
                b->s = (b->s - F[x + y] * G[x] % P * G[y] % P * a->s) % P;
        }
    cout << (v.back().s + P) % P << endl;
}
