// A right solution. The tests make each mistake as a small edit of it.
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int count = in.nextInt(); count > 0; count--) {
            String from = in.next(), to = in.next();
            int x = Math.abs(from.charAt(0) - to.charAt(0));
            int y = Math.abs(from.charAt(1) - to.charAt(1));
            int rook = x == 0 || y == 0 ? 1 : 2, queen = x == y ? 1 : rook;
            String bishop = x == y ? "1" : (x + y) % 2 == 1 ? "Inf" : "2";
            if (from.equals(to)) System.out.println("0 0 0 0");
            else System.out.println(Math.max(x, y) + " " + queen + " " + rook + " " + bishop);
        }
    }
}
