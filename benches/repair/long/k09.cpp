/*
 * 作业 第7周 递推
 * 用类写一下
 */
#include <iostream>
#include <vector>
using namespace std;

class Board
{
public:
	Board(int r, int c) : row(r), col(c), steps(0)
	{
		ok.assign(30, vector<bool>(30, true));
		num.assign(30, vector<long long>(30, 0));
	}
	void setHorse(int hx, int hy)
	{
		int dx[8] = { 1, 1,-1,-1, 2, 2,-2,-2 };
		int dy[8] = { 2,-2, 2,-2, 1,-1, 1,-1 };
		ok[hx][hy] = false;
		for (int k = 0; k < 8; k++)
		{
			int r = hx + dx[k];
			int c = hy + dy[k];
			if (r >= 0 && r < row && c >= 0 && c < col)
				ok[r][c] = false;
		}
	}
	void run()
	{
		num[0][0] = 1;
		for (int i = 0; i <= row; i++)
		{
			for (int j = 0; j <= col; j++)
			{
				if (!ok[i][j]) continue;
				if (i > 0) num[i][j] += num[i - 1][j];
				if (j > 0) num[i][j] += num[i][j - 1];
				steps++;
			}
		}
	}
	void initEdge()
	{
		for (int i = 0; i <= row && ok[i][0]; i++)
			num[i][0] = 1;
		for (int j = 0; j <= col && ok[0][j]; j++)
			num[0][j] = 1;
	}
	int getSteps() { return steps; }
	int getResult()
	{
		return num[row][col];
	}
private:
	int row, col, steps;
	vector<vector<bool> > ok;
	vector<vector<long long> > num;
};

int main()
{
	int n, m, x, y;
	cin >> n >> m >> x >> y;
	Board b(n, m);
	b.setHorse(y, x);  // x是横的 y是竖的
	b.initEdge();
	b.run();
	cout << b.getResult() << endl;
	return 0;
}
