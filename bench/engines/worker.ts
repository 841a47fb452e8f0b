// An engine's wasm is asked here as its Worker asks it.

interface Exports {
  memory: WebAssembly.Memory;
  inbox(length: number): number;
  ask(): void;
}

export interface Engine {
  ask(question: string): { answer: string; milliseconds: number };
  memoryBytes(): number;
}

/** A measurement has the same searches, run by both builds. */
export interface Measurement {
  /** Speeds are in nodes a second. */
  native: number;
  wasm: number;
  /** `starts` holds the milliseconds that each new instance took over a question that needs no search. */
  starts: number[];
  memoryBytes: number;
}

export function startEngine(module: WebAssembly.Module): Engine {
  let answer = "";
  const reply = (at: number, length: number): void => {
    answer = Buffer.from(engine.memory.buffer, at, length).toString();
  };
  const env = { now: (): number => performance.now(), reply };
  const engine = new WebAssembly.Instance(module, { env }).exports as unknown as Exports;
  return {
    ask(question) {
      const started = performance.now();
      const at = engine.inbox(question.length);
      Buffer.from(engine.memory.buffer, at).write(question);
      engine.ask();
      return { answer, milliseconds: performance.now() - started };
    },
    memoryBytes: () => engine.memory.buffer.byteLength,
  };
}
