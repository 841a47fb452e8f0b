// A wasm in a Worker turns files that are no plain text into text. `src/bin/reader.rs` is the other side.

import type { Explained } from "../boot/failure.ts";
import type { Page } from "../boot/page.ts";
import type { Text } from "../protocol.ts";
import type { Question, Reply } from "./engine.ts";

export type Assets = Pick<Page, "asset" | "workerUrl" | "fetchAllWords">;

/** A decoding says how a file's bytes became text. */
export interface Decoding {
  encoding: string;
  /** There is a doubt wherever the encoding was a guess or did not fit. */
  doubt: Text | null;
  choices: [encoding: string, label: Text][];
}

export interface Reading {
  text: string;
  decoding: Decoding;
}

export interface Wishes {
  /** The encoding is empty where nobody has chosen one. */
  encoding: string;
  showProgress?(text: Text): void;
}

/** Gives the page's language and then the browser's. The browser may know the page's more exactly, as `zh-TW`. */
function languages(): string[] {
  const { lang } = document.documentElement;
  return [...navigator.languages.filter((tag) => tag.startsWith(lang.slice(0, 2))), lang, ...navigator.languages];
}

function readingOf(reply: string): Reading {
  const end = reply.indexOf("\n");
  return { decoding: JSON.parse(reply.slice(0, end)), text: reply.slice(end + 1) };
}

/** Progress is shown in steps of this many percent, since each is read aloud too. */
const STEP = 20;
/** A smaller file is read in a moment. */
const SLOW_BYTES = 1_000_000;

/** A refusal is thrown, and is `Explained`. */
export async function readRareFile(file: Blob, page: Assets, { encoding, showProgress }: Wishes): Promise<Reading> {
  const download = async (): Promise<ArrayBuffer> => (await page.asset("reader.wasm")).arrayBuffer();
  let shown = 0;
  // A page with one game may lack the reader's words.
  await page.fetchAllWords();
  if (file.size >= SLOW_BYTES) showProgress?.(["data.reading", "0"]);
  const question = new Blob([JSON.stringify({ encoding, languages: languages() }), "\n", file]);
  const [bytes, wasm, url] = await Promise.all([question.arrayBuffer(), download(), page.workerUrl()]);
  const worker = new Worker(url);
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data: { text, refusal, percent = 0 } }: MessageEvent<Reply>): void => {
        if (refusal) reject({ text: JSON.parse(refusal), isFinal: true } satisfies Explained);
        if (text !== undefined) resolve(readingOf(text));
        if (percent < shown + STEP || file.size < SLOW_BYTES) return;
        shown = percent;
        showProgress?.(["data.reading", `${percent}`]);
      };
      worker.onerror = (event): void => {
        event.preventDefault();
        reject(event.message ?? "the Worker could not start (worker-src)");
      };
      worker.postMessage({ id: 0, text: bytes, wasm } satisfies Question, [bytes]);
    });
  } finally {
    worker.terminate();
  }
}
