import java.io.*;
import java.util.*;
import java.util.stream.*;
public final class Main {
    public static void main(String args[]) throws Throwable {
        int[] v = Stream.of(new BufferedReader(new InputStreamReader(System.in)).readLine().trim().split("\\s+")).mapToInt(Integer::parseInt).toArray();
        Map<Integer, Long> f = Collections.singletonMap(0, 1L);
        for (int t = v[0] + v[1]; t-- > 0; ) {
            Map<Integer, Long> g = new TreeMap<>();
            f.forEach((p, w) -> IntStream.of(p + 1, p + 64)
                .filter(q -> Math.abs((q/64 - v[2]) * (q%64 - v[3])) != 2 && q != v[2]*64 + v[3])
                .forEach(q -> g.merge(q, w, Long::sum)));
            f = g;
        }
        System.out.println(f.getOrDefault(v[0]*64 + v[1], 0L));
    }
}
