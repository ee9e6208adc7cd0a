/* Benchmark baseline: Liuzichong as most people first write it,
 * with scanf and printf and no validation. */
#include <stdio.h>
#include <string.h>

static const int OPENING[16] = {11, 10, 9, 8, 12, 0, 0, 7, 1, 0, 0, 6, 2, 3, 4, 5};
static const int STEP[5] = {0, -4, 4, -1, 1};

static void capture(int *line, int stride, int mover) {
    char text[5] = "";
    for (int i = 0; i < 4; i++) {
        int piece = line[i * stride];
        text[i] = !piece ? '.' : (piece > 6) == (mover > 6) ? 'A' : 'e';
    }
    if (!strcmp(text, "AAe.") || !strcmp(text, ".AAe") || !strcmp(text, "eAA.") ||
        !strcmp(text, ".eAA"))
        line[(strchr(text, 'e') - text) * stride] = 0;
}

int main(void) {
    int board[16], moves, piece, direction;
    for (int game = 1; scanf("%d", &moves) == 1; game++) {
        memcpy(board, OPENING, sizeof board);
        while (moves-- > 0 && scanf("%d %d", &piece, &direction) == 2) {
            int at = 0;
            while (board[at] != piece) at++;
            board[at] = 0;
            at += STEP[direction];
            board[at] = piece;
            capture(board + at / 4 * 4, 1, piece);
            capture(board + at % 4, 4, piece);
        }
        printf("#Case %d:\n", game);
        for (int *row = board; row < board + 16; row += 4)
            printf("%3d%3d%3d%3d\n", row[0], row[1], row[2], row[3]);
    }
    return 0;
}
