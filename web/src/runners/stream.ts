// Collects what a program prints, by the rules of the command (src/cli/runner/process.rs).

/** A program that prints more bytes than this is stopped. */
const OUTPUT_LIMIT = 16 << 20;

/** Bytes kept from each end of a stream. */
const KEPT_BYTES = 8192;

const NEWLINE = 10;

export class Stream {
  readonly #name: "output" | "errors";
  #bytes = new Uint8Array(256);
  #length = 0;

  constructor(name: "output" | "errors") {
    this.#name = name;
  }

  /** Whether the program must be stopped. Standard error is never judged, so it never floods. */
  get isFlooded(): boolean {
    return this.#name === "output" && this.#length > OUTPUT_LIMIT;
  }

  write(bytes: Uint8Array): void {
    if (this.isFlooded) return;
    const length = this.#length + bytes.length;
    if (length > this.#bytes.length) {
      const larger = new Uint8Array(Math.max(length, 2 * this.#bytes.length));
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    this.#bytes.set(bytes, this.#length);
    this.#length = length;
    if (this.#name === "errors" && length > OUTPUT_LIMIT) {
      // Keeps the head, and enough of the tail that the stream still counts as long.
      this.#bytes.copyWithin(KEPT_BYTES, length - 2 * KEPT_BYTES, length);
      this.#length = 3 * KEPT_BYTES;
    }
  }

  /** The text, with the middle of a long one left out. */
  text(): string {
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    let bytes: Uint8Array = this.#bytes.subarray(0, this.#length);
    if (this.#name === "output" && bytes.length > 2 * KEPT_BYTES) bytes = shrinkSpace(bytes);
    if (bytes.length <= 2 * KEPT_BYTES) return decoder.decode(bytes);
    const ends = [bytes.subarray(0, KEPT_BYTES), bytes.subarray(-KEPT_BYTES)];
    return ends.map((end) => decoder.decode(end)).join("\n...\n");
  }
}

/** Shrinks each stretch of white space to one character, so padding never pushes the answer out. */
function shrinkSpace(bytes: Uint8Array): Uint8Array {
  const kept = new Uint8Array(bytes.length);
  let length = 0;
  for (const byte of bytes) {
    if (!(isSpace(byte) && length > 0 && isSpace(kept[length - 1]))) kept[length++] = byte;
    else if (byte === NEWLINE) kept[length - 1] = NEWLINE;
  }
  return kept.subarray(0, length);
}

function isSpace(byte: number): boolean {
  return byte === 32 || byte === 9 || byte === NEWLINE || byte === 12 || byte === 13;
}
