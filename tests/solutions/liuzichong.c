/* Liuzichong with one plausible fault, named by the argument.
 * With any other argument it is right, and reads its input line by line. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const int OPENING[16] = {11, 10, 9, 8, 12, 0, 0, 7, 1, 0, 0, 6, 2, 3, 4, 5};
static const char *chosen;
static int board[16], landing;

static int fault(const char *name) { return strcmp(chosen, name) == 0; }

static int is_white(int piece) { return piece > (fault("six-is-white") ? 5 : 6); }

static int pieces(int white) {
    int count = 0;
    for (int i = 0; i < 16; i++) count += board[i] && is_white(board[i]) == white;
    return count;
}

static int capture(int start, int stride, int white) {
    char line[5] = "";
    for (int i = 0; i < 4; i++) {
        int piece = board[start + i * stride];
        line[i] = !piece ? '.' : is_white(piece) == white ? 'A' : 'e';
    }
    const char *pair = strstr(line, "AAe"), *enemy = pair ? pair + 2 : strstr(line, "eAA");
    /* "rare:LANDING:STRIDE:WHITE:LINE" gets that one situation wrong. */
    char rare[32];
    sprintf(rare, "rare:%d:%d:%d:%s", landing, stride, white, line);
    if (fault(rare)) {
        if (!enemy || !strchr(line, '.')) board[landing] = 0;
        return 0;
    }
    if (!enemy || (!strchr(line, '.') && !fault("fourth-point-ignored"))) return 0;
    if (fault("pattern-missing") && !strcmp(line, ".eAA")) return 0;
    if (fault("lone-piece-safe") && pieces(!white) == 1) return 0;
    board[start + (enemy - line) * stride] = 0;
    return 1;
}

static void play(int piece, int direction, int turn) {
    static const int STEP[5] = {0, -4, 4, -1, 1};
    int at = 0, white = fault("turns-alternate") ? turn % 2 == 0 : is_white(piece);
    if (fault("stops-at-victory") && (!pieces(0) || !pieces(1))) return;
    if (fault("stops-at-one-piece") && (pieces(0) < 2 || pieces(1) < 2)) return;
    while (at < 16 && board[at] != piece) at++;
    landing = at + STEP[direction];
    if (at == 16 || landing < 0 || landing > 15) return;
    board[at] = 0;
    board[landing] = piece;
    for (int i = 0; i < 4 && fault("whole-board-scanned"); i++) {
        capture(4 * i, 1, white);
        capture(i, 4, white);
    }
    if (!(capture(landing / 4 * 4, 1, white) && fault("one-capture-a-move")))
        capture(landing % 4, 4, white);
    if (fault("stepping-in-is-fatal")) {
        capture(landing / 4 * 4, 1, !white);
        capture(landing % 4, 4, !white);
    }
}

int main(int argc, char **argv) {
    char line[64];
    chosen = argc > 1 ? argv[1] : "";
    for (int game = 1; fgets(line, sizeof line, stdin); game++) {
        int moves = atoi(line), piece = 0, direction = 0;
        if (game == 1 || !fault("board-not-reset")) memcpy(board, OPENING, sizeof board);
        for (int turn = 0; turn < moves && fgets(line, sizeof line, stdin); turn++) {
            if (fault("feof-drops-last-line") && feof(stdin)) break;
            if (sscanf(line, "%d %d", &piece, &direction) == 2) play(piece, direction, turn);
        }
        printf("#Case %d:\n", fault("case-not-counted") ? 1 : game);
        for (int i = 0; i < 16; i++) {
            printf(fault("width-four") ? "%4d" : "%3d", board[i]);
            if (i % 4 == 3) putchar('\n');
        }
        if (fault("first-case-only")) break;
    }
    return 0;
}
