// The Worker around an engine's wasm or the reader of files. `worker.rs` and `reader.rs` in `src/bin` are the
// other side.

import type { Question, Reply } from "../services/engine.ts";

interface Exports {
  memory: WebAssembly.Memory;
  inbox(length: number): number;
  ask(): void;
}

let engine: Exports;
let currentId = 0;

const read = (pointer: number, length: number): string =>
  new TextDecoder().decode(new Uint8Array(engine.memory.buffer, pointer, length));
const tell = (reply: Omit<Reply, "id">): void => postMessage({ id: currentId, ...reply });

const env: WebAssembly.ModuleImports = {
  now: (): number => performance.now(),
  reply: (pointer: number, length: number): void => tell({ text: read(pointer, length) }),
  refuse: (pointer: number, length: number): void => tell({ refusal: read(pointer, length) }),
  progress: (percent: number): void => tell({ percent }),
};

self.onmessage = ({ data: { id, text, wasm } }: MessageEvent<Question>): void => {
  if (wasm) {
    engine = new WebAssembly.Instance(new WebAssembly.Module(wasm), { env }).exports as unknown as Exports;
    postMessage({ id } satisfies Reply);
  }
  currentId = id;
  const bytes = typeof text === "string" ? new TextEncoder().encode(text) : new Uint8Array(text);
  const pointer = engine.inbox(bytes.length);
  new Uint8Array(engine.memory.buffer).set(bytes, pointer);
  engine.ask();
};
