// The module that reads code. It is large, so it is fetched only for a search, a trace or a class.

import init, { names, parse } from "../generated/bishops_grammars.js";
import type { Grammars } from "../generated/bishops_web.js";

/** `undefined` if it could not be fetched. The next call then tries again. */
export async function loadGrammars(): Promise<Grammars | undefined> {
  try {
    await init();
  } catch {
    return undefined;
  }
  return { parse, names };
}
