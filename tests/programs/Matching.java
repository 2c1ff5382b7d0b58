import java.io.*;
import java.util.*;

/** Right and quick: each open square joins its two diagonals, and the answer is a largest matching. */
public class Matching {
    static boolean[][] crosses = new boolean[20][20];
    static int[] fallingOf = new int[20];

    static boolean makeRoom(int falling, boolean[] tried) {
        for (int rising = 0; rising < 20; rising++) {
            if (!crosses[falling][rising] || tried[rising]) continue;
            tried[rising] = true;
            if (fallingOf[rising] == 0 || makeRoom(fallingOf[rising], tried)) {
                fallingOf[rising] = falling;
                return true;
            }
        }
        return false;
    }

    static int solve(InputStream input) throws IOException {
        BufferedReader lines = new BufferedReader(new InputStreamReader(input));
        int side = Integer.parseInt(lines.readLine()), total = 0;
        for (int row = 0; row < side; row++) {
            StringTokenizer squares = new StringTokenizer(lines.readLine());
            for (int column = 0; column < side; column++) {
                crosses[row - column + side][row + column] = squares.nextToken().equals("1");
            }
        }
        for (int falling = 1; falling < 20; falling++) {
            if (makeRoom(falling, new boolean[20])) total++;
        }
        return total;
    }

    public static void main(String[] arguments) throws Exception {
        System.out.println(solve(System.in));
    }
}
