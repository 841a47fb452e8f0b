// One instance of the page's wasm on one canvas. `src/page/bridge.rs` is the other side.

import type { Explained } from "../boot/failure.ts";
import type { Storage } from "../boot/storage.ts";
import { encodeJson } from "../json.ts";
import type { Effect, Message, Page, StorageRequest } from "../protocol.ts";
import { type GlExports, glImports } from "./gl.ts";

interface Exports extends GlExports {
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
  arcade_inbox(length: number): number;
  arcade_send(): void;
  arcade_frame(now: number, time: number): boolean;
}

export interface Wasm {
  send(message: Page | Message): Effect[];
  frame(now: number): Effect[];
  draw(): void;
}

const IN_MOTION: Effect[] = [{ type: "draw" }, { type: "wake", value: 0 }];

const decoder = new TextDecoder();

function store(storage: Storage, request: StorageRequest): unknown {
  switch (request.type) {
    case "get":
      return storage.get(request.value.key);
    case "set":
      return storage.set(request.value.key, request.value.value);
    case "remove":
      return storage.remove(request.value.key);
    case "keys":
      return storage.keys(request.value.prefix);
  }
}

export async function instantiate(
  module: WebAssembly.Module,
  canvas: HTMLCanvasElement,
  storage: Storage,
  signal: AbortSignal,
): Promise<Wasm> {
  // Opaque, or the page would show through translucent shapes.
  const context = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!context) throw { text: ["boot.no_webgl"] } satisfies Explained;
  // A browser has few contexts, and would count this one until it is collected.
  signal.addEventListener("abort", () => context.getExtension("WEBGL_lose_context")?.loseContext());

  const read = (pointer: number, length: number): string =>
    decoder.decode(new Uint8Array(exports.memory.buffer, pointer, length));
  const write = (value: unknown): void => {
    const bytes = encodeJson(value);
    const pointer = exports.arcade_inbox(bytes.length);
    new Uint8Array(exports.memory.buffer).set(bytes, pointer);
  };
  let effects: Effect[] = [];
  const env: WebAssembly.ModuleImports = {
    ...glImports(module, context, () => exports),
    arcade_effects(pointer: number, length: number): void {
      effects = JSON.parse(read(pointer, length));
    },
    arcade_storage(pointer: number, length: number): void {
      write(store(storage, JSON.parse(read(pointer, length))) ?? null);
    },
    arcade_panic(pointer: number, length: number): never {
      throw new Error(read(pointer, length));
    },
  };
  const instance = await WebAssembly.instantiate(module, { env });
  const exports = instance.exports as unknown as Exports;
  exports.main();

  let [width, height] = [0, 0];
  return {
    send(message: Page | Message): Effect[] {
      write(message);
      exports.arcade_send();
      return effects;
    },
    frame: (now) => (exports.arcade_frame(now, Date.now()) ? IN_MOTION : effects),
    draw(): void {
      if (context.isContextLost()) return;
      if (width !== canvas.width || height !== canvas.height) {
        ({ width, height } = canvas);
        exports.resize(width, height);
      }
      exports.frame();
    },
  };
}
