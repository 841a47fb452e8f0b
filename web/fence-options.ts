// This file reads the words after a fenced block's language, as in `gomoku at=3 caption="Black to play" loop`.

const OPTION = /([\w-]+)(?:=(?:(["'])((?:\\.|(?!\2)[^\\])*)\2(?![^\s,;}])|(\S*)))?/g;

/** Within quotes, a backslash stands before a quote or a backslash. Any other is kept. */
const unescaped = (quoted: string): string => quoted.replace(/\\(["'\\])/g, "$1");

export function fenceOptions(words: string): Record<string, string> {
  const options: Record<string, string> = {};
  for (const [, name = "", , quoted, bare = "1"] of words.matchAll(OPTION)) {
    if (/^["']/.test(bare)) {
      throw new Error(`The quotes of “${name}” do not enclose its value. Write a quote within it as \\${bare[0]}.`);
    }
    options[name] = quoted === undefined ? bare : unescaped(quoted);
  }
  return options;
}

/** Parts a block into a first line of parameters, which starts with `name=`, and the game's own text. */
export function splitFence(content: string): [parameters: string, text: string] {
  const [line = ""] = content.match(/^\s*(loop\s+)?[a-z_]+=.*/i) ?? [];
  return [line, content.slice(line.length)];
}
