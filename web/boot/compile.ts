// Downloads and compiles a wasm.

import type { Source } from "./page.ts";
import { shared } from "./siblings.ts";

/** The wasms with every game: the page's, and the figure's, which has the readers and encoders too. */
export const [ALL_GAMES, ALL_FIGURES] = ["arcade", "figure"];

const compiled = new Map<string, WebAssembly.Module>();

interface Progress {
  max: number;
  value: number;
}

function compileCounting(response: Response, progress: Progress): Promise<WebAssembly.Module> {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream): void {
      progress.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  // The response is our own, so the server's media type does not matter.
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body?.pipeThrough(counter), { headers }));
}

/** A figure's has no `progress`, and is not streamed, since a browser then keeps copies of its bytes. */
export async function compile(source: Source, name: string, progress?: Progress): Promise<WebAssembly.Module> {
  const known = compiled.get(name);
  if (known) return known;
  if (progress) progress.max = WASM_BYTES[name] ?? 1;
  const file = `${name}.wasm`;
  const whole = async (): Promise<WebAssembly.Module> =>
    WebAssembly.compile(await (await source.asset(file)).arrayBuffer());
  const module = await (progress
    ? compileCounting(await source.asset(file), progress)
    : shared(ASSETS[file] ?? file, whole));
  compiled.set(name, module);
  return module;
}
