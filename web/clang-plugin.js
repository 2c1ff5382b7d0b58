// Ships clang's files compressed: a quarter of their size, from any server.

import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const FOLDER = fileURLToPath(new URL(".", import.meta.resolve("@yowasp/clang")));
const FILES = "virtual:clang-files";

/**
 * Compresses a file once, beside itself. The ending is not `.gz`, which some servers take as a
 * reason to have the browser unpack it.
 * @param {string} name
 */
function compressed(name) {
  const path = `${FOLDER}${name}.gzip`;
  if (!existsSync(path)) {
    const draft = `${path}.${process.pid}`;
    writeFileSync(draft, gzipSync(readFileSync(FOLDER + name)));
    renameSync(draft, path);
  }
  return path;
}

/** @returns {import("vite").Plugin} */
export function clang() {
  return {
    name: "clang",
    enforce: "pre",
    resolveId: (id) => (id === FILES ? `\0${FILES}` : null),
    load(id) {
      if (id !== `\0${FILES}`) return null;
      const names = readdirSync(FOLDER).filter((name) => /\.(wasm|tar)$/.test(name));
      const paths = names.map(compressed);
      return [
        ...paths.map(
          (path, at) => `import url${at} from ${JSON.stringify(`${path}?url&no-inline`)};`,
        ),
        `export const urls = { ${names.map((name, at) => `"${name}": url${at}`)} };`,
        `export const size = ${paths.reduce((sum, path) => sum + statSync(path).size, 0)};`,
      ].join("\n");
    },
    // The package then asks for its files by name, and Vite does not copy them as they are.
    transform(code, id) {
      if (!id.endsWith("@yowasp/clang/gen/bundle.js")) return null;
      return code.replace(/new URL\((["`])\.\/(.*?)\1, import\.meta\.url\)/g, "$1$2$1");
    },
  };
}
