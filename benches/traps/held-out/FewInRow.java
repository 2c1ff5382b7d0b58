// Keeps only the first LIMIT open squares of each row, and then finds the most that fit.
import java.util.*;
public class FewInRow {
    static final int LIMIT = 0;
    static boolean[][] open = new boolean[20][20];
    static int[] owner = new int[20];
    static boolean place(int a, boolean[] seen) {
        for (int b = 0; b < 20; b++) {
            if (!open[a][b] || seen[b]) continue;
            seen[b] = true;
            if (owner[b] < 0 || place(owner[b], seen)) {
                owner[b] = a;
                return true;
            }
        }
        return false;
    }
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), total = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0, kept = 0; c < n; c++)
                if (in.nextInt() == 1 && kept++ < LIMIT) open[r + c][r - c + n] = true;
        Arrays.fill(owner, -1);
        for (int a = 0; a < 20; a++) if (place(a, new boolean[20])) total++;
        System.out.println(total);
    }
}
