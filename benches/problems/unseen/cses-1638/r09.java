import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		final int mod = (int) 1e9 + 7;
		int n = Integer.parseInt(br.readLine().trim());
		int[] prev = new int[n + 1];
		prev[1] = 1;
		for (int r = 0; r < n; r++) {
			String line = br.readLine();
			int[] cur = new int[n + 1];
			for (int c = 1; c <= n; c++) {
				if (line.charAt(c - 1) == '.') {
					cur[c] = (prev[c] + cur[c - 1]) % mod;
				}
			}
			prev = cur;
		}
		System.out.println(prev[n]);
	}
}
