// What the teacher drops or chooses, as a flat list of paths and bytes.

import { isIgnored, isWorthReading } from "../../generated/bishops_class.js";
import { text } from "./texts.ts";

/** A folder has no `file`. */
export interface Found {
  path: string;
  file?: File;
}

/** A folder has no `bytes`, and a file that cannot be code has none in them. */
export interface Loaded {
  path: string;
  bytes?: Uint8Array;
}

const MOST_FILES = 100_000;
const MOST_MEGABYTES = 500;

/** One byte more than the library takes of a file that is no zip, so that it can tell. */
const MOST_OF_A_FILE = 4 * 2 ** 20 + 1;

export function chosen(files: FileList): Found[] {
  return Array.from(files, (file) => {
    // An ignored file still shows that the folder above it exists.
    const parts = (file.webkitRelativePath || file.name).split("/");
    const ignored = parts.findIndex((part, at) => at > 0 && isIgnored(part));
    return ignored < 0
      ? { path: parts.join("/"), file }
      : { path: parts.slice(0, ignored).join("/") };
  });
}

export async function dropped({ items, files }: DataTransfer): Promise<Found[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return chosen(files);
  const found: Found[] = [];
  for (const entry of entries) await walk(entry, found);
  return found;
}

async function walk(entry: FileSystemEntry, found: Found[]): Promise<void> {
  const path = entry.fullPath.slice(1);
  if (found.length > MOST_FILES) throw new Error(text.tooMany(MOST_FILES));
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    found.push({ path, file });
    return;
  }
  found.push({ path });
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // Each call gives only some of the entries.
  const next = () => new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
  for (let some = await next(); some.length > 0; some = await next()) {
    for (const inner of some) if (!isIgnored(inner.name)) await walk(inner, found);
  }
}

export async function load(found: Found[]): Promise<Loaded[]> {
  if (found.length > MOST_FILES) throw new Error(text.tooMany(MOST_FILES));
  const blobs = found.map(({ path, file }) => {
    if (/\.zip$/i.test(path)) return file;
    return file?.slice(0, isWorthReading(path) ? MOST_OF_A_FILE : 0);
  });
  checkSize(blobs.reduce((sum, blob) => sum + (blob?.size ?? 0), 0));
  const loaded: Loaded[] = [];
  for (const [at, { path }] of found.entries()) {
    const blob = blobs[at];
    // The top folder is implied.
    if (blob || path.includes("/"))
      loaded.push({ path, bytes: blob && (await bytesOf(blob, path)) });
  }
  return loaded;
}

export async function bytesOf(blob: Blob, path: string): Promise<Uint8Array> {
  checkSize(blob.size);
  const buffer = await blob
    .arrayBuffer()
    .catch(() => Promise.reject(new Error(text.unreadable(path))));
  return new Uint8Array(buffer);
}

function checkSize(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 2 ** 20) throw new Error(text.tooLarge(MOST_MEGABYTES));
}

/** The zip, folder or file that was dropped. */
const topOf = (path: string): string => path.split("/")[0];

/** Both, with nothing overwritten: what is dropped under a name that is taken becomes `NAME (2)`. */
export function together(files: Loaded[], dropped: Loaded[]): Loaded[] {
  const taken = new Set(files.map(({ path }) => topOf(path)));
  const names = new Map<string, string>();
  const all = [...files];
  for (const { path, bytes } of dropped) {
    const top = topOf(path);
    let name = names.get(top);
    if (name === undefined) {
      const ending = top === path ? (/\.[^.]*$/.exec(top)?.[0] ?? "") : "";
      const stem = top.slice(0, top.length - ending.length);
      name = top;
      for (let copy = 2; taken.has(name); copy++) name = `${stem} (${copy})${ending}`;
      names.set(top, name);
      taken.add(name);
    }
    all.push({ path: name + path.slice(top.length), bytes });
  }
  if (all.length > MOST_FILES) throw new Error(text.tooMany(MOST_FILES));
  checkSize(all.reduce((sum, { bytes }) => sum + (bytes?.length ?? 0), 0));
  return all;
}
