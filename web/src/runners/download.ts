// Fetches a runtime's files from the site, since a sandbox can fetch nothing itself.

import { type BuildRequest, DownloadError } from "./program.ts";

type Watcher = Pick<BuildRequest, "onProgress" | "signal">;

/**
 * Gives the bytes of each file, under the key of its address.
 *
 * `size` is about how many bytes they come to. Only the caller can know, as a server that
 * compresses a file does not say how long it is.
 */
export async function download<Key extends string>(
  urls: Record<Key, string>,
  size: number,
  { onProgress, signal }: Watcher,
): Promise<Record<Key, Uint8Array<ArrayBuffer>>> {
  const failure = new AbortController();
  const options = { signal: AbortSignal.any([signal, failure.signal]) };
  let loaded = 0;
  const advance = (bytes: number): void => {
    loaded += bytes;
    if (options.signal.aborted) return;
    onProgress({ stage: "downloading", loaded, total: Math.max(size, loaded) });
  };
  const fetchFile = async ([key, url]: [string, string]) => {
    try {
      return [key, await readBody(await fetch(url, options), advance)];
    } catch (cause) {
      failure.abort();
      signal.throwIfAborted();
      throw new DownloadError(`${url}: ${cause}`, { cause });
    }
  };
  advance(0);
  return Object.fromEntries(await Promise.all(Object.entries<string>(urls).map(fetchFile)));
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
