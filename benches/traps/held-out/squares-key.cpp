// In each colour, tries every LIMIT first squares, then the least sum of squared counts, last on a tie.
#include <cstdio>
#include <vector>
#define LIMIT 0
using Squares = std::vector<std::pair<int, int>>;
int go(const Squares &free, int depth) {
    int up[20] = {}, down[20] = {}, least = 1000, pick = -1, best = 0;
    for (auto [a, b] : free) up[a]++, down[b]++;
    for (int i = 0; i < (int)free.size(); i++) {
        int a = up[free[i].first], b = down[free[i].second];
        if (a * a + b * b <= least) least = a * a + b * b, pick = i;
    }
    for (int i = 0; i < (int)free.size(); i++) {
        if (depth >= LIMIT && i != pick) continue;
        Squares rest;
        for (auto s : free)
            if (s.first != free[i].first && s.second != free[i].second) rest.push_back(s);
        best = std::max(best, 1 + go(rest, depth + 1));
    }
    return best;
}
int main() {
    int n, open;
    Squares colours[2];
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (scanf("%d", &open) && open) colours[(r + c) % 2].push_back({r + c, r - c + n});
    printf("%d\n", go(colours[0], 0) + go(colours[1], 0));
}
