// Reads an element's file that is no plain text. It is fetched only for such a file.

import type { Explained } from "../boot/failure.ts";
import type { Page } from "../boot/page.ts";
import { fromBase64 } from "../bytes.ts";
import { parameter } from "../parameter.ts";
import { MAX_ATTACHMENT_BYTES } from "../protocol.ts";
import { readRareFile } from "../services/reader.ts";
import { showEncodingNote } from "../ui/encoding-note.ts";

/** An author who names the `encoding` spares their readers the note. */
export async function textOfBase64(base64: string, page: Page): Promise<string> {
  const file = new Blob([fromBase64(base64)]);
  if (file.size > MAX_ATTACHMENT_BYTES) {
    throw { text: ["error.file_too_large", `${MAX_ATTACHMENT_BYTES / 1e6}`], isFinal: true } satisfies Explained;
  }
  const address = new URL(page.link, location.href);
  const { text, decoding } = await readRareFile(file, page, { encoding: parameter(page.link, "encoding") });
  // After a reader's choice the note stays, so that they can try the next.
  if (decoding.doubt || address.searchParams.has("rereading")) {
    showEncodingNote(decoding, page.translate, (encoding) => {
      address.searchParams.set("encoding", encoding);
      address.searchParams.set("rereading", "1");
      location.replace(address);
    });
  }
  return text;
}
