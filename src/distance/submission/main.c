/* Chessboard distance (POJ 1657). Builds as C89 or as C++98.
 *
 * No search is needed: the answer depends only on how many files and ranks lie
 * between the squares.
 */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int file, rank;
} Square;

/* Returns 0 where no square follows: at the end of the input, or at a Ctrl-Z. */
static int read_square(Square *square) {
    char letter, digit;
    /* The space skips any white space, so CRLF and stray blanks do no harm. */
    if (scanf(" %c%c", &letter, &digit) != 2) return 0;
    square->file = tolower((unsigned char)letter) - 'a';
    square->rank = digit - '1';
    return square->file >= 0 && square->file < 8 && square->rank >= 0 && square->rank < 8;
}

static void print_answer(Square from, Square to) {
    int files = abs(from.file - to.file);
    int ranks = abs(from.rank - to.rank);
    int straight = files == 0 || ranks == 0;
    int diagonal = files == ranks;
    int same_colour = (files + ranks) % 2 == 0;

    /* The king's diagonal steps close the smaller gap on the way. The others
     * take one line, or two lines with a turn where they cross. */
    int king = files > ranks ? files : ranks;
    int queen = straight || diagonal ? 1 : 2;
    int rook = straight ? 1 : 2;
    int bishop = diagonal ? 1 : 2;

    if (files == 0 && ranks == 0)
        printf("0 0 0 0\n");
    else if (same_colour)
        printf("%d %d %d %d\n", king, queen, rook, bishop);
    else /* A diagonal never changes colour. */
        printf("%d %d %d Inf\n", king, queen, rook);
}

/* Some editors open a UTF-8 file with three bytes of their own, all above ASCII. */
static void skip_byte_order_mark(void) {
    int c = getchar();
    while (c > 127) c = getchar();
    ungetc(c, stdin);
}

int main(void) {
    Square from, to;
    unsigned long count, done;
    int counted;

    skip_byte_order_mark();
    /* One version of the problem has no count: its pairs run to the end. */
    counted = scanf("%lu", &count) == 1;
    for (done = 0; !counted || done < count; done++) {
        if (!read_square(&from) || !read_square(&to)) break;
        print_answer(from, to);
    }
    return 0;
}
