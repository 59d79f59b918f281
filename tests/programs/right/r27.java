public class Main {
    enum Leap { O(0,0), A(1,2), B(2,1); final int a, b; Leap(int p, int q) { a = p; b = q; } }
    static int $() throws Exception { int c, v = 0; while ((c = System.in.read()) < 48); for (; c > 47; c = System.in.read()) v = v*10 + c - '\u0030'; return v; }
    static public void main(String[] __) throws Exception {
        int n = $(), m = $(), x = $(), y = $(); long f[][] = new long[0x18][0b11000];
        f[0][1] = 1;
        for (int i = 0; i <= n; i++) cell: for (int j = 0; j <= m; j++) {
            for (Leap l : Leap.values()) if (Math.abs(i-x) == l.a && Math.abs(j-y) == l.b) continue cell;
            f[-~i][-~j] = f[i][-~j] + f[-~i][j];
        }
        System.out.write(Long.toString(f[n+1][m+1]).getBytes()); System.out.flush(); System.exit(0);
    }
}
