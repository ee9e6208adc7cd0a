/* Chessboard distance with one plausible fault, named by the argument.
 * With any other argument it is right, and reads its input line by line. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *chosen;

static int fault(const char *name) { return strcmp(chosen, name) == 0; }

static int read_count(void) {
    char line[64];
    int count = 0;
    if (!fault("getchar")) return fgets(line, sizeof line, stdin) ? atoi(line) : 0;
    if (scanf("%d", &count) == 1) getchar();
    return count;
}

static void read_pair(char from[3], char to[3]) {
    char line[64] = "";
    if (fault("getchar")) {
        for (char *square = from; square; square = square == from ? to : NULL) {
            square[0] = getchar();
            square[1] = getchar();
            getchar();
        }
        return;
    }
    if (!fgets(line, sizeof line, stdin)) exit(3);
    if (fault("feof-drops-last-line") && feof(stdin)) exit(0);
    if (fault("length-checked") && strcspn(line, "\r\n") != 5) exit(4);
    sscanf(line, "%2s %2s", from, to);
    if (fault("fixed-columns")) memcpy(to, line + 3, 2);
}

int main(int argc, char **argv) {
    int bishop = 0;
    chosen = argc > 1 ? argv[1] : "";
    int count = read_count();
    if (fault("do-while") && count == 0) puts("0 0 0 0");
    if (fault("array-of-ten") && count > 10) abort();
    while (count-- > 0) {
        char from[3] = "", to[3] = "";
        read_pair(from, to);
        int dx = to[0] - from[0], dy = to[1] - from[1], x = abs(dx), y = abs(dy);
        if (x == 0 && y == 0 && !fault("equal-squares-forgotten")) {
            puts("0 0 0 0");
            continue;
        }
        int straight = x == 0 || (y == 0 && !fault("ranks-forgotten"));
        int diagonal = fault("one-diagonal") ? dx == dy : x == y;
        int odd = fault("negative-remainder") ? (dx + dy) % 2 == 1 : (x + y) % 2;
        int king = fault("king-walks-straight") ? x + y : x > y ? x : y;
        int queen = straight || diagonal ? 1 : 2;
        if (!(fault("unreachable-not-reset") && bishop < 0)) bishop = odd ? -1 : diagonal ? 1 : 2;
        if (fault("bishop-never-straight") && straight) bishop = -1;
        if (fault("one-rare-pair") && !strcmp(from, "h8") && !strcmp(to, "a1")) king = 6;

        printf(fault("tabs") ? "%d\t" : "%d ", king);
        if (fault("queen-keeps-colour") && odd && !straight) printf("Inf ");
        else printf("%d ", queen);
        printf("%d ", straight ? 1 : 2);
        if (bishop < 0) puts(fault("lower-case-inf") ? "inf" : "Inf");
        else printf("%d\n", bishop);
    }
    return 0;
}
