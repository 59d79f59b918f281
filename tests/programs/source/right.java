// Luogu builds Main.java.

import java.util.Scanner;

public class Main {
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), x = in.nextInt(), y = in.nextInt();
        long[] row = new long[m + 2];
        row[1] = 1;
        for (int i = 0; i <= n; i++)
            for (int j = 0; j <= m; j++) {
                int d = (i - x) * (i - x) + (j - y) * (j - y);
                row[j + 1] = d == 0 || d == 5 ? 0 : row[j + 1] + row[j];
            }
        System.out.println(row[m + 1]);
    }
}
