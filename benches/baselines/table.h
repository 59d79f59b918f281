// The textbook table for the judge's problem, shifted by 2 so that no index needs a test.
inline long long count_paths(int n, int m, int x, int y) {
    static const int down[] = {0, 1, 1, -1, -1, 2, 2, -2, -2};
    static const int right[] = {0, 2, -2, 2, -2, 1, -1, 1, -1};
    static long long paths[25][25];
    static bool closed[25][25];
    for (int k = 0; k < 9; k++) closed[x + 2 + down[k]][y + 2 + right[k]] = true;
    paths[2][1] = 1;
    for (int i = 2; i <= n + 2; i++)
        for (int j = 2; j <= m + 2; j++) paths[i][j] = closed[i][j] ? 0 : paths[i - 1][j] + paths[i][j - 1];
    for (int k = 0; k < 9; k++) closed[x + 2 + down[k]][y + 2 + right[k]] = false;
    return paths[n + 2][m + 2];
}
