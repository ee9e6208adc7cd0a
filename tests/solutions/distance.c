/* A right solution. The tests make each mistake as a small edit of it. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int count, i;
    char from[5], to[5];
    scanf("%d", &count);
    for (i = 0; i < count; i++) {
        scanf("%s%s", from, to);
        int x = abs(from[0] - to[0]), y = abs(from[1] - to[1]);
        if (x == 0 && y == 0) { printf("0 0 0 0\n"); continue; }
        int straight = x == 0 || y == 0, diagonal = x == y, odd = (x + y) % 2;
        printf("%d ", x > y ? x : y);
        printf("%d ", straight || diagonal ? 1 : 2);
        printf("%d ", straight ? 1 : 2);
        if (odd) printf("Inf\n");
        else printf("%d\n", diagonal ? 1 : 2);
    }
    return 0;
}
