/**
 * How many times longer `loop` takes here than the `milliseconds` that it takes under the command.
 * The first rounds may be spent on compiling it, so the middle one of five counts.
 */
export function slowdownOf(loop: () => void, milliseconds: number): number {
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now();
    loop();
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[2] / milliseconds;
}
