// Node loads this before a program, on systems other than the contest site's Linux. Programs for
// the site read `/dev/stdin`, and many do so only if `process.platform` is "linux".
const fs = require("node:fs");

const STDIN = "/dev/stdin";
const { createReadStream, openSync, readFile, readFileSync } = fs;
const readFileLater = fs.promises.readFile;

/** @type {Record<string, (path: any, ...rest: any[]) => unknown>} */
const replacements = {
  createReadStream: (path, options) => {
    if (path !== STDIN) return createReadStream(path, options);
    const given = typeof options === "string" ? { encoding: options } : options;
    return createReadStream("", { ...given, fd: 0 });
  },
  openSync: (path, flags, mode) => (path === STDIN ? 0 : openSync(path, flags, mode)),
  readFile: (path, options, done) => readFile(path === STDIN ? 0 : path, options, done),
  readFileSync: (path, options) => readFileSync(path === STDIN ? 0 : path, options),
};
Object.assign(fs, replacements);
Object.assign(fs.promises, {
  /** @type {(path: any, options: any) => Promise<unknown>} */
  readFile: async (path, options) =>
    path === STDIN ? readFileSync(0, options) : readFileLater(path, options),
});
require("node:module").syncBuiltinESMExports();

Object.defineProperty(process, "platform", { value: "linux" });
