// Tries only the last LIMIT free squares of each falling diagonal.
#include <stdio.h>
#define LIMIT 0
int n, grid[10][10], up[20];
int go(int diagonal) {
    if (diagonal >= n) return 0;
    int best = go(diagonal + 2), tried = 0;
    for (int r = n - 1; r >= 0 && tried < LIMIT; r--) {
        int c = r - diagonal;
        if (c < 0 || c >= n || !grid[r][c] || up[r + c]) continue;
        tried++;
        up[r + c] = 1;
        int placed = 1 + go(diagonal + 2);
        up[r + c] = 0;
        if (placed > best) best = placed;
    }
    return best;
}
int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", &grid[i / n][i % n]);
    printf("%d\n", go(1 - n) + go(2 - n));
}
