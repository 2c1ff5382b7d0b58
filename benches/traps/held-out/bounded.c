// Searches the whole board by diagonals with a bound, and gives up after LIMIT calls.
#include <stdio.h>
#define LIMIT 0
int n, calls, best, grid[10][10], down[20];
void go(int diagonal, int placed) {
    if (placed > best) best = placed;
    if (++calls > LIMIT || placed + 2 * n - 1 - diagonal <= best) return;
    for (int r = 0; r < n; r++) {
        int c = diagonal - r;
        if (c < 0 || c >= n || !grid[r][c] || down[r - c + n]) continue;
        down[r - c + n] = 1;
        go(diagonal + 1, placed + 1);
        down[r - c + n] = 0;
    }
    go(diagonal + 1, placed);
}
int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", &grid[i / n][i % n]);
    go(0, 0);
    printf("%d\n", best);
}
