// The standard has dropped `gets`, but the contest's C library still has it.
#include <stdio.h>

__attribute__((weak)) char *gets(char *line) {
    char *end = line;
    int next;
    while ((next = getchar()) != EOF && next != '\n') *end++ = next;
    if (next == EOF && end == line) return NULL;
    *end = 0;
    return line;
}
