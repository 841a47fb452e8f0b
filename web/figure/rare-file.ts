// Reads an element's file that is no plain text. It is fetched only for such a file.

import { ALL_GAMES } from "../boot/compile.ts";
import type { Explained } from "../boot/failure.ts";
import { MAX_ATTACHMENT_BYTES, type Text } from "../protocol.ts";
import { type Assets, readRareFile } from "../services/reader.ts";

export async function textOfBase64(base64: string, page: Assets): Promise<string> {
  const file = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
  if (file.size > MAX_ATTACHMENT_BYTES) {
    await page.fetchWords(ALL_GAMES);
    throw { text: ["error.file_too_large", `${MAX_ATTACHMENT_BYTES / 1e6}`] } satisfies Explained;
  }
  let lastNotice: Text = "";
  const text = await readRareFile(file, page, (notice) => (lastNotice = notice));
  if (text === undefined) throw { text: lastNotice } satisfies Explained;
  return text;
}
