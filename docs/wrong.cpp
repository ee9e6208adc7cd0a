// Chessboard distance. It passes the sample, and has one mistake for `check` to find.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

int main() {
    int count;
    char from[3], to[3];
    scanf("%d", &count);
    while (count--) {
        scanf("%s%s", from, to);
        int x = abs(from[0] - to[0]), y = abs(from[1] - to[1]);
        int rook = x == 0 || y == 0 ? 1 : 2;
        int queen = x == y ? 1 : rook;
        const char *bishop = x == y ? "1" : "Inf";
        if (x == 0 && y == 0) puts("0 0 0 0");
        else printf("%d %d %d %s\n", std::max(x, y), queen, rook, bishop);
    }
}
