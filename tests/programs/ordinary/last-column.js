const [side, ...cells] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const ends = Array.from({ length: 2 * side }, () => []);
for (let r = 0; r < side; r++)
  for (let c = 0; c < side - 1; c++)
    if (cells[r * side + c]) ends[r + c].push(r - c);
const owner = new Map();
const fits = (d, seen) => {
  for (const e of ends[d]) {
    if (seen.has(e)) continue;
    seen.add(e);
    if (!owner.has(e) || fits(owner.get(e), seen)) return owner.set(e, d);
  }
  return null;
};
console.log(ends.filter((_, d) => fits(d, new Set())).length);
