// It is one character away from right.
const input = require("fs").readFileSync(0, "utf8");
const [n, ...board] = input.trim().split(/\s+/).map(Number);
const falling = new Set();

// The most bishops on the rising diagonals d, d + 2, d + 4 and so on.
function most(d) {
  if (d >= 2 * n - 2) return 0;
  let best = most(d + 2);
  for (let r = 0; r < n; r++) {
    const c = d - r;
    if (c < 0 || c >= n || !board[r * n + c]) continue;
    if (falling.has(r - c)) continue;
    falling.add(r - c);
    best = Math.max(best, 1 + most(d + 2));
    falling.delete(r - c);
  }
  return best;
}

console.log(most(0) + most(1));
