// Tells the files that need the reader in `services/reader.ts` from plain text.

import { readText } from "./blobs.ts";

export const RARE_NAME = /\.(lib|pos|rif)$/i;
/** What plain text does not hold. An escape character may start Japanese in ISO-2022-JP. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
const RARE_CONTENT = /[\0\x1b\ufffd]|<database\b/;

/** Gives nothing for a rare file. */
export async function plainText(file: Blob, name: string): Promise<string | undefined> {
  if (RARE_NAME.test(name)) return undefined;
  const text = await readText(file);
  return RARE_CONTENT.test(text) ? undefined : text;
}
