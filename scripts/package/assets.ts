// The package's programs and words are those of the built site.

import { existsSync, readFileSync } from "node:fs";
import { EXPLORABLES } from "../../web/programs.ts";
import type { Strings } from "../../web/translate.ts";

export const asset = (name: string): Buffer<ArrayBuffer> =>
  readFileSync(new URL(`../dist/${ASSETS[name]}`, import.meta.url));

/** Gives a file such as `skins/cat.png`, if the arcade comes with it. */
export function shippedFile(path: string): Buffer | undefined {
  const url = new URL(`../dist/${path}`, import.meta.url);
  return existsSync(url) ? readFileSync(url) : undefined;
}

const languages = new Map<string, Strings>();

export function stringsOf(code: string): Strings {
  const read = (prefix: string): Strings => JSON.parse(asset(`${prefix}${code}.json`).toString());
  const strings = languages.get(code) ?? { ...read(""), ...read(`${EXPLORABLES}.`) };
  languages.set(code, strings);
  return strings;
}
