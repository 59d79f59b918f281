import java.util.Scanner;

public class TightArrays {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), x = in.nextInt(), y = in.nextInt();
        boolean[][] shut = new boolean[n + 1][m + 1];
        long[][] f = new long[n + 1][m + 1];
        shut[x][y] = true;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (Math.abs((i - x) * (j - y)) == 2) shut[i][j] = true;
        for (int i = 0; i <= n; i++)
            for (int j = 0; j <= m; j++)
                if (!shut[i][j]) f[i][j] = i + j == 0 ? 1 : (i > 0 ? f[i - 1][j] : 0) + (j > 0 ? f[i][j - 1] : 0);
        System.out.println(f[n][m]);
    }
}
