import java.util.Scanner;

public class Main {
    static final long MOD = 1_000_000_007L;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int h = sc.nextInt();
        int w = sc.nextInt();
        char[][] a = new char[h][];
        for (int i = 0; i < h; i++) a[i] = sc.next().toCharArray();
        long[][] dp = new long[h + 1][w + 1];
        dp[h][w - 1] = 1;
        for (int i = h - 1; i >= 0; i--)
            for (int j = w - 1; j >= 0; j--)
                dp[i][j] = a[i][j] == '#' ? 0 : (dp[i + 1][j] + dp[i][j + 1]) % MOD;
        System.out.println(dp[0][0]);
    }
}
