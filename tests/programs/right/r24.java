import java.io.*;
import java.util.*;
public class Main implements Runnable {
    int n, m, x, y; Long[][] memo = new Long[22][22];
    StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    int ni() { try { st.nextToken(); } catch (IOException e) { throw new Error(e); } return (int) st.nval; }
    long go(int i, int j) {
        if (i < 0 || j < 0 || Math.abs((i-x)*(j-y)) == 2 || i == x && j == y) return 0;
        return i + j == 0 ? 1 : memo[i][j] != null ? memo[i][j] : (memo[i][j] = go(i-1, j) + go(i, j-1));
    }
    public void run() { n = ni(); m = ni(); x = ni(); y = ni();
        try (PrintWriter o = new PrintWriter(System.out)) { o.println(go(n, m)); } }
    public static void main(String... a) { new Thread(null, new Main(), "", 1 << 26).start(); }
}
