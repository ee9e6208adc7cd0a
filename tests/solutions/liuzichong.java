// A right solution. The tests make each mistake as a small edit of it.
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int[] STEP = {0, -4, 4, -1, 1};
    static final List<String> CAPTURES = List.of("AAe.", ".AAe", "eAA.", ".eAA");

    static void capture(int[] board, int start, int stride, int mover) {
        String line = "";
        for (int i = 0; i < 4; i++) {
            int piece = board[start + i * stride];
            line += piece == 0 ? "." : (piece > 6) == (mover > 6) ? "A" : "e";
        }
        if (CAPTURES.contains(line)) board[start + line.indexOf('e') * stride] = 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int game = 1; in.hasNext(); game++) {
            int[] board = {11, 10, 9, 8, 12, 0, 0, 7, 1, 0, 0, 6, 2, 3, 4, 5};
            for (int count = in.nextInt(); count > 0; count--) {
                int piece = in.nextInt(), direction = in.nextInt(), at = 0;
                while (board[at] != piece) at++;
                board[at] = 0;
                at += STEP[direction];
                board[at] = piece;
                capture(board, at / 4 * 4, 1, piece);
                capture(board, at % 4, 4, piece);
            }
            System.out.println("#Case " + game + ":");
            for (int i = 0; i < 16; i += 4)
                System.out.printf("%3d%3d%3d%3d%n", board[i], board[i + 1], board[i + 2], board[i + 3]);
        }
    }
}
