// Reads a file for the shell. It is fetched when the first one arrives.

import { base64Of } from "../blobs.ts";
import { type Command, type Input, MAX_FILE_BYTES, MAX_IMPORT_BYTES, type Text } from "../protocol.ts";
import { plainText, RARE_NAME } from "../rare-files.ts";
import { type Assets, type Decoding, readRareFile } from "../services/reader.ts";
import type { Send } from "./send.ts";

export interface Importer {
  send: Send;
  notify(text: Text): void;
  page: Assets;
}

/** Formats that may be large enough to need the reader of rare files. */
const LARGE_NAME = /\.(sgf|xml)$/i;

/** An export may be as large, and is plain text. */
const EXPORT_NAME = /\.json(\.txt)?$/i;

/** Gives nothing for a file that is refused. Plain text has no `decoding`. */
async function read(
  file: Blob,
  encoding: string,
  { send, notify, page }: Importer,
): Promise<{ text: string; decoding?: Decoding } | undefined> {
  const name = file instanceof File ? file.name : "";
  const isLarge = file.size > MAX_IMPORT_BYTES && !EXPORT_NAME.test(name);
  if (isLarge && !RARE_NAME.test(name) && !LARGE_NAME.test(name)) return void send("oversized");
  if (file.size > MAX_FILE_BYTES) return void notify(["error.file_too_large", `${MAX_FILE_BYTES / 1e6}`]);
  const text = isLarge || encoding ? undefined : await plainText(file, name);
  return text === undefined ? readRareFile(file, page, { encoding, showProgress: notify }) : { text };
}

/** The input that brings a file to the shell. An image has a command of its own. */
export async function inputOf(
  command: Command,
  file: Blob,
  encoding: string,
  importer: Importer,
): Promise<{ input: Input; decoding?: Decoding | undefined } | undefined> {
  if (file.type.startsWith("image/") && file.size <= MAX_IMPORT_BYTES) {
    return { input: { command: { command: "attach", value: await base64Of(file) } } };
  }
  const reading = await read(file, encoding, importer);
  return reading && { input: { command: { command, value: reading.text } }, decoding: reading.decoding };
}
