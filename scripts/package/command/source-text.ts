// Gives the text that the command is to draw. Files go through the site's reader, `src/bin/reader.rs`, which knows their
// encodings and the binary formats.

import { createReadStream, existsSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { READER } from "../../../web/programs.ts";
import type { Text } from "../../../web/protocol.ts";
import type { Reading } from "../../../web/services/reader.ts";
import { translate } from "../../../web/translate.ts";
import { asset, stringsOf } from "../assets.ts";
import { reasonOf } from "./save-file.ts";
import { note } from "./terminal.ts";

interface Exports {
  memory: WebAssembly.Memory;
  inbox(length: number): number;
  ask(): void;
}

/** The reader refuses a file of over 100 MB, so no more of one need be read. */
const LAST_BYTE = 100_000_000;
const CHOOSE_ANOTHER = "Choose another with --encoding NAME, such as gbk or shift_jis.";

const inEnglish = (text: Text): string => translate(text, stringsOf("en"));

function askReader(question: Uint8Array): string {
  let [answer, isRefusal] = ["", false];
  const reply = (pointer: number, length: number): void => {
    answer = Buffer.from(reader.memory.buffer, pointer, length).toString();
  };
  const refuse = (pointer: number, length: number): void => {
    reply(pointer, length);
    isRefusal = true;
  };
  const module = new WebAssembly.Module(asset(`${READER}.wasm`));
  const env = { reply, refuse, progress: (): void => {} };
  const reader = new WebAssembly.Instance(module, { env }).exports as unknown as Exports;
  const pointer = reader.inbox(question.length);
  new Uint8Array(reader.memory.buffer).set(question, pointer);
  reader.ask();
  if (isRefusal) throw new Error(inEnglish(JSON.parse(answer)));
  return answer;
}

function read(file: Buffer, encoding: string, language: string): Reading {
  const wishes = JSON.stringify({ encoding, languages: [language] });
  const answer = askReader(Buffer.concat([Buffer.from(`${wishes}\n`), file]));
  const end = answer.indexOf("\n");
  return { decoding: JSON.parse(answer.slice(0, end)), text: answer.slice(end + 1) };
}

function decode(file: Buffer, encoding = ""): string {
  const { text, decoding } = read(file, encoding, Intl.DateTimeFormat().resolvedOptions().locale);
  if (!decoding.doubt) return text;
  // A few words fit several encodings, and the computer's language then decides. A build server's is not the author's.
  const other = read(file, encoding, "zh-CN");
  if (other.text !== text) {
    const names = `${other.decoding.encoding} or ${decoding.encoding}`;
    throw new Error(`The file's text is not UTF-8, and could be ${names}. Say which with --encoding NAME.`);
  }
  note(`${inEnglish(decoding.doubt)} ${CHOOSE_ANOTHER}`);
  return text;
}

/** A name such as `h8.sgf` could pass for moves. A link or a code may end like a name, but has one of these marks. */
const looksLikeFile = (source: string): boolean => /\.[a-z]{2,5}$/i.test(source) && !/=|:\/\/|\d{3}@/.test(source);

export const isFile = (source: string): boolean => source === "-" || existsSync(source) || looksLikeFile(source);

/** Reads a file, or standard input for `-`. */
export async function readText(path: string, encoding: string | undefined): Promise<string> {
  const file = await buffer(path === "-" ? process.stdin : createReadStream(path, { end: LAST_BYTE })).catch(
    (cause) => {
      throw new Error(`Cannot read ${path}: ${reasonOf(cause)}.`);
    },
  );
  return decode(file, encoding);
}
