// Goes down the columns, loops over the next bishop, and gives up on a colour after LIMIT calls.
const LIMIT = 0;
const [n, ...grid] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let total = 0;
for (const colour of [0, 1]) {
  const squares = [];
  for (let c = 0; c < n; c++)
    for (let r = (c + colour) % 2; r < n; r += 2) if (grid[r * n + c]) squares.push([r + c, r - c + n]);
  let [calls, best] = [0, 0];
  const go = (from, up, down, placed) => {
    if (++calls > LIMIT) return;
    best = Math.max(best, placed);
    for (let i = from; i < squares.length; i++) {
      const [a, b] = [1 << squares[i][0], 1 << squares[i][1]];
      if (!(up & a) && !(down & b)) go(i + 1, up | a, down | b, placed + 1);
    }
  };
  go(0, 0, 0, 0);
  total += best;
}
console.log(total);
