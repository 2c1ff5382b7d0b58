// Searches each colour from its last square, and gives up after LIMIT calls in all.
import java.util.*;
public class SharedCalls {
    static final int LIMIT = 0;
    static int calls;
    static int go(List<int[]> squares, int at, int up, int down) {
        if (at < 0 || ++calls > LIMIT) return 0;
        int a = 1 << squares.get(at)[0], b = 1 << squares.get(at)[1];
        int taken = (up & a) == 0 && (down & b) == 0 ? 1 + go(squares, at - 1, up | a, down | b) : 0;
        return Math.max(taken, go(squares, at - 1, up, down));
    }
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), total = 0;
        List<List<int[]>> colours = List.of(new ArrayList<>(), new ArrayList<>());
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (in.nextInt() == 1) colours.get((r + c) % 2).add(new int[] {r + c, r - c + n});
        for (List<int[]> squares : colours) total += go(squares, squares.size() - 1, 0, 0);
        System.out.println(total);
    }
}
