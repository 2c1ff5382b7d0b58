// What javac uses `invokedynamic` for: joining strings, and making lambdas and method references.

import { type ClassFile, FLAGS } from "./class-file.ts";
import { allowVirtualCalls, declare, type Implementation, load, typeOf } from "./classes.ts";
import { box, call, construct, constructorOf, fromJava, initialize, toJava } from "./objects.ts";
import { checkCast, longToFloat } from "./support.ts";
import { isPrimitive, signatureOf, type Value } from "./types.ts";

/** The kinds of method handle that are not virtual calls. */
const STATIC = 6;
const SPECIAL = 7;
const CONSTRUCTOR = 8;

interface Target {
  run: Implementation;
  parameters: string[];
  result: string;
}

export function linkCallSite(file: ClassFile, index: number): Implementation {
  const joins = file.reference(index).name === "makeConcatWithConstants";
  return joins ? joiner(file, index) : lambdaMaker(file, index);
}

/** In the recipe, U+0001 stands for the next value, and U+0002 for the next constant. */
function joiner(file: ClassFile, index: number): Implementation {
  const { owner, descriptor } = file.reference(index);
  const [recipe, ...constants] = file.bootstrapArguments(owner).map((index) => file.text(index));
  const pieces = recipe.split("\u0001").map((piece) => {
    return piece.replaceAll("\u0002", () => constants.shift() ?? "");
  });
  const types = signatureOf(descriptor).parameters;
  const textOf = (value: Value, at: number): string => {
    const key = "valueOf(Ljava/lang/Object;)Ljava/lang/String;";
    return fromJava(call("java/lang/String", key, box(value, types[at])) ?? toJava("null"));
  };
  return (...values) => toJava(String.raw({ raw: pieces }, ...values.map(textOf)));
}

/** The function is given the values that the lambda captures. */
function lambdaMaker(file: ClassFile, index: number): Implementation {
  const site = file.reference(index);
  const [erased, handle, exact] = file.bootstrapArguments(site.owner);
  const { parameters: captured, result: kind } = signatureOf(site.descriptor);
  const target = targetOf(file, handle);
  const given = signatureOf(file.text(exact));
  const types = [...captured, ...given.parameters];
  const converters = types.map((type, at) => {
    const cast = converter(type, type);
    const convert = converter(type, target.parameters[at]);
    return (value: Value) => convert(cast(value));
  });
  const convertResult = converter(target.result, given.result);

  const name = site.name;
  const descriptor = file.text(erased);
  const type = declare(`${file.name}$$Lambda$${index}`, {
    interfaces: [typeOf(kind).name, "java/io/Serializable"],
    fields: captured.map((descriptor, at) => ({ flags: 0, name: `captured${at}`, descriptor })),
    methods: [{ flags: FLAGS.public, name, descriptor }],
  });
  const keys = type.fields.map(({ key }) => key);
  type.method(name + descriptor).prepare((lambda, ...rest) => {
    const values = [...keys.map((key) => lambda[key]), ...rest];
    return convertResult(target.run(...values.map((value, at) => converters[at](value))));
  });
  const Lambda = constructorOf(type);
  return (...values) => {
    const lambda = new Lambda();
    for (const [at, key] of keys.entries()) lambda[key] = values[at];
    return lambda;
  };
}

function targetOf(file: ClassFile, handle: number): Target {
  const reader = file.constant(handle);
  const [, kind, index] = [reader.u1(), reader.u1(), reader.u2()];
  const { owner, name, descriptor } = file.reference(index);
  const type = load(file.text(owner));
  const key = name + descriptor;
  const { parameters, result } = signatureOf(descriptor);
  const [method, self] = [type.method(key), type.element ? type.name : `L${type.name};`];
  if (kind === CONSTRUCTOR) {
    return {
      run: (...values) => construct(type.name, descriptor, ...values),
      parameters,
      result: self,
    };
  }
  const isVirtual = kind !== STATIC && kind !== SPECIAL;
  if (isVirtual) allowVirtualCalls(key);
  const run: Implementation = (...values) => {
    if (isVirtual) return values[0][key](...values);
    initialize(method.owner);
    return method.run(...values);
  };
  return { run, parameters: kind === STATIC ? parameters : [self, ...parameters], result };
}

/** Boxes, unboxes, widens or casts. */
function converter(from: string, to: string): (value: Value) => Value {
  if (to === "V" || (from === to && isPrimitive(to))) return (value) => value;
  if (!isPrimitive(to)) {
    const type = typeOf(to);
    return isPrimitive(from) ? (value) => box(value, from) : (value) => checkCast(value, type);
  }
  const toFloat = (value: Value) =>
    typeof value === "bigint" ? longToFloat(value) : Math.fround(value);
  const widen = to === "J" ? BigInt : to === "F" ? toFloat : Number;
  return isPrimitive(from) ? widen : (value) => widen(value.value);
}
