// Tells the files that need the reader in `services/reader.ts` from plain text.

import { readText } from "./blobs.ts";

export const RARE_NAME = /\.(lib|pos|rif)$/i;
/** What plain text does not hold. */
const RARE_CONTENT = /[\0\ufffd]|<database\b/;

/** Nothing, for a rare file. */
export async function plainText(file: Blob, name: string): Promise<string | undefined> {
  if (RARE_NAME.test(name)) return undefined;
  const text = await readText(file);
  return RARE_CONTENT.test(text) ? undefined : text;
}
