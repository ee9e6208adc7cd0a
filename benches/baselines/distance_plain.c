/* Benchmark baseline: chessboard distance as most people first write it,
 * with scanf and printf and no validation. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    char from[3], to[3];
    int pairs;
    if (scanf("%d", &pairs) != 1) return 0;
    while (pairs-- > 0 && scanf("%2s %2s", from, to) == 2) {
        int files = abs(from[0] - to[0]), ranks = abs(from[1] - to[1]);
        int straight = files == 0 || ranks == 0, diagonal = files == ranks;
        if (straight && diagonal)
            printf("0 0 0 0\n");
        else
            printf("%d %d %d %s\n", files > ranks ? files : ranks, straight || diagonal ? 1 : 2,
                   straight ? 1 : 2, diagonal ? "1" : (files + ranks) % 2 ? "Inf" : "2");
    }
    return 0;
}
