// Finds the options, and the small changes to its text, with which clang builds a program.

import {
  withArraysZeroed,
  withVoidMainCalled,
  withWideLong,
} from "../../../generated/bishops_web.js";
import type { BuildRequest } from "../program.ts";
import type { Built, Recipe } from "./compile.ts";
import { callCompiler } from "./toolchain.ts";
import { unsupportedIn } from "./unsupported.ts";

const MISSING_NAME = /undeclared|no \w+ named|unknown type|undefined template|incomplete type/;
const NAME_CLASH = /is ambiguous/;
const IN_EVERY_STANDARD = /wasm-ld: |file not found|^.*error: expected ';' after/;

/** An `#include`, or a thing before one that changes no header's meaning. */
const PREAMBLE =
  /\s+|\/\/[^\n]*|\/\*.*?\*\/|#\s*(?:pragma|define\s+_CRT)[^\n]*|#\s*include\s*<([^>\n]+)>/gsy;

const FILLED_ARRAY = /:(\d+):\d+: error: variable-sized/g;

/**
 * If no recipe builds the program, the error is the one in C++17. Another source is built only as
 * the learner's own was, by the recipe `like`.
 */
export async function findRecipe(
  request: BuildRequest,
  stack: number,
  like?: Recipe,
): Promise<Built & { recipe: Recipe }> {
  const { name, source: text, mode } = request;
  const compile = (recipe: Recipe) => callCompiler(request, "compile", recipe);
  const isC = name.endsWith(".c");
  let narrow = isC ? withVoidMainCalled(text) : text;
  const headers = [...text.matchAll(PREAMBLE)].flatMap(([, header]) => header ?? []);
  const usual = { name, standard: 17, isLean: !isC, headers };
  let recipe: Recipe = { ...(like ?? usual), source: withWideLong(narrow), stack, mode };
  let built = await compile(recipe);
  const errors = () => ("compileError" in built ? built.compileError : "");
  const retry = async (change: Partial<Recipe>) => {
    recipe = { ...recipe, ...change };
    built = await compile(recipe);
  };

  const filled = Uint32Array.from(errors().matchAll(FILLED_ARRAY), ([, line]) => Number(line));
  if (!isC && filled.length > 0) {
    narrow = withArraysZeroed(narrow, filled);
    await retry({ source: withWideLong(narrow) });
  }
  if (like) return { ...built, recipe };

  if (!isC && MISSING_NAME.test(errors()) && !text.includes("bits/stdc++.h")) {
    const lean = built;
    await retry({ isLean: false });
    if (NAME_CLASH.test(errors())) built = lean;
  }
  const unsupported = errors() && unsupportedIn(name, text, errors());
  if (unsupported) return { compileError: errors(), recipe, unsupported };
  for (const standard of NAME_CLASH.test(errors()) ? [14, 20] : [20, 14]) {
    if (isC || "wasm" in built || IN_EVERY_STANDARD.test(errors())) break;
    const other = { ...recipe, standard };
    const retried = await compile(other);
    if ("wasm" in retried) [recipe, built] = [other, retried];
  }
  // An error must quote the learner's own words.
  if (errors() && recipe.source !== narrow) await retry({ source: narrow });
  return { ...built, recipe };
}
