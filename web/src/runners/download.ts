// Fetches a runtime's files from the site, since a sandbox can fetch nothing itself.

import { type BuildRequest, DownloadError } from "./program.ts";

export type Watcher = Pick<BuildRequest, "onProgress" | "signal">;
type Files<Key extends string> = Record<Key, Uint8Array<ArrayBuffer>>;

/** Files that are fetched once. After a failure, the next call tries again. */
export class Download<Key extends string> {
  #attempt?: Promise<Files<Key>>;
  #isDone = false;
  #stopper = new AbortController();
  #loaded = 0;
  #onProgress?: Watcher["onProgress"];

  /**
   * `size` is about how many bytes they come to. Only the caller can know, as a server that
   * compresses a file does not say how long it is.
   */
  constructor(
    readonly urls: Record<Key, string>,
    readonly size: number,
  ) {}

  /** Starts before the files are needed. A failure is told only to those who wait for them. */
  start(): Promise<Files<Key>> {
    if (!this.#attempt || this.#stopper.signal.aborted) {
      this.#stopper = new AbortController();
      this.#loaded = 0;
      this.#attempt = this.#fetchAll(this.#stopper);
      this.#attempt.catch(() => {});
    }
    return this.#attempt;
  }

  /** The bytes of each file, under the key of its address. */
  async files({ onProgress, signal }: Watcher): Promise<Files<Key>> {
    signal.throwIfAborted();
    const attempt = this.start();
    if (this.#isDone) return attempt;
    const stop = () => this.#stopper.abort();
    signal.addEventListener("abort", stop);
    this.#onProgress = onProgress;
    this.#advance(0);
    try {
      return await attempt;
    } finally {
      this.#onProgress = undefined;
      signal.removeEventListener("abort", stop);
      signal.throwIfAborted();
    }
  }

  #advance(bytes: number): void {
    this.#loaded += bytes;
    const loaded = this.#loaded;
    this.#onProgress?.({ stage: "downloading", loaded, total: Math.max(this.size, loaded) });
  }

  async #fetchAll(stopper: AbortController): Promise<Files<Key>> {
    const fetchFile = async ([key, url]: [string, string]) => {
      try {
        const response = await fetch(url, { signal: stopper.signal });
        return [key, await readBody(response, (bytes) => this.#advance(bytes))];
      } catch (cause) {
        stopper.abort();
        throw new DownloadError(`${url}: ${cause}`, { cause });
      }
    };
    const files = await Promise.all(Object.entries<string>(this.urls).map(fetchFile));
    this.#isDone = true;
    return Object.fromEntries(files);
  }
}

async function readBody(response: Response, advance: (bytes: number) => void): Promise<Uint8Array> {
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    advance(next.value.length);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
