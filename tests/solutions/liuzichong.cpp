// A right solution in another style: a branch for each pattern, and a second array of owners.
// The tests make each mistake as a small edit of it.
#include <cstdio>
#include <cstring>
using namespace std;

const int OPENING[4][4] = {{11, 10, 9, 8}, {12, 0, 0, 7}, {1, 0, 0, 6}, {2, 3, 4, 5}};
int b[4][4], o[4][4];

void capture(int r, int c, int s) {
    if (o[r][0] == s && o[r][1] == s && o[r][2] == -s && o[r][3] == 0) b[r][2] = 0, o[r][2] = 0;
    if (o[r][0] == 0 && o[r][1] == s && o[r][2] == s && o[r][3] == -s) b[r][3] = 0, o[r][3] = 0;
    if (o[r][0] == -s && o[r][1] == s && o[r][2] == s && o[r][3] == 0) b[r][0] = 0, o[r][0] = 0;
    if (o[r][0] == 0 && o[r][1] == -s && o[r][2] == s && o[r][3] == s) b[r][1] = 0, o[r][1] = 0;
    if (o[0][c] == s && o[1][c] == s && o[2][c] == -s && o[3][c] == 0) b[2][c] = 0, o[2][c] = 0;
    if (o[0][c] == 0 && o[1][c] == s && o[2][c] == s && o[3][c] == -s) b[3][c] = 0, o[3][c] = 0;
    if (o[0][c] == -s && o[1][c] == s && o[2][c] == s && o[3][c] == 0) b[0][c] = 0, o[0][c] = 0;
    if (o[0][c] == 0 && o[1][c] == -s && o[2][c] == s && o[3][c] == s) b[1][c] = 0, o[1][c] = 0;
}

void play(int piece, int direction) {
    int r = 0, c = 0;
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            if (b[i][j] == piece) r = i, c = j;
    int s = o[r][c];
    b[r][c] = 0, o[r][c] = 0;
    if (direction == 1) b[r - 1][c] = piece, o[r - 1][c] = s, capture(r - 1, c, s);
    if (direction == 2) b[r + 1][c] = piece, o[r + 1][c] = s, capture(r + 1, c, s);
    if (direction == 3) b[r][c - 1] = piece, o[r][c - 1] = s, capture(r, c - 1, s);
    if (direction == 4) b[r][c + 1] = piece, o[r][c + 1] = s, capture(r, c + 1, s);
}

int main() {
    int count, piece, direction, game = 0;
    while (scanf("%d", &count) == 1) {
        memcpy(b, OPENING, sizeof b);
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < 4; j++) o[i][j] = b[i][j] == 0 ? 0 : b[i][j] <= 6 ? 1 : -1;
        while (count-- > 0 && scanf("%d%d", &piece, &direction) == 2) play(piece, direction);
        printf("#Case %d:\n", ++game);
        for (int i = 0; i < 4; i++) printf("%3d%3d%3d%3d\n", b[i][0], b[i][1], b[i][2], b[i][3]);
    }
    return 0;
}
