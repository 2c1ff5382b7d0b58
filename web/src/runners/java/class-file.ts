// Reads a class file, as in chapter 4 of the Java Virtual Machine Specification.

export const FLAGS = {
  public: 1,
  private: 2,
  static: 8,
  final: 16,
  interface: 512,
  abstract: 1024,
};

/** The kinds of constant that are told apart, and the sizes of all but texts. */
export const TAGS = { text: 1, int: 3, float: 4, long: 5, double: 6, class: 7, string: 8 };
const SIZES = [0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];

export class Reader {
  constructor(
    readonly view: DataView,
    public at: number,
  ) {}

  /** Moves on, and gives the place where it was. */
  skip(bytes: number): number {
    this.at += bytes;
    return this.at - bytes;
  }

  u1(): number {
    return this.view.getUint8(this.skip(1));
  }

  u2(): number {
    return this.view.getUint16(this.skip(2));
  }

  s1(): number {
    return this.view.getInt8(this.skip(1));
  }

  s2(): number {
    return this.view.getInt16(this.skip(2));
  }

  s4(): number {
    return this.view.getInt32(this.skip(4));
  }

  list<Item>(read: () => Item): Item[] {
    return Array.from({ length: this.u2() }, read);
  }

  /** A text in Java's own form of UTF-8, which encodes each half of a surrogate pair apart. */
  text(): string {
    let text = "";
    const rest = () => this.u1() & 63;
    for (const end = this.u2() + this.at; this.at < end; ) {
      const first = this.u1();
      if (first < 0x80) text += String.fromCharCode(first);
      else if (first < 0xe0) text += String.fromCharCode(((first & 31) << 6) | rest());
      else text += String.fromCharCode(((first & 15) << 12) | (rest() << 6) | rest());
    }
    return text;
  }
}

/** Where each attribute starts, by its name. */
type Attributes = Record<string, number | undefined>;

export interface Member {
  flags: number;
  name: string;
  descriptor: string;
  attributes?: Attributes;
}

/** A class, from a file or of our own making. */
export interface Declaration {
  flags: number;
  name: string;
  superclass?: string;
  interfaces: string[];
  fields: Member[];
  methods: Member[];
}

export interface Code {
  stackSize: number;
  localCount: number;
  /** Where the instructions start in the file. The other places count from there. */
  start: number;
  /** A handler with no `type` catches all. */
  handlers: { from: number; to: number; target: number; type?: string }[];
  lines: { from: number; line: number }[];
}

export class ClassFile implements Declaration {
  readonly view: DataView;
  readonly flags: number;
  readonly name: string;
  readonly superclass?: string;
  readonly interfaces: string[];
  readonly fields: Member[];
  readonly methods: Member[];
  readonly #attributes: Attributes;
  /** Where each constant starts. Most are never used, so they are read only when asked for. */
  readonly #constants = [0];
  readonly #texts: string[] = [];

  constructor(bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const reader = new Reader(this.view, 8);
    for (const count = reader.u2(); this.#constants.length < count; ) {
      this.#constants.push(reader.at);
      const tag = reader.u1();
      reader.skip(tag === TAGS.text ? reader.u2() : SIZES[tag]);
      if (SIZES[tag] === 8) this.#constants.push(0);
    }
    const member = (): Member => ({
      flags: reader.u2(),
      name: this.text(reader.u2()),
      descriptor: this.text(reader.u2()),
      attributes: this.#readAttributes(reader),
    });
    this.flags = reader.u2();
    this.name = this.text(reader.u2());
    this.superclass = this.text(reader.u2()) || undefined;
    this.interfaces = reader.list(() => this.text(reader.u2()));
    this.fields = reader.list(member);
    this.methods = reader.list(member);
    this.#attributes = this.#readAttributes(reader);
  }

  /** A reader that stands at a constant's tag. */
  constant(index: number): Reader {
    return new Reader(this.view, this.#constants[index]);
  }

  /** A text, or the text of a class, a string or a method's type. Index 0 is the empty text. */
  text(index: number): string {
    if (index === 0) return "";
    if (this.#texts[index] === undefined) {
      const reader = this.constant(index);
      this.#texts[index] = reader.u1() === TAGS.text ? reader.text() : this.text(reader.u2());
    }
    return this.#texts[index];
  }

  /** A field, a method or a call site. `owner` is the index of its class or bootstrap method. */
  reference(index: number): { owner: number; name: string; descriptor: string } {
    const reader = this.constant(index);
    reader.u1();
    const owner = reader.u2();
    const names = this.constant(reader.u2());
    names.u1();
    return { owner, name: this.text(names.u2()), descriptor: this.text(names.u2()) };
  }

  /** The constants that a call site's bootstrap method is given. */
  bootstrapArguments(index: number): number[] {
    const reader = new Reader(this.view, this.#attributes.BootstrapMethods ?? 0);
    const all = reader.list(() => ({ method: reader.u2(), given: reader.list(() => reader.u2()) }));
    return all[index].given;
  }

  sourceName(): string | undefined {
    const at = this.#attributes.SourceFile;
    return at ? this.text(this.view.getUint16(at)) : undefined;
  }

  code({ attributes }: Member): Code | undefined {
    if (!attributes?.Code) return undefined;
    const reader = new Reader(this.view, attributes.Code);
    const stackSize = reader.u2();
    const localCount = reader.u2();
    const start = reader.skip(reader.s4());
    const handlers = reader.list(() => ({
      from: reader.u2(),
      to: reader.u2(),
      target: reader.u2(),
      type: this.text(reader.u2()) || undefined,
    }));
    reader.at = this.#readAttributes(reader).LineNumberTable ?? 0;
    const lines = reader.at ? reader.list(() => ({ from: reader.u2(), line: reader.u2() })) : [];
    return { stackSize, localCount, start, handlers, lines };
  }

  #readAttributes(reader: Reader): Attributes {
    return Object.fromEntries(
      reader.list(() => [this.text(reader.u2()), reader.skip(reader.s4())]),
    );
  }
}
