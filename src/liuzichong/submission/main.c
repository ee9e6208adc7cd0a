/* Liuzichong (Nowcoder contest 67, problem C). Builds as C89 or as C++98.
 *
 * A move takes one piece one step to an empty point. Then the row and the
 * column of that point, and no other line, may each capture.
 */
#include <stdio.h>
#include <string.h>

enum { SIZE = 4, EMPTY = 0, LAST_BLACK = 6 };

static const int OPENING[SIZE][SIZE] = {
    {11, 10, 9, 8},
    {12,  0, 0, 7},
    { 1,  0, 0, 6},
    { 2,  3, 4, 5}
};

/* Directions 1 to 4: up, down, left, right. */
static const int ROW_STEP[4] = {-1, 1, 0, 0};
static const int COLUMN_STEP[4] = {0, 0, -1, 1};

/* The lines that capture: A is the mover's side, e the enemy, . an empty point.
 * The remaining point must be empty, so a full line never captures. */
static const char *const CAPTURES[4] = {"AAe.", ".AAe", "eAA.", ".eAA"};

static int board[SIZE][SIZE];

static char spot(int piece, int mover) {
    if (piece == EMPTY) return '.';
    return (piece <= LAST_BLACK) == (mover <= LAST_BLACK) ? 'A' : 'e';
}

/* Examines the line that starts at (row, column) and runs by the given steps. */
static void capture(int mover, int row, int column, int row_step, int column_step) {
    char line[SIZE];
    int *enemy = NULL;
    int i;
    for (i = 0; i < SIZE; i++) {
        int *point = &board[row + i * row_step][column + i * column_step];
        line[i] = spot(*point, mover);
        if (line[i] == 'e') enemy = point;
    }
    for (i = 0; i < 4; i++)
        if (memcmp(line, CAPTURES[i], SIZE) == 0) *enemy = EMPTY;
}

/* Returns 0 if the piece has been captured. */
static int find(int piece, int *row, int *column) {
    for (*row = 0; *row < SIZE; ++*row)
        for (*column = 0; *column < SIZE; ++*column)
            if (board[*row][*column] == piece) return 1;
    return 0;
}

/* A judge's data cannot be corrected, so an illegal move is skipped. */
static void play(int piece, int direction) {
    int from_row, from_column, row, column;
    if (piece == EMPTY || direction < 1 || direction > 4) return;
    if (!find(piece, &from_row, &from_column)) return;
    row = from_row + ROW_STEP[direction - 1];
    column = from_column + COLUMN_STEP[direction - 1];
    if (row < 0 || row >= SIZE || column < 0 || column >= SIZE) return;
    if (board[row][column] != EMPTY) return;

    board[from_row][from_column] = EMPTY;
    board[row][column] = piece;
    capture(piece, row, 0, 0, 1);
    capture(piece, 0, column, 1, 0);
}

static void print_board(void) {
    int row, column;
    for (row = 0; row < SIZE; row++) {
        for (column = 0; column < SIZE; column++) printf("%3d", board[row][column]);
        printf("\n");
    }
}

/* Some editors open a UTF-8 file with three bytes of their own, all above ASCII. */
static void skip_byte_order_mark(void) {
    int c = getchar();
    while (c > 127) c = getchar();
    ungetc(c, stdin);
}

int main(void) {
    unsigned long game, moves;
    int piece, direction;
    skip_byte_order_mark();
    /* Comparing with 1, not with EOF, also stops at a Ctrl-Z. */
    for (game = 1; scanf("%lu", &moves) == 1; game++) {
        memcpy(board, OPENING, sizeof board);
        for (; moves > 0 && scanf("%d %d", &piece, &direction) == 2; moves--)
            play(piece, direction);
        printf("#Case %lu:\n", game);
        print_board();
    }
    return 0;
}
