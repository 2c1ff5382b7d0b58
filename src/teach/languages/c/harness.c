/* Runs copies of a C or C++ program, each in a fork. See bundle.rs for the protocol. */

#include <stdio.h>
#include <stdlib.h>
#if defined(__unix__) || defined(__APPLE__)
#define BISHOPS_CAN_FORK
#include <sys/wait.h>
#include <unistd.h>
#endif

extern int (*bishops_copies[])(void);
static long bishops_steps;

static void bishops_step(void) {
    if (--bishops_steps < 0) _Exit(77);
}

static int bishops_run(long copy) {
    if (!freopen("BOARD_FILE", "r", stdin)) return 1;
    return bishops_copies[copy]();
}

int main(void) {
    static char cases[1 << 20];
    char *at = cases, *end = cases + fread(cases, 1, sizeof cases - 1, stdin);
    while (at < end) {
        long copy = strtol(at, &at, 10), steps = strtol(at, &at, 10), length = strtol(at, &at, 10);
        FILE *board = fopen("BOARD_FILE", "wb");
        at += 1 + fwrite(at + 1, 1, length, board);
        fclose(board);
        bishops_steps = steps;
        putchar('\x1e');
        fflush(stdout);
#ifdef BISHOPS_CAN_FORK
        int status = 1;
        if (fork() == 0) exit(bishops_run(copy));
        wait(&status);
        printf("\x1f%d", status == 0 ? 0 : WEXITSTATUS(status) == 77 ? 2 : 1);
#else
        return bishops_run(copy);
#endif
    }
    return 0;
}

