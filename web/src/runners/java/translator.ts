// Translates a method's bytecode into a JavaScript function, of this form:
//
//   for (;;) try {
//     to9: { to4: { switch (entry) { case 4: break to4; } …code from 0… } …from 4… } …from 9…
//   } catch (error) { …go to a handler, or throw on… }
//
// A jump forwards breaks out of a block. A jump back, or to a handler, sets `entry` and goes round.

import type { ClassFile, Code } from "./class-file.ts";
import { type Implementation, load, type Method } from "./classes.ts";
import { UnsupportedUse } from "./endings.ts";
import { writeInstruction } from "./instructions.ts";
import * as support from "./support.ts";
import { signatureOf, sizeOf } from "./types.ts";
import { type Context, nameOf, Writer } from "./writer.ts";

export function translate(method: Method, file: ClassFile, code: Code): Implementation {
  const { owner } = method;
  const context: Context = { owner, file, start: code.start, constants: [] };
  const names = (prefix: string, length: number) => Array.from({ length }, (_, at) => prefix + at);
  const locals = names("l", code.localCount);
  const census = `if (census !== meter.census) { census = meter.census; count([${locals}]); }`;
  const handlers = code.handlers.map(({ from, to, target, type }) => {
    const fits = type ? ` && isInstance(s0, ${nameOf(load(type), context)})` : "";
    return `if (at >= ${from} && at < ${to}${fits}) { entry = ${target}; continue; }`;
  });
  const body = `${owner.isOwn ? census : ""} ${blocks(reachable(context, code), code)}`;
  const guarded = `try { ${body} } catch (error) {
    s0 = last = caught(error, ${nameOf(method, context)}, at, last);
    ${handlers.join("\n")}
    throw s0;
  }`;
  // Catching in every call makes an endless recursion slow. A bundle of edits needs no stack trace.
  const isBare = owner.isOwn && code.lines.length + handlers.length === 0;
  const source = `
    let census = 0;
    return function (${parametersOf(method)}) {
      var ${[...names("s", code.stackSize + 1), ...locals]}, entry = 0, at = 0, last = null;
      for (;;) { ${isBare ? body : guarded} }
    }`;
  const given = [...Object.keys(support), ...names("k", context.constants.length)];
  return new Function(...given, source)(...Object.values(support), ...context.constants);
}

function parametersOf(method: Method): string[] {
  const { parameters } = signatureOf(method.member.descriptor);
  let slot = 0;
  return (method.is("static") ? parameters : ["L", ...parameters]).map((type) => {
    slot += sizeOf(type);
    return `l${slot - sizeOf(type)}`;
  });
}

/** The instructions that can run, in order. Following the jumps tells how deep the stack is. */
function reachable(context: Context, { handlers }: Code): Writer[] {
  const written = new Map<number, Writer>();
  const waiting = [[0, 0], ...handlers.map(({ target }) => [target, 1])];
  for (const [at, depth] of waiting) {
    if (written.has(at)) continue;
    const writer = new Writer(context, at, depth);
    try {
      writeInstruction(writer);
    } catch (error) {
      if (!(error instanceof UnsupportedUse)) throw error;
      // It does no harm unless the instruction runs.
      writer.leave(`unsupported(${JSON.stringify(error.what)})`);
    }
    written.set(at, writer);
    if (writer.goesOn) waiting.push([writer.operands.at - context.start, writer.depth]);
    for (const target of writer.targets) waiting.push([target, writer.depth]);
  }
  return [...written.values()].sort((one, other) => one.at - other.at);
}

function blocks(instructions: Writer[], { handlers, lines }: Code): string {
  const entries = new Set(handlers.map(({ target }) => target));
  const targets = new Set(entries);
  for (const { at, targets: own } of instructions) {
    for (const target of own) {
      targets.add(target);
      if (target <= at) entries.add(target);
    }
  }
  // `at` need only be exact enough to tell the line and the handlers.
  const borders = new Set([...lines, ...handlers].map(({ from }) => from));
  for (const { to } of handlers) borders.add(to);
  const needsPlace = (at: number) => borders.has(at) || (borders.size > 0 && targets.has(at));

  const labels = [...targets].sort((one, other) => other - one).map((at) => `to${at}: {`);
  const cases = [...entries].map((at) => `case ${at}: break to${at};`);
  const statements = instructions.map(({ at, text }) => {
    return `${targets.has(at) ? "}" : ""} ${needsPlace(at) ? `at = ${at};` : ""} ${text}`;
  });
  return `${labels.join(" ")} switch (entry) { ${cases.join(" ")} } ${statements.join("\n")}`;
}
