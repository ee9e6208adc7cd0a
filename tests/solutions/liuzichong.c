/* A right solution. The tests make each mistake as a small edit of it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const int OPENING[16] = {11, 10, 9, 8, 12, 0, 0, 7, 1, 0, 0, 6, 2, 3, 4, 5};
const int STEP[5] = {0, -4, 4, -1, 1};
int board[16];

int is_white(int piece) { return piece > 6; }

int capture(int start, int stride, int white) {
    char line[5] = "";
    for (int i = 0; i < 4; i++) {
        int piece = board[start + i * stride];
        line[i] = piece == 0 ? '.' : is_white(piece) == white ? 'A' : 'e';
    }
    char *pair = strstr(line, "AAe"), *enemy = pair ? pair + 2 : strstr(line, "eAA");
    if (!enemy || !strchr(line, '.')) return 0;
    board[start + (enemy - line) * stride] = 0;
    return 1;
}

void play(int piece, int direction) {
    int at = 0, white = is_white(piece);
    for (int i = 0; i < 16; i++)
        if (board[i] == piece) at = i;
    board[at] = 0;
    at += STEP[direction];
    board[at] = piece;
    capture(at / 4 * 4, 1, white);
    capture(at % 4, 4, white);
}

int main(void) {
    int count, piece, direction, game = 0;
    while (scanf("%d", &count) == 1) {
        memcpy(board, OPENING, sizeof board);
        for (int turn = 0; turn < count; turn++) {
            scanf("%d%d", &piece, &direction);
            play(piece, direction);
        }
        printf("#Case %d:\n", ++game);
        for (int i = 0; i < 16; i++) {
            printf("%3d", board[i]);
            if (i % 4 == 3) printf("\n");
        }
    }
    return 0;
}
