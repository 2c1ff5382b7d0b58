// LIMIT times, puts a bishop on a random square if that removes at most one other.
const LIMIT = 0;
const [n, ...grid] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const squares = [];
grid.forEach((open, i) => {
  const [r, c] = [Math.floor(i / n), i % n];
  if (open) squares.push([r + c, r - c]);
});
let [seed, bishops] = [12345, []];
for (let round = 0; round < LIMIT && squares.length > 0; round++) {
  seed = (seed * 48271) % 2147483647;
  const [a, b] = squares[seed % squares.length];
  const safe = bishops.filter(([x, y]) => x !== a && y !== b);
  if (safe.length + 1 >= bishops.length) bishops = [...safe, [a, b]];
}
console.log(bishops.length);
