#include <iostream>
#include <queue>
#include <vector>
using namespace std;
struct node {
	int x, y;
};
queue<node> q;
int n, m, a, b;
unsigned int fangan[30][30];
bool zhangai[30][30], inq[30][30];
int mx[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
int my[8] = {-1, 1, -2, 2, -2, 2, -1, 1};
int dx[2] = {1, 0};
int dy[2] = {0, 1};

void bfs() {
	node st;
	st.x = 0;
	st.y = 0;
	q.push(st);
	fangan[0][0] = 1;
	while (!q.empty()) {
		node t = q.front();
		q.pop();
		//cout << t.x << " " << t.y << endl;
		for (int i = 0; i < 2; i++) {
			int nx = t.x + dx[i];
			int ny = t.y + dy[i];
			if (nx > n || ny > m)
				continue;
			if (zhangai[nx][ny])
				continue;
			fangan[nx][ny] += fangan[t.x][t.y];
			if (!inq[nx][ny]) { //没进过队
				inq[nx][ny] = 1;
				q.push({nx, ny});
			}
		}
	}
}

int main() {
	cin >> n >> m >> a >> b;
	zhangai[a][b] = 1;
	for (int i = 0; i < 8; i++) {
		int nx = a + mx[i];
		int ny = b + my[i];
		if (nx < 0 || ny < 0)
			break;
		zhangai[nx][ny] = 1;
	}
	bfs();
	cout << fangan[n][m] << endl;
	return 0;
}
