// The package's programs and words are those of the built site.

import { readFileSync } from "node:fs";
import type { Strings } from "../../web/translate.ts";

export const asset = (name: string): Buffer<ArrayBuffer> =>
  readFileSync(new URL(`../dist/${ASSETS[name]}`, import.meta.url));

const languages = new Map<string, Strings>();

export function stringsOf(code: string): Strings {
  const strings: Strings = languages.get(code) ?? JSON.parse(asset(`${code}.json`).toString());
  languages.set(code, strings);
  return strings;
}
