// Right and quick: each open square joins its two diagonals, and the answer is a largest matching.

/** @param {string} text */
function solve(text) {
  const [side, ...squares] = text.trim().split(/\s+/).map(Number);
  /** @type {number[][]} */
  const crossings = Array.from({ length: 2 * side }, () => []);
  squares.forEach((isOpen, at) => {
    const [row, column] = [Math.floor(at / side), at % side];
    if (isOpen) crossings[row - column + side].push(row + column);
  });
  const fallingOf = new Map();
  /** @type {(falling: number, tried: Set<number>) => boolean} */
  const makeRoom = (falling, tried) =>
    crossings[falling].some(
      (rising) =>
        !tried.has(rising) &&
        tried.add(rising) &&
        (!fallingOf.has(rising) || makeRoom(fallingOf.get(rising), tried)) &&
        fallingOf.set(rising, falling),
    );
  return crossings.filter((_, falling) => makeRoom(falling, new Set())).length;
}

console.log(solve(require("node:fs").readFileSync(0, "utf8")));
