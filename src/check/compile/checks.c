/* MinGW's compiler can add checks to a program, but has no library for them to call.
   This file stands in for that library, and writes the same lines to the same log. */
#include <stdio.h>
#include <stdlib.h>

/* The compiler gives each check one of these. */
struct type { short kind, size; char name[1]; };
struct check { const char *file; int line, column; struct type *array; };

static void write_log(struct check *at, const char *name, const char *words) {
    FILE *out = fopen("boardjudge-log.own", "a");
    if (!out) return;
    fprintf(out, "%s:%d: runtime error: %s\n", at->file, at->line, words);
    fprintf(out, "SUMMARY: UndefinedBehaviorSanitizer: %s %s:%d\n", name, at->file, at->line);
    fclose(out);
}

#ifdef __cplusplus
extern "C" {
#endif

/* The index may be harmless, so the program goes on. Only the first is written. */
void __ubsan_handle_out_of_bounds(void *data, void *index) {
    static int is_written;
    struct check *at = (struct check *)data;
    char words[200];
    if (is_written) return;
    is_written = 1;
    sprintf(words, "index %d out of bounds for type %.99s", (int)(size_t)index, at->array->name);
    write_log(at, "out-of-bounds-index", words);
}

void __ubsan_handle_missing_return(void *data) {
    write_log((struct check *)data, "missing-return", "no value is returned");
    exit(1);
}

#ifdef __cplusplus
}
#endif
