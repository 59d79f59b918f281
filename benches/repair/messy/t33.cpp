#include <iostream>
#include <vector>
using namespace std;

struct Point
{
	int x, y;
	Point(int a = 0, int b = 0) :x(a), y(b) {}
};

bool isHorse(Point p, Point h)
{
	int dx = p.x - h.x;
	int dy = p.y - h.y;
	if (dx == 0 || dy == 0)
		return true;
	if (dx * dy == 2)
		return true;
	return false;
}

int main()
{
	Point B, H;
	cin >> B.x >> B.y >> H.x >> H.y;
	vector<vector<int> > path(B.x + 1, vector<int>(B.y + 1, 1));
	int blocked = 0;
	for (int i = 0; i <= B.x; i++)
	{
		for (int j = 0; j <= B.y; j++)
		{
			if (isHorse(Point(i, j), H))
			{
				path[i][j] = 0;
				blocked++;
			}
		}
	}
	for (int i = 1; i <= B.x; i++)
	{
		for (int j = 1; j <= B.y; j++)
		{
			if (path[i][j] != 0)
				path[i][j] = path[i - 1][j] + path[i][j - 1];
		}
	}
	//cout << "blocked=" << blocked << endl;
	cout << path[B.x][B.y] << endl;
	return 0;
}
