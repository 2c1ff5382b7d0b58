// Goes through each colour's diagonals, and keeps the LIMIT placements with the most bishops.
#include <algorithm>
#include <cstdio>
#include <vector>
#define LIMIT 0
int main() {
    int n, grid[10][10], total = 0;
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) scanf("%d", &grid[i / n][i % n]);
    auto more = [](int a, int b) { return __builtin_popcount(a) > __builtin_popcount(b); };
    for (int colour = 0; colour < 2; colour++) {
        std::vector<int> kept = {0};
        for (int diagonal = colour; diagonal < 2 * n - 1; diagonal += 2) {
            std::vector<int> next = kept;
            for (int used : kept)
                for (int r = 0; r < n; r++) {
                    int c = diagonal - r;
                    if (c >= 0 && c < n && grid[r][c] && !(used >> (r - c + n) & 1))
                        next.push_back(used | 1 << (r - c + n));
                }
            std::stable_sort(next.begin(), next.end(), more);
            if (next.size() > LIMIT) next.resize(LIMIT);
            kept = next;
        }
        total += __builtin_popcount(kept[0]);
    }
    printf("%d\n", total);
}
