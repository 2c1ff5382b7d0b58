// A panic of the judge, which in wasm is a trap, on the learner's and the teacher's page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { useSite, write } from "./site.js";

const visit = useSite();
const CORNER = readFileSync(new URL("../examples/corner.js", import.meta.url), "utf8");

/**
 * Runs in the judge's worker, before its own code. Once the judge has asked to build a source that
 * has all of `words`, each entry into that instance traps for good.
 */
function plantTrap(words) {
  // A module whose start function is `unreachable`.
  const trap = Uint8Array.from(atob("AGFzbQEAAAABBAFgAAADAgEACAEACgUBAwAACw=="), (byte) =>
    byte.charCodeAt(0),
  );
  const { Instance } = WebAssembly;
  const post = self.postMessage.bind(self);
  let isSpoilt = false;
  self.postMessage = (message) => {
    if (message.kind === "build" && words.every((word) => message.order.source.includes(word))) {
      isSpoilt = true;
    }
    post(message);
  };
  const guarded = (entry) => {
    if (typeof entry !== "function") return entry;
    return (...values) =>
      isSpoilt ? new Instance(new WebAssembly.Module(trap)) : entry(...values);
  };
  WebAssembly.Instance = class {
    constructor(module, imports) {
      const entries = Object.entries(new Instance(module, imports).exports);
      this.exports = Object.fromEntries(entries.map(([name, entry]) => [name, guarded(entry)]));
    }
  };
}

/** Makes the judge trap at a source that has all of `words`. */
function trapAt(...words) {
  const asset = (route) => {
    const name = new URL(route.request().url()).pathname.split("/").at(-1);
    return readFileSync(new URL(`../dist/assets/${name}`, import.meta.url));
  };
  return async (page) => {
    await page.route("**/judge-worker-*.js", (route) => {
      const body = `(${plantTrap})(${JSON.stringify(words)});\n${asset(route)}`;
      return route.fulfill({ contentType: "text/javascript", body });
    });
    // A worker that did not come from our server cannot fetch from it.
    await page.route("**/bishops_grammars*.wasm", (route) =>
      route.fulfill({ contentType: "application/wasm", body: asset(route) }),
    );
  };
}

async function judge(page, code, awaited) {
  await write(page, code);
  await page.click("#judge");
  await page.locator("#report").getByText(awaited).waitFor();
  return page.textContent("#report");
}

test("a trap in the search leaves the verdict, and the next search has a fresh instance", () =>
  visit({ prepare: trapAt("run_cases", "spoils") }, async (page) => {
    const report = await judge(page, `${CORNER}// spoils`, "because of a bug in bishops");
    assert.match(report, /^wrong answer.*our fault.*the verdict stands/s);
    assert.match(await judge(page, CORNER, "We tried small changes"), /^wrong answer/);
  }));

test("a trap in the trace leaves the report", () =>
  visit({ prepare: trapAt("Bishops_") }, async (page) => {
    const report = await judge(page, CORNER, "We tried small changes");
    await page.click("#report .see-it-run");
    await page.locator("#trace").getByText("because of a bug in bishops").waitFor();
    assert.equal(await page.textContent("#report"), report);
  }));

test("a trap before the verdict is said to be our fault", () =>
  visit({ prepare: trapAt("spoils") }, async (page) => {
    assert.match(await judge(page, `${CORNER}// spoils`, "our fault"), /^Your code was not judged/);
  }));

test("a trap on one student leaves the rest of the class", () =>
  visit({ address: "class.html", isUntouched: true, prepare: trapAt("spoils") }, async (page) => {
    const codes = { "ann.js": "console.log(1) // spoils", "bob.js": "console.log(7)" };
    const files = Object.entries(codes).map(([name, code]) => {
      return { name, mimeType: "", buffer: Buffer.from(code) };
    });
    await page.setInputFiles("#files", files);
    await page.click("#judge");
    await page.waitForSelector("#stop", { state: "hidden" });
    const [ann, bob] = await page.locator("#students tbody tr").allTextContents();
    assert.match(ann, /ann.*not judged.*The fault is ours/s);
    assert.match(bob, /bob.*wrong answer/s);
  }));

test("a trap in comparing the students' code leaves the class", () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const { instantiateStreaming } = WebAssembly;
      WebAssembly.instantiateStreaming = async (...values) => {
        const { instance, module } = await instantiateStreaming(...values);
        const class_tryReadingCode = () => {
          globalThis.hasTrapped = true;
          throw new WebAssembly.RuntimeError("unreachable");
        };
        return { module, instance: { exports: { ...instance.exports, class_tryReadingCode } } };
      };
    });
  return visit({ address: "class.html", isUntouched: true, prepare }, async (page) => {
    const buffer = Buffer.from("console.log(7)");
    const files = ["ann.js", "bob.js"].map((name) => ({ name, mimeType: "", buffer }));
    await page.setInputFiles("#files", files);
    await page.waitForSelector("#students tbody tr");
    assert.ok(await page.evaluate(() => globalThis.hasTrapped));
    assert.equal(await page.locator("#students tbody tr").count(), 2);
  });
});
