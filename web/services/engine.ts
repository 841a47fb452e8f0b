// A game's engine runs in a Worker, and is fetched when first needed. A search cannot be interrupted. The next question
// waits for it, since what it has learnt stays in the Worker, and only a hang-up ends that.

import type { Page } from "../boot/page.ts";
import type { Send } from "../host/send.ts";
import { watchForDeploy } from "./deploys.ts";

export interface Question {
  id: number;
  /** The reader of files takes bytes. */
  text: string | ArrayBuffer;
  /** The wasm is sent once. It goes as bytes, since a sandboxed iframe cannot pass a compiled module to its Worker. */
  wasm?: ArrayBuffer | undefined;
}

/** A Worker first sends a reply without text, to say that it runs. */
export interface Reply {
  id: number;
  text?: string;
  /** The reader of files sends these fields. A refusal is a `Text` in JSON. */
  percent?: number;
  refusal?: string;
}

export interface Engine {
  /** Drops the answer to the question under way. */
  ask(game: string, text: string): void;
  close(): void;
}

/**
 * The download and the Worker's start together may take this long. The slowest mobile network needs about half of it.
 */
const START_MS = 20_000;

const wasmOf = (game: string): string => `${game}-engine.wasm`;

const fetched = new Map<string, [wasm: ArrayBuffer, workerUrl: string]>();

async function fetchParts(page: Page, game: string): Promise<[ArrayBuffer, string]> {
  const name = wasmOf(game);
  const download = async (): Promise<ArrayBuffer> =>
    (await page.asset(name, AbortSignal.timeout(START_MS))).arrayBuffer();
  const parts = fetched.get(game) ?? (await Promise.all([download(), page.workerUrl()]));
  // Only a sound download is kept, so that trying again fetches it again.
  if (!WebAssembly.validate(parts[0])) throw new Error(`${name} is not WebAssembly that this browser can run`);
  fetched.set(game, parts);
  return parts;
}

export function openEngine(page: Page, send: Send): Engine {
  let worker: Worker | undefined;
  let latest = 0;
  let isBusy = false;
  let waiting: Question | undefined;
  let deadline = 0;
  const deploy = watchForDeploy(page);

  function close(): void {
    worker?.terminate();
    clearTimeout(deadline);
    [worker, isBusy, waiting] = [undefined, false, undefined];
    latest++;
  }

  function fail(game: string, cause: unknown): void {
    close();
    deploy.failed(wasmOf(game), "worker.js");
    send({ service_failed: { service: "engine", cause: cause instanceof Error ? cause.message : String(cause) } });
  }

  function spawn(game: string, url: string): Worker {
    const spawned = new Worker(url);
    spawned.onmessage = ({ data: { id, text } }: MessageEvent<Reply>): void => {
      if (worker !== spawned) return;
      clearTimeout(deadline);
      deploy.started();
      if (text === undefined) return;
      if (waiting) spawned.postMessage(waiting);
      [isBusy, waiting] = [Boolean(waiting), undefined];
      if (id === latest) send({ engine_answer: text });
    };
    spawned.onerror = (event): void => {
      event.preventDefault();
      if (worker === spawned) fail(game, event.message ?? "the Worker could not start (worker-src)");
    };
    return spawned;
  }

  async function start(game: string, question: Question): Promise<void> {
    deadline = window.setTimeout(fail, START_MS, game, `no engine after ${START_MS / 1000} s`);
    const [wasm, url] = await fetchParts(page, game);
    if (question.id !== latest) return;
    worker = spawn(game, url);
    worker.postMessage({ ...question, wasm } satisfies Question);
  }

  return {
    close,
    ask(game: string, text: string): void {
      if (!worker) close();
      const question: Question = { id: ++latest, text };
      if (!worker) start(game, question).catch((cause) => question.id === latest && fail(game, cause));
      else if (isBusy) waiting = question;
      else worker.postMessage(question);
      isBusy = true;
    },
  };
}
