// Loads and links classes, and finds their fields and methods.

import { ClassFile, type Declaration, FLAGS, type Member } from "./class-file.ts";
import { unsupported } from "./endings.ts";
import { isPrimitive, PRIMITIVES, type Value, zeroOf } from "./types.ts";

/** It takes the object that it is called on first, unless the method is static. */
export type Implementation = (...values: Value[]) => Value;

export type ClassFiles = Map<string, Uint8Array>;

/** Some class files, and the classes that have been loaded from them. */
class Loader {
  files: ClassFiles = new Map();
  readonly classes = new Map<string, JavaClass>();

  use(files: ClassFiles): void {
    this.files = files;
    this.classes.clear();
  }
}

export const library = new Loader();
/** The learner's. */
export const program = new Loader();

/** `machine.ts` sets this, since translating a method needs all the rest. */
export const linker = {
  implement: (_method: Method): Implementation => unsupported("a translator"),
};

/** Every class's prototype inherits from this. It has a stub for each method that is ever called. */
const STUBS: Record<string, Implementation> = Object.create(null);

export interface Field extends Member {
  owner: JavaClass;
  /** Its property: its name, unless that hides a field of a superclass. */
  key: string;
}

export class Method {
  run: Implementation = (...values) => this.prepare()(...values);
  #isPrepared = false;

  constructor(
    readonly owner: JavaClass,
    readonly member: Member,
  ) {}

  is(flag: keyof typeof FLAGS): boolean {
    return (this.member.flags & FLAGS[flag]) !== 0;
  }

  /** Gives `run`, which is translated at its first call unless it is given here. */
  prepare(implementation?: Implementation): Implementation {
    if (!this.#isPrepared) this.run = implementation ?? linker.implement(this);
    this.#isPrepared = true;
    return this.run;
  }
}

export class JavaClass {
  /** Such as `java/lang/String`, `[I` or `int`. */
  readonly name: string;
  readonly superclass?: JavaClass;
  /** Itself, and all that it extends and implements. */
  readonly ancestors: Set<JavaClass>;
  readonly fields: Field[];
  /** With those that it inherits. */
  readonly instanceFields: Field[];
  /** By name and descriptor, such as `abs(I)I`. */
  readonly methods = new Map<string, Method>();
  readonly statics: Record<string, Value> = {};
  readonly prototype = Object.assign(Object.create(STUBS), { class: this });
  isInitialized = false;
  /** Whether it is the learner's. */
  isOwn = false;
  /** The descriptor of a primitive type. */
  primitive?: string;
  /** The type of an array's elements. */
  element?: JavaClass;
  /** These are made when they are first needed. */
  array?: JavaClass;
  mirror?: Value;
  Instance?: new () => Value;

  constructor(readonly declaration: Declaration) {
    this.name = declaration.name;
    this.superclass = declaration.superclass ? load(declaration.superclass) : undefined;
    const parents = [this.superclass, ...declaration.interfaces.map(load)];
    this.ancestors = new Set([
      this,
      ...parents.flatMap((parent) => [...(parent?.ancestors ?? [])]),
    ]);
    const inherited = this.superclass?.instanceFields ?? [];
    this.fields = declaration.fields.map((field) => {
      const hides = inherited.some(({ name }) => name === field.name);
      return { ...field, owner: this, key: hides ? `${this.name}.${field.name}` : field.name };
    });
    this.instanceFields = [
      ...inherited,
      ...this.fields.filter(({ flags }) => !(flags & FLAGS.static)),
    ];
    for (const member of declaration.methods) {
      this.methods.set(member.name + member.descriptor, new Method(this, member));
    }
    this.reset();
  }

  /** Makes it as it was before its initializer ran. */
  reset(): void {
    this.isInitialized = false;
    for (const { flags, key, descriptor } of this.fields) {
      if (flags & FLAGS.static) this.statics[key] = zeroOf(descriptor);
    }
    if (this.mirror) this.mirror.enumConstantDirectory = null;
  }

  extends(other: JavaClass): boolean {
    if (this === other || this.ancestors.has(other)) return true;
    return !!this.element && !!other.element && this.element.extends(other.element);
  }

  field(name: string): Field {
    for (const { fields } of this.ancestors) {
      const field = fields.find((candidate) => candidate.name === name);
      if (field) return field;
    }
    return unsupported(`${this.name}.${name}`);
  }

  /** The method of a class or superclass, or else the most specific one of an interface. */
  method(key: string, isVirtual = false): Method {
    let best: Method | undefined;
    for (const ancestor of this.ancestors) {
      const method = ancestor.methods.get(key);
      if (!method || (isVirtual && (method.is("private") || method.is("static")))) continue;
      if (ancestor === this || !(ancestor.declaration.flags & FLAGS.interface)) return method;
      if (method.is("private") || method.is("static")) continue;
      const isBetter = !best || ancestor.extends(best.owner);
      if (isBetter || (best?.is("abstract") && !method.is("abstract"))) best = method;
    }
    return best ?? unsupported(`${this.name}.${key.split("(")[0]}`);
  }
}

/** Makes `object[key](object, …)` a virtual call. The first one on each class finds the method. */
export function allowVirtualCalls(key: string): void {
  STUBS[key] ??= (object, ...values) => {
    const implementation = object.class.method(key, true).prepare();
    object.class.prototype[key] = implementation;
    return implementation(object, ...values);
  };
}

/** A class with no file, fields or methods, unless `more` gives it some. */
export function declare(name: string, more: Partial<Declaration>): JavaClass {
  const flags = FLAGS.public | FLAGS.final;
  const superclass = "java/lang/Object";
  return new JavaClass({
    name,
    flags,
    superclass,
    interfaces: [],
    fields: [],
    methods: [],
    ...more,
  });
}

export function load(name: string): JavaClass {
  if (name.startsWith("[")) return arrayOf(typeOf(name.slice(1)));
  const loader = library.files.has(name) ? library : program;
  let type = loader.classes.get(name);
  if (!type) {
    type = new JavaClass(new ClassFile(loader.files.get(name) ?? unsupported(name)));
    type.isOwn = loader === program;
    loader.classes.set(name, type);
  }
  return type;
}

const primitives: Record<string, JavaClass> = {};

export function typeOf(descriptor: string): JavaClass {
  if (!isPrimitive(descriptor)) return load(descriptor.replace(/^L(.*);$/, "$1"));
  primitives[descriptor] ??= declare(PRIMITIVES[descriptor].name, { superclass: undefined });
  primitives[descriptor].primitive = descriptor;
  return primitives[descriptor];
}

export function arrayOf(element: JavaClass): JavaClass {
  if (!element.array) {
    const name = `[${element.primitive ?? (element.element ? element.name : `L${element.name};`)}`;
    element.array = declare(name, { interfaces: ["java/lang/Cloneable", "java/io/Serializable"] });
    element.array.element = element;
  }
  return element.array;
}
