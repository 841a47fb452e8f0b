// Reads an element's file that is no plain text. It is fetched only for such a file.

import { ALL_GAMES } from "../boot/compile.ts";
import type { Explained } from "../boot/failure.ts";
import { fromBase64 } from "../bytes.ts";
import { MAX_ATTACHMENT_BYTES } from "../protocol.ts";
import { type Assets, readRareFile } from "../services/reader.ts";

export async function textOfBase64(base64: string, page: Assets): Promise<string> {
  const file = new Blob([fromBase64(base64)]);
  if (file.size > MAX_ATTACHMENT_BYTES) {
    await page.fetchWords(ALL_GAMES);
    throw { text: ["error.file_too_large", `${MAX_ATTACHMENT_BYTES / 1e6}`], isFinal: true } satisfies Explained;
  }
  return readRareFile(file, page);
}
