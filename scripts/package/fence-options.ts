// This file reads the words after a fenced block's language, as in `gomoku at=3 caption="Black to play" loop`.

import type { FigureOptions } from "./figure.ts";

const OPTION = /([\w-]+)(?:=(?:(["'])((?:\\.|(?!\2)[^\\])*)\2(?![^\s,;}])|(\S*)))?/g;

/** Within quotes, a backslash stands before a quote or a backslash. Any other is kept. */
const unescaped = (quoted: string): string => quoted.replace(/\\(["'\\])/g, "$1");

export function fenceOptions(info: string): FigureOptions {
  const options: FigureOptions = {};
  for (const [, name = "", , quoted, bare = "1"] of [...info.matchAll(OPTION)].slice(1)) {
    if (/^["']/.test(bare)) {
      throw new Error(`The quotes of “${name}” do not enclose its value. Write a quote within it as \\${bare[0]}.`);
    }
    options[name] = quoted === undefined ? bare : unescaped(quoted);
  }
  return options;
}
