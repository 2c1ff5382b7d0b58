// Runs in the real Node when the site is built, and writes the names that it has to descriptor 3.

const fs = require("node:fs");
const path = require("node:path");
const readline = require("node:readline");

/** What every object, function or typed array has is the language's, and so is the browser's too. */
const STANDARD_PROTOTYPES = [
  null,
  Object.prototype,
  Function.prototype,
  Uint8Array,
  Uint8Array.prototype,
];

/** The objects that our stand-in imitates in part, by the names that it gives them. */
const OBJECTS = {
  Buffer,
  "Buffer.prototype": Buffer.prototype,
  console,
  fs,
  path,
  process,
  "process.stdin": process.stdin,
  "process.stdout": process.stdout,
  "process.stderr": process.stderr,
  readline,
  "readline.Interface": readline.createInterface({ input: process.stdin }),
};

/**
 * Its own and inherited names, without the private ones.
 * @param {object} object
 * @returns {string[]}
 */
function namesOf(object) {
  const names = new Set();
  for (let owner = object; !STANDARD_PROTOTYPES.includes(owner); ) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      if (!name.startsWith("_") && name !== "constructor") names.add(name);
    }
    owner = Object.getPrototypeOf(owner);
  }
  return [...names].sort();
}

/** @type {Record<string, string[]>} */
const members = {};
for (const [name, object] of Object.entries(OBJECTS)) {
  members[name] = namesOf(object);
}
fs.writeFileSync(3, JSON.stringify({ globals: namesOf(globalThis), members }));
