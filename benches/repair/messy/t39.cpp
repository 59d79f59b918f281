#include <bits/stdc++.h>
using namespace std;

map<pair<int, int>, int> ways;
map<pair<int, int>, bool> horse;
int N, M, X, Y;

#define mp make_pair
#define dbg(v) cout << #v << " = " << v << endl

void addHorse() {
	int step[8][2] = {
		{1, 2}, {2, 1},
		{-1, 2}, {-2, 1},
		{1, -2}, {2, -1},
		{-1, -2}, {-2, -1}
	};
	horse[mp(X, Y)] = true;

	for (int i = 0; i < 8; i++) {
		X += step[i][0];
		Y += step[i][1];
		horse[mp(X, Y)] = true;
	}
}

int main() {
	cin >> N >> M >> X >> Y;
	addHorse();
	ways[mp(0, 0)] = 1;

	for (int i = 0; i <= N; i++) {
		for (int j = 0; j <= M; j++) {
			if (!i && !j)
				continue;

			if (horse[mp(i, j)]) {
				ways[mp(i, j)] = 0;
				break;
			}

			ways[mp(i, j)] = ways[mp(i - 1, j)] + ways[mp(i, j - 1)];
			//dbg(ways[mp(i, j)]);
		}
	}

	cout << ways[mp(N, M)];
	return 0;
}
