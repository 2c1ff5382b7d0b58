// Gives the JavaScript runner the names that Node has, by asking the Node that builds the site.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const NAMES = "virtual:node-names";
const SCRIPT = fileURLToPath(new URL("src/runners/javascript/list-names.cjs", import.meta.url));

/** @returns {string} JSON */
function listNames() {
  // Its standard streams are files, as at the contest, so the list comes by a fourth.
  const stdio = ["ignore", "ignore", "ignore", "pipe"];
  const { status, output } = spawnSync(process.execPath, [SCRIPT], { stdio, encoding: "utf8" });
  if (status !== 0) throw new Error(`${SCRIPT} failed`);
  return output[3];
}

/** @returns {import("vite").Plugin} */
export function nodeNames() {
  return {
    name: "node-names",
    resolveId: (id) => (id === NAMES ? `\0${NAMES}` : null),
    load(id) {
      if (id !== `\0${NAMES}`) return null;
      return `export const { globals, members } = ${listNames()};`;
    },
  };
}
