// Colours and indentation for each language.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";

const GRAMMARS: Record<string, () => Promise<Extension>> = {
  py: async () => (await import("@codemirror/lang-python")).python(),
  c: async () => (await import("@codemirror/lang-cpp")).cpp(),
  cpp: async () => (await import("@codemirror/lang-cpp")).cpp(),
  js: async () => (await import("@codemirror/lang-javascript")).javascript(),
  java: async () => (await import("@codemirror/lang-java")).java(),
};

/** Fetches the grammar for a file's ending. Without one, the code is only left uncoloured. */
export async function grammar(language: string): Promise<Extension> {
  return GRAMMARS[language]?.().catch(() => []) ?? [];
}

export const colours = syntaxHighlighting(
  HighlightStyle.define([
    { tag: [tags.keyword, tags.processingInstruction], color: "var(--keyword)" },
    { tag: [tags.number, tags.bool, tags.typeName], color: "var(--accent)" },
    { tag: tags.string, color: "var(--path)" },
    { tag: tags.comment, color: "var(--soft)" },
  ]),
);
