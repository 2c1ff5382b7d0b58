// In each colour, branches only on the LIMIT free squares that attack the fewest.
const LIMIT = 0;
const [n, ...grid] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const colours = [[], []];
grid.forEach((open, i) => {
  const [r, c] = [Math.floor(i / n), i % n];
  if (open) colours[(r + c) % 2].push([r + c, r - c]);
});
const known = new Map();
function go(free) {
  const key = free.join(" ");
  if (!known.has(key)) {
    const rests = free.map(([a, b]) => free.filter(([x, y]) => x !== a && y !== b));
    rests.sort((one, other) => other.length - one.length);
    known.set(key, Math.max(0, ...rests.slice(0, LIMIT).map((rest) => 1 + go(rest))));
  }
  return known.get(key);
}
console.log(go(colours[0]) + go(colours[1]));
