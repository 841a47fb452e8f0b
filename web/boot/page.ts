// What the loader hands to the host. The two are separate bundles, so that a poster needs only the first.

import type { Answer, Text } from "../protocol.ts";
import type { Storage } from "./storage.ts";

export interface Host {
  /** Carries out a command of the embedding page. */
  command(command: string): Answer;
}

export interface Page {
  framed: boolean;
  storage: Storage;
  languages: Record<string, string>;
  posters: Record<string, string>;
  /** The address within the arcade, `?query#fragment`. Some frames may not write their own. */
  link: string;
  translate(text: Text): string;
  /** Applies theme, colours and language from the address and the player's preferences. */
  applyLook(): Promise<void>;
  asset(name: string): Promise<Response>;
  /** A URL that a Worker can be started from. */
  workerUrl(): Promise<string>;
  post(message: object): void;
  /** Replaces everything with a message and a retry, which starts again from `record`. */
  fail(cause: unknown): void;
  /** Starts the wasm afresh, and carries the game over. */
  restart(record: string | undefined): void;
}

export interface Launch {
  page: Page;
  module: WebAssembly.Module;
  record: string | undefined;
  /** Ends this run's listeners and timers. */
  signal: AbortSignal;
}

export type Run = (launch: Launch) => Promise<Host>;

/** How a build gets its parts: from files beside the page, or from within it. */
export interface Source {
  asset(name: string): Promise<Response>;
  host(): Promise<Run>;
  workerUrl(): Promise<string>;
}
