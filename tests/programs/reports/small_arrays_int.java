import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        int x = sc.nextInt();
        int y = sc.nextInt();
        int[][] f = new int[20][20];
        boolean[][] ma = new boolean[20][20];
        int[] dx = {0, 1, 1, -1, -1, 2, 2, -2, -2};
        int[] dy = {0, 2, -2, 2, -2, 1, -1, 1, -1};
        for (int k = 0; k < 9; k++) {
            int a = x + dx[k], b = y + dy[k];
            if (a >= 0 && a <= n && b >= 0 && b <= m) {
                ma[a][b] = true;
            }
        }
        f[0][0] = 1;
        for (int i = 0; i <= n; i++) {
            for (int j = 0; j <= m; j++) {
                if (ma[i][j]) continue;
                if (i > 0) f[i][j] += f[i - 1][j];
                if (j > 0) f[i][j] += f[i][j - 1];
            }
        }
        System.out.println(f[n][m]);
    }
}
