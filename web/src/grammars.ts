// The module that reads code. It is large, so it is fetched only for a search, a trace or a class.

import init, { names, parse } from "../generated/bishops_grammars.js";
import type { Grammars } from "../generated/bishops_web.js";

/** After a failure, the next call tries again. */
export async function loadGrammars(): Promise<Grammars> {
  await init();
  return { parse, names };
}
