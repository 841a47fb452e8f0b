// What the loader hands to the host. The two are separate bundles, so that a poster needs only the first.

import type { Answer, Carried, HandOver, Moment, PageCommand, PictureFormat, SiteFile, Text } from "../protocol.ts";
import type { Strings } from "../translate.ts";
import type { Exploring } from "../viewer/exploring.ts";
import type { Stepping } from "../viewer/viewer.ts";
import type { Storage } from "./storage.ts";

export interface Host {
  /** Carries out a command of the embedding page. It gives nothing if the wasm is stopped before it has answered. */
  command(command: PageCommand): Promise<Answer | undefined>;
}

export interface Page {
  framed: boolean;
  /** It shows one game that it names itself, whatever its address, as the 404 page does. */
  isPinned: boolean;
  storage: Storage;
  languages: [code: string, name: string][];
  posters: Record<string, string>;
  /** The address within the arcade, `?query#fragment`. Some iframes may not write their own. */
  link: string;
  /** The address of the figure that Play was pressed on, at the step that it showed. Empty if there was none. */
  figureLink: string;
  translate(text: Text): string;
  /** A page with one game has only that game's words until then. */
  fetchAllWords(): Promise<void>;
  picture(order: PictureOrder): Promise<Blob>;
  /** Applies theme, colours and language from the address and the player's preferences. */
  applyLook(): Promise<void>;
  asset(name: string, signal?: AbortSignal): Promise<Response>;
  /** A URL that the Worker of the engines and the reader can be started from. */
  workerUrl(): Promise<string>;
  post(message: object): void;
  /** Replaces everything with a message and a retry. */
  fail(cause: unknown): void;
  /** Downloads and compiles the whole arcade, and leaves the page as it is. */
  fetchArcade(): Promise<void>;
  /** Goes on in the whole arcade. */
  handOver(arrival: HandOver): void;
  /** Goes on in a new instance of the same wasm, on a new canvas. */
  relaunch(carried: Carried | null): void;
  /** Loads the page as the site has it now, and goes on with the game there. */
  reload(): Promise<void>;
  showFigure(): void;
}

export interface PictureOrder {
  link: string;
  format: PictureFormat;
  width?: number;
  /** A GIF runs `from` one step `to` another. */
  from?: number;
  to?: number | null | undefined;
  /** The share runs from 0 to 1. */
  onProgress?(share: number): void;
}

export interface Figure {
  moment(): Moment;
  go(command: Stepping): void;
  exploring: Exploring | undefined;
  close(): void;
}

export interface FigureParts {
  module: WebAssembly.Module;
  translate(text: Text): string;
  /** These are the files of the site that the figure needs. */
  files: SiteFile[];
}

/** What a Worker needs to run the figure's wasm. */
export interface GifParts {
  workerUrl: string;
  wasm: WebAssembly.Module | ArrayBuffer;
  strings: Strings;
  files: SiteFile[];
}

/** What the bundle of `web/figure` does. */
export interface FigureTools {
  show(page: Page, parts: FigureParts, play: () => void): Figure | undefined;
  read(parts: FigureParts, text: string, parameters: [string, string][]): string | undefined;
  /** Reads a file that is no plain text. */
  textOfBase64(base64: string, page: Page): Promise<string>;
  /** Draws an SVG or a PNG. */
  picture(parts: FigureParts, order: PictureOrder): Promise<Blob>;
  gif(parts: GifParts, order: PictureOrder): Promise<Blob>;
  fetchFile(path: string, page: Page): Promise<SiteFile>;
}

/** How the player came to the address. */
export type Arrival = Pick<HandOver, "revisit"> & Partial<HandOver>;

export interface Launch {
  page: Page;
  module: WebAssembly.Module;
  arrival: Arrival;
  /** Ends this run's listeners and timers. */
  signal: AbortSignal;
}

export type Run = (launch: Launch) => Promise<Host>;

/** How a build gets its parts: from files beside the page, or from within it. */
export interface Source {
  asset(name: string, signal?: AbortSignal): Promise<Response>;
  host(): Promise<Run>;
  /** Adds the style sheet that only the whole arcade needs. It must follow that of `host`. */
  homeStyle(): Promise<unknown>;
  figureTools(): Promise<FigureTools>;
  workerUrl(script: "worker.js" | "gif-worker.js"): Promise<string>;
  /** Whether the wasm with every game is at hand, so that nothing is saved by fetching one game alone. */
  hasAllGames(): boolean;
}
