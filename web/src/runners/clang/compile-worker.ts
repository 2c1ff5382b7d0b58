// The worker that holds clang.

import { serve } from "../serve.ts";
import { Compiler } from "./compile.ts";

/** The package's files by name, each compressed with gzip. */
export type Files = Record<string, Uint8Array<ArrayBuffer>>;

export type Methods = Pick<Compiler, "compile" | "locate">;
type Request = { files: Files } | { method: keyof Methods; values: unknown[] };

let compiler: Compiler;

serve<Request>(async (request) => {
  if ("method" in request) return Reflect.apply(compiler[request.method], compiler, request.values);
  compiler = await load(request.files);
});

async function load(files: Files): Promise<Compiler> {
  // The package takes `fetch` as it is imported, and knows no other way to its files.
  globalThis.fetch = async (name) => {
    // WebKit cannot read a `Blob` in a worker with no origin.
    const bytes = new Response(files[String(name)]).body;
    const headers = { "Content-Type": "application/wasm" };
    return new Response(bytes?.pipeThrough(new DecompressionStream("gzip")), { headers });
  };
  const { commands } = await import("@yowasp/clang");
  // With no arguments a command only loads.
  await commands.clang(undefined, {}, { fetchProgress() {} });
  return new Compiler(commands);
}
