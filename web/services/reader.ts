// Files that are no plain text, turned into text by a wasm in a Worker. `src/platform/reader.rs` is the other side.

import { ALL_GAMES } from "../boot/compile.ts";
import type { Explained } from "../boot/failure.ts";
import type { Page } from "../boot/page.ts";
import type { Text } from "../protocol.ts";
import type { Question, Reply } from "./engine.ts";

export type Assets = Pick<Page, "asset" | "workerUrl" | "fetchWords">;

/** Progress is shown in steps of this many percent, since each is read aloud too. */
const STEP = 20;
/** A smaller file is read in a moment. */
const SLOW_BYTES = 1_000_000;

/** A refusal is thrown, and is `Explained`. */
export async function readRareFile(file: Blob, page: Assets, showProgress?: (text: Text) => void): Promise<string> {
  const download = async (): Promise<ArrayBuffer> => (await page.asset("reader.wasm")).arrayBuffer();
  let shown = 0;
  // A page with one game lacks the reader's words.
  await page.fetchWords(ALL_GAMES);
  if (file.size >= SLOW_BYTES) showProgress?.(["data.reading", "0"]);
  const [bytes, wasm, url] = await Promise.all([file.arrayBuffer(), download(), page.workerUrl()]);
  const worker = new Worker(url);
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data: { text, refusal, percent = 0 } }: MessageEvent<Reply>): void => {
        if (refusal) reject({ text: JSON.parse(refusal), isFinal: true } satisfies Explained);
        if (text !== undefined) resolve(text);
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
