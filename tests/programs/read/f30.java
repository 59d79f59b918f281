import java.util.Scanner;

public class Main {
	static int n, m, x, y;
	static long[][] memo = new long[20][20];
	static boolean[][] done = new boolean[25][25];

	static boolean eat(int i, int j) {
		int a = i - x;
		int b = j - y;
		if (a == 0 && b == 0)
			return true;
		return (a ^ 2) + (b ^ 2) == 5;
	}

	static long go(int i, int j) {
		if (i < 0 || j < 0 || eat(i, j))
			return 0;
		if (i == 0 && j == 0)
			return 1;
		if (done[i][j])
			return memo[i][j];
		done[i][j] = true;
		memo[i][j] = go(i - 1, j) + go(i, j - 1);
		return memo[i][j];
	}

	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		n = in.nextInt();
		m = in.nextInt();
		x = in.nextInt();
		y = in.nextInt();
		long res = go(n, m);
		System.out.println(res);
	}
}
