// The instructions that name a constant, a class, a field or a method. They are linked as they are
// translated.

import { linkCallSite } from "./call-sites.ts";
import { TAGS } from "./class-file.ts";
import {
  allowVirtualCalls,
  arrayOf,
  type JavaClass,
  load,
  type Method,
  typeOf,
} from "./classes.ts";
import { unsupported } from "./endings.ts";
import { constructorOf, intern, mirrorOf } from "./objects.ts";
import { literal, PRIMITIVES, signatureOf } from "./types.ts";
import type { Writer } from "./writer.ts";

export function loadConstant(writer: Writer, index: number): void {
  const { file } = writer.context;
  const reader = file.constant(index);
  const [tag, { view, at }] = [reader.u1(), reader];
  if (tag === TAGS.int) writer.push("I", literal(view.getInt32(at)));
  else if (tag === TAGS.float) writer.push("F", literal(view.getFloat32(at)));
  else if (tag === TAGS.long) writer.push("J", literal(view.getBigInt64(at)));
  else if (tag === TAGS.double) writer.push("D", literal(view.getFloat64(at)));
  else if (tag === TAGS.string) writer.push("L", writer.constant(intern(file.text(index))));
  else writer.push("L", writer.constant(mirrorOf(load(file.text(index)))));
}

/** The class that the next operand names. */
function namedClass({ context, operands }: Writer): JavaClass {
  return load(context.file.text(operands.u2()));
}

/** The member that the next operand names. */
function namedMember({ context: { file }, operands }: Writer) {
  const { owner, name, descriptor } = file.reference(operands.u2());
  return { type: load(file.text(owner)), name, descriptor };
}

/** The field that the next operand names: its type, and code for it in an object or its class. */
function namedField(writer: Writer, isStatic: boolean): [string, string] {
  const { type, name } = namedMember(writer);
  const { owner, key, descriptor } = type.field(name);
  if (isStatic) writer.initialize(owner);
  return [descriptor, `${isStatic ? writer.constant(owner.statics) : ""}[${JSON.stringify(key)}]`];
}

export function getStatic(writer: Writer): void {
  writer.push(...namedField(writer, true));
}

export function putStatic(writer: Writer): void {
  const [type, field] = namedField(writer, true);
  writer.emit(`${field} = ${writer.pop(type)}`);
}

export function getField(writer: Writer): void {
  const [type, field] = namedField(writer, false);
  writer.push(type, writer.pop("L") + field);
}

export function putField(writer: Writer): void {
  const [type, field] = namedField(writer, false);
  const [object, value] = writer.popAll(["L", type]);
  writer.emit(`${object}${field} = ${value}`);
}

export function invoke(kind: "virtual" | "special" | "static" | "interface") {
  return (writer: Writer): void => {
    const { type, name, descriptor } = namedMember(writer);
    if (kind === "interface") writer.operands.skip(2);
    const { parameters, result } = signatureOf(descriptor);
    const values = writer.popAll(kind === "static" ? parameters : ["L", ...parameters]);
    const key = name + descriptor;
    const method =
      type.name === "java/lang/invoke/VarHandle" ? anyNamed(type, name) : type.method(key);
    const isVirtual = kind === "virtual" || kind === "interface";
    if (isVirtual && !method.is("private") && !method.is("final")) {
      allowVirtualCalls(key);
      writer.push(result, `${values[0]}[${JSON.stringify(key)}](${values})`);
      return;
    }
    if (isVirtual) writer.emit(`${values[0]}.class`);
    if (kind === "static") writer.initialize(method.owner);
    writer.push(result, `${writer.constant(method)}.run(${values})`);
  };
}

/** A `VarHandle`'s methods take any types. */
function anyNamed(type: JavaClass, name: string): Method {
  return [...type.methods.values()].find(({ member }) => member.name === name) ?? unsupported(name);
}

export function invokeDynamic(writer: Writer): void {
  const [{ file }, index] = [writer.context, writer.operands.u2()];
  writer.operands.skip(2);
  const values = writer.popAll(signatureOf(file.reference(index).descriptor).parameters);
  writer.push("L", `${writer.constant(linkCallSite(file, index))}(${values})`);
}

export function newObject(writer: Writer): void {
  const type = namedClass(writer);
  writer.initialize(type);
  writer.push("L", `new ${writer.constant(constructorOf(type))}()`);
}

function newArray(writer: Writer, element: JavaClass): void {
  writer.push("L", `newArray(${writer.constant(arrayOf(element))}, ${writer.pop("I")})`);
}

export function newPrimitiveArray(writer: Writer): void {
  // The operand counts from 4, in the order of `PRIMITIVES`.
  newArray(writer, typeOf(Object.keys(PRIMITIVES)[writer.operands.u1() - 4]));
}

export function newObjectArray(writer: Writer): void {
  newArray(writer, namedClass(writer));
}

export function newArrays(writer: Writer): void {
  const type = writer.constant(namedClass(writer));
  const lengths = writer.popAll(Array(writer.operands.u1()).fill("I"));
  writer.push("L", `newArrays(${type}, [${lengths}])`);
}

export function checkCast(writer: Writer): void {
  writer.push("L", `checkCast(${writer.pop("L")}, ${writer.constant(namedClass(writer))})`);
}

export function instanceOf(writer: Writer): void {
  writer.push(
    "I",
    `isInstance(${writer.pop("L")}, ${writer.constant(namedClass(writer))}) ? 1 : 0`,
  );
}
