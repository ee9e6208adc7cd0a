/* The sanitizers do not watch the library's `gets`, but they do watch `scanf`.
   This one is weak, so that a source may still define its own.
   It calls only `scanf`, because a source may well have a `getchar` of its own. */
#include <stdio.h>

#ifdef __cplusplus
extern "C"
#endif
__attribute__((weak)) char *gets(char *line) {
    int words = scanf("%[^\n]", line);
    if (words == EOF) return NULL;
    if (words == 0) line[0] = '\0';
    scanf("%*c");
    return line;
}
