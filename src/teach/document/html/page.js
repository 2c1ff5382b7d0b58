// Shows what the library recorded in the page. It knows no rule of the game.
// Squares are numbered from 0 in reading order.

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement}
 */
function one(parent, selector) {
  return all(parent, selector)[0];
}

/**
 * The number of columns in a figure's board, and the side of a square.
 * @param {HTMLElement} figure
 * @returns {{columns: number, cell: number}}
 */
function grid(figure) {
  const { columns, cell } = one(figure, ".bishops").dataset;
  return { columns: Number(columns), cell: Number(cell) };
}

/**
 * @param {HTMLElement} figure
 * @param {number[]} squares
 * @returns {void}
 */
function showBishops(figure, squares) {
  const { columns, cell } = grid(figure);
  const bishops = squares.map((square) => {
    const bishop = document.createElementNS("http://www.w3.org/2000/svg", "use");
    bishop.setAttribute("href", "#bishop");
    bishop.setAttribute("x", String((square % columns) * cell));
    bishop.setAttribute("y", String(Math.floor(square / columns) * cell));
    return bishop;
  });
  one(figure, ".bishops").replaceChildren(...bishops);
}

/**
 * Wires a widget's buttons and slider to the positions from 0 to `last`.
 * @param {HTMLElement} widget
 * @param {number} last
 * @param {() => number} speed positions a second, when playing
 * @param {(position: number) => void} show
 * @returns {void}
 */
function player(widget, last, speed, show) {
  const slider = /** @type {HTMLInputElement} */ (one(widget, "input"));
  const play = one(widget, ".play");
  let timer = 0;

  /** @type {(position: number) => void} */
  const goTo = (position) => {
    slider.valueAsNumber = position;
    show(slider.valueAsNumber);
  };
  /** @type {() => void} */
  const pause = () => {
    clearTimeout(timer);
    timer = 0;
    play.textContent = play.dataset.play ?? "";
  };
  /** @type {() => void} */
  const tick = () => {
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const stride = Math.ceil(speed() / (calm ? 2 : 25));
    goTo(slider.valueAsNumber + stride);
    timer = setTimeout(tick, (1000 * stride) / speed());
    if (slider.valueAsNumber === last) pause();
  };
  /** @type {(selector: string, target: () => number) => void} */
  const jump = (selector, target) => {
    one(widget, selector).addEventListener(selector === "input" ? "input" : "click", () => {
      pause();
      goTo(target());
    });
  };

  slider.max = String(last);
  jump(".start", () => 0);
  jump(".back", () => slider.valueAsNumber - 1);
  jump(".next", () => slider.valueAsNumber + 1);
  jump(".end", () => last);
  jump("input", () => slider.valueAsNumber);
  play.addEventListener("click", () => {
    if (timer) return pause();
    if (slider.valueAsNumber === last) goTo(0);
    play.textContent = play.dataset.pause ?? "";
    tick();
  });
  addEventListener("beforeprint", () => one(widget, ".start").click());
  goTo(0);
}

/**
 * @param {HTMLElement} figure
 * @returns {void}
 */
function attacks(figure) {
  const { columns } = grid(figure);
  const targets = all(figure, ".target");
  const diagonals = all(figure, ".diagonal");
  targets.forEach((target, square) => {
    /** @type {() => void} */
    const show = () => {
      /** @type {number[]} */
      const lines = JSON.parse(target.dataset.diagonals ?? "[]");
      for (const [at, line] of diagonals.entries())
        line.classList.toggle("off", !lines.includes(at));
      for (const other of targets) other.tabIndex = other === target ? 0 : -1;
      showBishops(figure, lines.length > 0 ? [square] : []);
      one(figure, "figcaption").textContent = target.getAttribute("aria-label");
    };
    target.addEventListener("pointerenter", show);
    target.addEventListener("focus", show);
    if (target.tabIndex === 0) addEventListener("beforeprint", show);
    target.addEventListener("keydown", (event) => {
      const column = square % columns;
      const step = new Map([
        ["ArrowLeft", column > 0 ? -1 : 0],
        ["ArrowRight", column < columns - 1 ? 1 : 0],
        ["ArrowUp", -columns],
        ["ArrowDown", columns],
      ]).get(event.key);
      if (step === undefined) return;
      event.preventDefault();
      targets[square + step]?.focus();
    });
  });
}

/**
 * @typedef {{colour: string | null, moves: number[], best: number[] | null}} Search
 * @typedef {{bishops: number[], best: number, colour: string | null}} Step
 */

/**
 * The board after each step of a method's searches.
 * @param {Search[]} searches
 * @returns {Step[]}
 */
function replay(searches) {
  /** @type {Step[]} */
  const steps = [];
  /** @type {number[]} */
  const bishops = [];
  let best = 0;
  for (const search of searches) {
    const colour = search.colour;
    steps.push({ bishops: [...bishops], best, colour });
    for (const move of search.moves) {
      if (move === 0) {
        bishops.pop();
      } else {
        best = Math.max(best, bishops.push(move - 1));
        steps.push({ bishops: [...bishops], best, colour });
      }
    }
    // The light bishops stay on the board while the dark ones are sought.
    bishops.push(...(search.best ?? []));
  }
  return steps;
}

/**
 * @param {HTMLElement} widget
 * @returns {void}
 */
function race(widget) {
  const lanes = all(widget, ".lane").map((figure) => {
    /** @type {Search[]} */
    const searches = JSON.parse(figure.dataset.searches ?? "");
    const whole = searches.every((search) => search.best !== null);
    const found = whole ? searches.flatMap((search) => search.best ?? []) : null;
    return { figure, steps: replay(searches), found };
  });
  const speed = /** @type {HTMLSelectElement} */ (one(widget, "select"));

  /** @type {(position: number) => void} */
  const show = (position) => {
    for (const { figure, steps, found } of lanes) {
      const over = position >= steps.length;
      const taken = over ? steps.length : position + 1;
      const step = steps[taken - 1];
      const state = one(figure, ".state");
      showBishops(figure, over && found ? found : step.bishops);
      one(figure, ".steps").textContent = taken.toLocaleString("en");
      one(figure, ".best").textContent = String(step.best);
      state.textContent = over ? (state.dataset[found ? "done" : "cut"] ?? "") : "";
      for (const veil of all(figure, ".veil")) {
        veil.classList.toggle(
          "off",
          (over && found !== null) || veil.dataset.while !== step.colour,
        );
      }
    }
  };
  const last = Math.max(...lanes.map((lane) => lane.steps.length));
  player(widget, last, () => Number(speed.value), show);
}

/**
 * @param {HTMLElement} widget
 * @returns {void}
 */
function paths(widget) {
  /** @type {{bishops: number[], round: number | null, path: number[], caption: string}[]} */
  const frames = JSON.parse(widget.dataset.frames ?? "");

  /** @type {(position: number) => void} */
  const show = (position) => {
    const { bishops, round, path, caption } = frames[position];
    showBishops(widget, bishops);
    one(widget, ".caption").textContent = caption;
    for (const [at, arrows] of all(widget, ".arrows").entries())
      arrows.classList.toggle("off", at !== round);
    for (const edge of all(widget, ".graph path")) {
      edge.classList.toggle("bishop", bishops.includes(Number(edge.dataset.square)));
      edge.classList.toggle("path", path.includes(Number(edge.dataset.square)));
    }
  };
  if (frames.length > 1) player(widget, frames.length - 1, () => 0.5, show);
}

all(document, "#attacks").forEach(attacks);
all(document, "#race").forEach(race);
all(document, "#paths").forEach(paths);
