// Node's own `util.format` and `util.inspect`.
//
// They look for globals such as `SharedArrayBuffer` to tell a value's type. That is no use of those
// by the program, so it must not cost the program its verdict.

import * as node from "node-inspect-extracted";
import { unwatched } from "./globals.ts";

export function format(...values: unknown[]): string {
  return unwatched(() => node.format(...values));
}

export function inspect(...values: Parameters<typeof node.inspect>): string {
  return unwatched(() => node.inspect(...values));
}
