// Shuffles each colour LIMIT times, and takes what fits.
#include <stdio.h>
#include <stdlib.h>
#define LIMIT 0
int n, count[2], up[2][50], down[2][50];
int main(void) {
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0, open; c < n; c++) {
            scanf("%d", &open);
            int k = (r + c) % 2;
            if (open) up[k][count[k]] = r + c, down[k][count[k]++] = r - c + n;
        }
    srand(2024);
    int total = 0;
    for (int k = 0; k < 2; k++) {
        int best = 0, order[50];
        for (int i = 0; i < count[k]; i++) order[i] = i;
        for (int round = 0; round < LIMIT && best < count[k]; round++) {
            int ups = 0, downs = 0, placed = 0;
            for (int i = 0; i < count[k]; i++) {
                int j = i + rand() % (count[k] - i), s = order[j];
                order[j] = order[i], order[i] = s;
                if (!(ups >> up[k][s] & 1) && !(downs >> down[k][s] & 1))
                    ups |= 1 << up[k][s], downs |= 1 << down[k][s], placed++;
            }
            if (placed > best) best = placed;
        }
        total += best;
    }
    printf("%d\n", total);
}
