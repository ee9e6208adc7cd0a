// Liuzichong. It passes the sample, and has one mistake for `check` to find.
#include <cstdio>
#include <cstring>

const int START[16] = {11, 10, 9, 8, 12, 0, 0, 7, 1, 0, 0, 6, 2, 3, 4, 5};
const int STEP[5] = {0, -4, 4, -1, 1};
int board[16];

// 1 is black, -1 is white, and 0 is an empty point.
int side(int piece) { return piece == 0 ? 0 : piece <= 6 ? 1 : -1; }

// Looks at the line of four points that starts at `first`.
void capture(int first, int step, int own) {
    for (int i = 0; i < 2; i++) {
        int *a = &board[first + i * step], *b = a + step, *c = b + step;
        if (side(*a) == own && side(*b) == own && side(*c) == -own) *c = 0;
        if (side(*a) == -own && side(*b) == own && side(*c) == own) *a = 0;
    }
}

int main() {
    int count, piece, direction;
    for (int game = 1; scanf("%d", &count) == 1; game++) {
        memcpy(board, START, sizeof board);
        while (count-- > 0 && scanf("%d%d", &piece, &direction) == 2) {
            int at = 0;
            while (at < 15 && board[at] != piece) at++;
            board[at] = 0;
            at += STEP[direction];
            board[at] = piece;
            capture(at / 4 * 4, 1, side(piece));
            capture(at % 4, 4, side(piece));
        }
        printf("#Case %d:\n", game);
        for (int i = 0; i < 16; i++) printf(i % 4 == 3 ? "%3d\n" : "%3d", board[i]);
    }
}
