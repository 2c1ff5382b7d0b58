// Each instruction of the JVM as JavaScript, in the order of their opcodes. Chapter 6 of the Java
// Virtual Machine Specification says what they do.

import { unsupported } from "./endings.ts";
import * as linked from "./linked-instructions.ts";
import type { Writer } from "./writer.ts";

type Instruction = (writer: Writer) => void;

/**
 * An instruction that pops values, which `code` calls `a`, `b` and `c`, and pushes its result.
 * `types` is like `II:I`, where `L` is any reference and `V` is no result.
 */
function compute(types: string, code: string, check = ""): Instruction {
  const [operands, result] = types.split(":");
  return (writer) => {
    const names = writer.popAll([...operands]);
    const fill = (text: string) => text.replace(/\b[abc]\b/g, (name) => names["abc".indexOf(name)]);
    if (check) writer.emit(fill(check));
    writer.push(result, fill(code));
  };
}

const long = (code: string) => `BigInt.asIntN(64, ${code})`;
const IN_BOUNDS = "if (b >>> 0 >= a.length) outOfBounds(a, b)";
/** The types of the instructions that start with i, l, f, d and a, and then with b, c and s. */
const TYPES = [..."IJFDL"];
const ELEMENTS = [...TYPES, ..."III"];

/** `slot` is the local, unless an operand names it. */
function load(type: string, slot?: number): Instruction {
  return (writer) => writer.push(type, slot === undefined ? writer.local() : `l${slot}`);
}

function store(type: string, slot?: number): Instruction {
  return (writer) => {
    writer.emit(`${slot === undefined ? writer.local() : `l${slot}`} = ${writer.pop(type)}`);
  };
}

const withSlots = (make: typeof load): Instruction[] => [
  ...TYPES.map((type) => make(type)),
  ...TYPES.flatMap((type) => [0, 1, 2, 3].map((slot) => make(type, slot))),
];

/** Copies the top `size` places of the stack to below the next `under`. */
function duplicate(size: number, under: number): Instruction {
  return (writer) => {
    const top = writer.depth;
    for (let at = top - 1; at >= top - size - under; at--) writer.emit(`s${at + size} = s${at}`);
    for (let at = top; at < top + size; at++) writer.emit(`s${at - size - under} = s${at}`);
    writer.depth += size;
  };
}

function swap(writer: Writer): void {
  duplicate(1, 1)(writer);
  writer.pop("I");
}

const arithmetic = (sign: string, int = `(a ${sign} b) | 0`, checks = ["", ""]): Instruction[] => [
  compute("II:I", int, checks[0]),
  compute("JJ:J", long(`a ${sign} b`), checks[1]),
  compute("FF:F", `fround(a ${sign} b)`),
  compute("DD:D", `a ${sign} b`),
];
const NOT_ZERO = ["if (b === 0) byZero()", "if (b === 0n) byZero()"];

/** `unordered` is the result for NaN. */
const compare = (type: string, unordered: number): Instruction =>
  compute(`${type + type}:I`, `a > b ? 1 : a < b ? -1 : a === b ? 0 : ${unordered}`);

/** Compares with `other`, or else with a second value. */
function branch(sign: string, other?: string): Instruction {
  return (writer) => {
    const right = other ?? writer.pop("I");
    const left = writer.pop("I");
    writer.emit(`if (${left} ${sign} ${right}) ${writer.jump(writer.operands.s2())}`);
  };
}
const SIGNS = ["===", "!==", "<", ">=", ">", "<="];

function choose(hasTable: boolean): Instruction {
  return (writer) => {
    const { operands } = writer;
    operands.skip(3 - (writer.at % 4));
    const otherwise = writer.jump(operands.s4());
    const first = hasTable ? operands.s4() : 0;
    const length = hasTable ? operands.s4() - first + 1 : operands.s4();
    const cases = Array.from({ length }, (_, at) => {
      return `case ${hasTable ? first + at : operands.s4()}: ${writer.jump(operands.s4())}`;
    });
    writer.leave(`switch (${writer.pop("I")}) { ${cases.join(" ")} default: ${otherwise} }`);
  };
}

function increment(writer: Writer): void {
  const [local, { operands }] = [writer.local(), writer];
  writer.emit(`${local} = (${local} + ${writer.isWide ? operands.s2() : operands.s1()}) | 0`);
}

function wide(writer: Writer): void {
  writer.isWide = true;
  writeInstruction(writer);
}

/** javac has not written these since Java 6. */
const subroutine = () => unsupported("jsr");

const INSTRUCTIONS: Instruction[] = [
  // 0x00: nop, and constants.
  () => {},
  compute(":L", "null"),
  ...[-1, 0, 1, 2, 3, 4, 5].map((value) => compute(":I", `${value}`)),
  ...[0, 1].map((value) => compute(":J", `${value}n`)),
  ...[0, 1, 2].map((value) => compute(":F", `${value}`)),
  ...[0, 1].map((value) => compute(":D", `${value}`)),
  (writer) => writer.push("I", `${writer.operands.s1()}`),
  (writer) => writer.push("I", `${writer.operands.s2()}`),
  (writer) => linked.loadConstant(writer, writer.operands.u1()),
  (writer) => linked.loadConstant(writer, writer.operands.u2()),
  (writer) => linked.loadConstant(writer, writer.operands.u2()),

  // 0x15: loads, from locals and from arrays.
  ...withSlots(load),
  ...ELEMENTS.map((type) => compute(`LI:${type}`, "a[b]", IN_BOUNDS)),

  // 0x36: stores. A typed array narrows what it is given.
  ...withSlots(store),
  ...ELEMENTS.map((type) =>
    compute(`LI${type}:V`, type === "L" ? "a[b] = checkStore(a, c)" : "a[b] = c", IN_BOUNDS),
  ),

  // 0x57: pop, dup and swap.
  compute("I:V", ""),
  compute("J:V", ""),
  ...[1, 2].flatMap((size) => [0, 1, 2].map((under) => duplicate(size, under))),
  swap,

  // 0x60: arithmetic.
  ...arithmetic("+"),
  ...arithmetic("-"),
  ...arithmetic("*", "imul(a, b)"),
  ...arithmetic("/", undefined, NOT_ZERO),
  ...arithmetic("%", undefined, NOT_ZERO),
  compute("I:I", "-a | 0"),
  compute("J:J", long("-a")),
  compute("F:F", "-a"),
  compute("D:D", "-a"),

  // 0x78: shifts, bits and iinc.
  compute("II:I", "a << b"),
  compute("JI:J", long("a << BigInt(b & 63)")),
  compute("II:I", "a >> b"),
  compute("JI:J", long("a >> BigInt(b & 63)")),
  compute("II:I", "(a >>> b) | 0"),
  compute("JI:J", long("BigInt.asUintN(64, a) >> BigInt(b & 63)")),
  ...[..."&|^"].flatMap((sign) => [
    compute("II:I", `a ${sign} b`),
    compute("JJ:J", long(`a ${sign} b`)),
  ]),
  increment,

  // 0x85: conversions.
  compute("I:J", "BigInt(a)"),
  compute("I:F", "fround(a)"),
  compute("I:D", "a"),
  compute("J:I", "Number(BigInt.asIntN(32, a))"),
  compute("J:F", "longToFloat(a)"),
  compute("J:D", "Number(a)"),
  compute("F:I", "toInt(a)"),
  compute("F:J", "toLong(a)"),
  compute("F:D", "a"),
  compute("D:I", "toInt(a)"),
  compute("D:J", "toLong(a)"),
  compute("D:F", "fround(a)"),
  compute("I:I", "(a << 24) >> 24"),
  compute("I:I", "a & 0xffff"),
  compute("I:I", "(a << 16) >> 16"),

  // 0x94: comparisons and branches.
  compare("J", 0),
  ...[..."FD"].flatMap((type) => [compare(type, -1), compare(type, 1)]),
  ...SIGNS.map((sign) => branch(sign, "0")),
  ...[...SIGNS, "===", "!=="].map((sign) => branch(sign)),

  // 0xa7: goto, jsr, ret, switches and returns.
  (writer) => writer.leave(writer.jump(writer.operands.s2())),
  subroutine,
  subroutine,
  choose(true),
  choose(false),
  ...TYPES.map((type) => (writer: Writer) => writer.leave(`return ${writer.pop(type)}`)),
  (writer) => writer.leave("return"),

  // 0xb2: fields and calls.
  linked.getStatic,
  linked.putStatic,
  linked.getField,
  linked.putField,
  linked.invoke("virtual"),
  linked.invoke("special"),
  linked.invoke("static"),
  linked.invoke("interface"),
  linked.invokeDynamic,

  // 0xbb: objects and arrays. Reading `class` checks for null. One thread needs no locks.
  linked.newObject,
  linked.newPrimitiveArray,
  linked.newObjectArray,
  compute("L:I", "a.length"),
  (writer) => writer.leave(`throw ${writer.pop("L")}.class && s${writer.depth}`),
  linked.checkCast,
  linked.instanceOf,
  compute("L:V", "a.class"),
  compute("L:V", ""),

  // 0xc4: wide, multianewarray, ifnull, ifnonnull, goto_w and jsr_w.
  wide,
  linked.newArrays,
  branch("===", "null"),
  branch("!==", "null"),
  (writer) => writer.leave(writer.jump(writer.operands.s4())),
  subroutine,
];

export function writeInstruction(writer: Writer): void {
  INSTRUCTIONS[writer.operands.u1()](writer);
}
