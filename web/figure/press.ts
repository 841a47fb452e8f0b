// One instance of the figure's wasm, in a browser or in Node. `src/platform/figure.rs` is the other side.

import type { Colours, FigureReply, Film, Moment, SiteFile, Text } from "../protocol.ts";

interface Exports {
  memory: WebAssembly.Memory;
  inbox(length: number): number;
  figure_read(): void;
  figure_open(time: number): void;
  figure_seek(): void;
  figure_step(): void;
  figure_draw(width: number, height: number, ratio: number): void;
  // Only the wasm with every game has the rest.
  figure_attach(): void;
  figure_picture(isDark: boolean, isFilm: boolean): void;
  figure_film(from: number, to: number): void;
  gif_begin(width: number, height: number): void;
  gif_frame(centiseconds: number): void;
  gif_finish(): void;
}

export type Reply<Kind extends FigureReply["type"]> = Extract<FigureReply, { type: Kind }>;

const LAST_STEP = 2 ** 32 - 1;

export class Press {
  readonly #exports: Exports;
  readonly #translate: (text: Text) => string;
  readonly #hasFailedDownload: boolean;
  #reply: Uint8Array<ArrayBuffer> = new Uint8Array();

  constructor(module: WebAssembly.Module, translate: (text: Text) => string, file?: SiteFile) {
    const bytes = (pointer: number, length: number): Uint8Array<ArrayBuffer> =>
      new Uint8Array(this.#exports.memory.buffer, pointer, length).slice();
    const env = {
      reply: (pointer: number, length: number): void => {
        this.#reply = bytes(pointer, length);
      },
      translate: (pointer: number, length: number): void =>
        this.#write(new TextEncoder().encode(translate(parse(bytes(pointer, length))))),
    };
    this.#exports = new WebAssembly.Instance(module, { env }).exports as unknown as Exports;
    this.#translate = translate;
    this.#hasFailedDownload = Boolean(file?.failure);
    if (file) this.#ask(JSON.stringify(file), this.#exports.figure_attach);
  }

  #write(bytes: ArrayLike<number>): void {
    const pointer = this.#exports.inbox(bytes.length);
    new Uint8Array(this.#exports.memory.buffer).set(bytes, pointer);
  }

  /** A refusal is thrown, and is `Explained` as `boot/failure.ts` has it. The caller names the other replies. */
  #ask<Kind extends FigureReply["type"]>(text: string, call: () => void): Reply<Kind> {
    this.#write(new TextEncoder().encode(text));
    call();
    const reply: FigureReply = parse(this.#reply);
    const refusal = (text: Text, wanted?: string): Error =>
      Object.assign(new Error(this.#translate(text)), { text, wanted, isFinal: !this.#hasFailedDownload });
    if (reply.type === "error") throw refusal(reply.value);
    if (reply.type === "wants") throw refusal(reply.reason, reply.path);
    if (reply.type === "lacks") throw refusal(["record.newer"], "");
    return reply as Reply<Kind>;
  }

  /** The link that opens a link, a record or a file. Nothing, for any other text. */
  read(text: string, parameters: [string, string][] = []): string | undefined {
    const reply = this.#ask<"link" | "nothing">(
      `${new URLSearchParams(parameters)}\n${text}`,
      this.#exports.figure_read,
    );
    return reply.type === "link" ? reply.value : undefined;
  }

  /** Nothing, for a link that holds no figure. */
  open(link: string): Reply<"opened"> | undefined {
    const reply = this.#ask<"opened" | "nothing">(link, () => this.#exports.figure_open(Date.now()));
    return reply.type === "opened" ? reply : undefined;
  }

  seek(to: string): Moment {
    return this.#ask<"moment">(to, this.#exports.figure_seek).value;
  }

  step(by: string): Moment {
    return this.#ask<"moment">(by, this.#exports.figure_step).value;
  }

  /** The diagram alone, as SVG that is as large as fits. */
  draw(width: number, height: number, ratio: number, { paper, panel, line, ink, muted, accent }: Colours): string {
    const palette = [paper, panel, line, ink, muted, accent].join();
    return this.#ask<"svg">(palette, () => this.#exports.figure_draw(width, height, ratio)).text;
  }

  /** The diagram with its words. */
  picture(width: number | string | undefined, isDark: boolean, isFilm: boolean): Reply<"svg"> {
    return this.#ask<"svg">(`${width ?? ""}`, () => this.#exports.figure_picture(isDark, isFilm));
  }

  film(from: number = 0, to: number = LAST_STEP): Film {
    return this.#ask<"film">("", () => this.#exports.figure_film(from, to)).value;
  }

  beginGif(width: number, height: number, samples: ArrayLike<number>): void {
    this.#write(samples);
    this.#exports.gif_begin(width, height);
  }

  addFrame(pixels: ArrayLike<number>, centiseconds: number): void {
    this.#write(pixels);
    this.#exports.gif_frame(centiseconds);
  }

  finishGif(): Uint8Array<ArrayBuffer> {
    this.#reply = new Uint8Array();
    this.#exports.gif_finish();
    if (!this.#reply.length) throw new Error("the GIF could not be written");
    return this.#reply;
  }
}

function parse<Value>(json: Uint8Array): Value {
  return JSON.parse(new TextDecoder().decode(json));
}
