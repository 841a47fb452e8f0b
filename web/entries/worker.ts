// The Worker around the engine's wasm. `src/platform/worker.rs` is the other side.

import type { Question } from "../services/engine.ts";

interface Exports {
  memory: WebAssembly.Memory;
  inbox(length: number): number;
  ask(): void;
}

let engine: Exports;
let currentId = 0;

const env: WebAssembly.ModuleImports = {
  now: (): number => performance.now(),
  reply(pointer: number, length: number): void {
    const message = new TextDecoder().decode(new Uint8Array(engine.memory.buffer, pointer, length));
    postMessage({ id: currentId, message } satisfies Question);
  },
};

self.onmessage = ({ data: { id, message, wasm } }: MessageEvent<Question>): void => {
  if (wasm) engine = new WebAssembly.Instance(new WebAssembly.Module(wasm), { env }).exports as unknown as Exports;
  currentId = id;
  const bytes = new TextEncoder().encode(message);
  const pointer = engine.inbox(bytes.length);
  new Uint8Array(engine.memory.buffer).set(bytes, pointer);
  engine.ask();
};
