// Downloads and compiles a wasm.

import type { Source } from "./page.ts";
import { shared } from "./siblings.ts";

/** A download that brings no byte for this long has failed. */
const STALL_MS = 30_000;

export interface Download {
  module: Promise<WebAssembly.Module>;
  /** Its `value` follows the bytes that have come. */
  progress: HTMLProgressElement;
}

const downloads = new Map<string, Download>();
const figures = new Map<string, WebAssembly.Module>();

/** A visitor downloads only the game that they came for, unless all are at hand. */
export const hasOwnWasm = (source: Source, game: string): boolean =>
  !source.hasAllGames() && Object.hasOwn(POSTERS, game) && Object.hasOwn(WASM_BYTES, game);

async function stream(source: Source, name: string, progress: HTMLProgressElement): Promise<WebAssembly.Module> {
  const stall = new AbortController();
  let timer = 0;
  function waitForBytes(): void {
    clearTimeout(timer);
    timer = window.setTimeout(() => stall.abort({ text: ["boot.stalled"] }), STALL_MS);
  }
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output): void {
      waitForBytes();
      progress.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  try {
    waitForBytes();
    const { body } = await source.asset(`${name}.wasm`, stall.signal);
    // The response is our own, so the server's media type does not matter.
    const headers = { "content-type": "application/wasm" };
    return await WebAssembly.compileStreaming(new Response(body?.pipeThrough(counter), { headers }));
  } catch (cause) {
    downloads.delete(name);
    throw stall.signal.reason ?? cause;
  } finally {
    clearTimeout(timer);
  }
}

/** Starts to download a page's wasm, unless that is under way or done. One that has failed starts again. */
export function download(source: Source, name: string): Download {
  let known = downloads.get(name);
  if (!known) {
    const progress = Object.assign(document.createElement("progress"), { max: WASM_BYTES[name] ?? 1, value: 0 });
    known = { progress, module: stream(source, name, progress) };
    downloads.set(name, known);
  }
  return known;
}

/** A figure's wasm is not streamed, since a browser then keeps copies of its bytes. */
export async function compileShared(source: Source, name: string): Promise<WebAssembly.Module> {
  const file = `${name}.wasm`;
  const compile = async (): Promise<WebAssembly.Module> =>
    WebAssembly.compile(await (await source.asset(file)).arrayBuffer());
  const module = figures.get(name) ?? (await shared(ASSETS[file] ?? file, compile));
  figures.set(name, module);
  return module;
}
