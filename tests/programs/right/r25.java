import java.math.BigInteger;
import static java.math.BigInteger.*;
class Main {
    public static void main(String[] 参数) {
        java.util.Scanner 读 = new java.util.Scanner(System.in);
        int n = 读.nextInt(), m = 读.nextInt(), x = 读.nextInt(), y = 读.nextInt();
        BigInteger[] 路 = new BigInteger[m + 2];
        java.util.Arrays.fill(路, ZERO); 路[1] = ONE; // 高精度
        for (int i = 0; i <= n; i++) for (int j = 0; j <= m; j++) {
            int 距 = (i-x)*(i-x) + (j-y)*(j-y);
            路[j+1] = 距 == 0 || 距 == 5 ? ZERO : 路[j].add(路[j+1]);
        }
        System.err.println(java.util.Arrays.toString(路));
        System.out.print(路[m+1]);
    }
}
