// Skips a square before it takes it, and gives up on a colour after LIMIT calls.
#include <stdio.h>
#define LIMIT 0
int n, count, calls, best, grid[10][10], row[50], column[50], up[20], down[20];
void go(int at, int placed) {
    if (calls++ >= LIMIT) return;
    if (placed > best) best = placed;
    if (at == count) return;
    go(at + 1, placed);
    int a = row[at] + column[at], b = row[at] - column[at] + n;
    if (up[a] || down[b]) return;
    up[a] = down[b] = 1;
    go(at + 1, placed + 1);
    up[a] = down[b] = 0;
}
int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", &grid[i / n][i % n]);
    int total = 0;
    for (int k = 0; k < 2; k++) {
        count = calls = best = 0;
        for (int r = 0; r < n; r++)
            for (int c = (r + k) % 2; c < n; c += 2)
                if (grid[r][c]) row[count] = r, column[count++] = c;
        go(0, 0);
        total += best;
    }
    printf("%d\n", total);
}
