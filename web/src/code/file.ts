// A source file as text, however the learner's editor saved it.

import { texts } from "../locale.ts";

/** A larger file is refused. Programs for this problem have a few kilobytes. */
const LARGEST_MEGABYTES = 1;

const text = texts({
  tooLarge: {
    en: (name: string) => `${name} is over ${LARGEST_MEGABYTES} MB. Choose a source file.`,
    ko: (name) => `${name} 파일은 ${LARGEST_MEGABYTES} MB가 넘습니다. 소스 파일을 고르세요.`,
  },
  notText: {
    en: (name: string) => `${name} is not text. Choose a source file, such as main.py or main.cpp.`,
    ko: (name) => `${name} 파일은 텍스트가 아닙니다. main.py나 main.cpp 같은 소스 파일을 고르세요.`,
  },
  unreadable: {
    en: (name: string) => `${name} could not be read. Choose a file, not a folder.`,
    ko: (name) => `${name} 파일을 읽을 수 없습니다. 폴더가 아닌 파일을 고르세요.`,
  },
});

export async function readSource(file: File): Promise<string | { refusal(): string }> {
  if (file.size > LARGEST_MEGABYTES * 2 ** 20) return { refusal: () => text.tooLarge(file.name) };
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return { refusal: () => text.unreadable(file.name) };
  const source = decode(new Uint8Array(bytes));
  return source.includes("\0") ? { refusal: () => text.notText(file.name) } : source;
}

function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // The web's EUC-KR is CP949, the default of Korean Windows.
    return new TextDecoder("euc-kr").decode(bytes);
  }
}
