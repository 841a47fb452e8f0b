// One instance of the figure's wasm, in a browser or in Node. `src/bin/figure` is the other side.

import { parameter } from "../parameter.ts";
import type { Colours, FigureReply, GifRequest, Moment, Place, SiteFile, Text } from "../protocol.ts";
import type { Explored, Poke } from "../viewer/exploring.ts";

interface Exports {
  memory: WebAssembly.Memory;
  inbox(length: number): number;
  figure_go(variation: number, at: number): void;
  figure_draw(width: number, height: number, ratio: number): void;
  figure_attach(): void;
  // A game's figure has these two, and its explorables have the next three.
  figure_read(): void;
  figure_open(time: number): void;
  explorable_open(time: number): void;
  explorable_input(): void;
  explorable_gesture(across: number, down: number): void;
  // The wasm with every game has all, and it alone has the rest.
  picture_svg(isDark: boolean): void;
  picture_steps(): void;
  picture_gif(isDark: boolean, from: number, to: number): void;
}

type Replies = { [Case in FigureReply as Case["type"]]: Case extends { value: infer Value } ? Value : undefined };
export type Reply<Kind extends keyof Replies> = Replies[Kind];
export type Opened = Reply<"opened"> & Partial<Explored>;

export interface GifOptions {
  width: number | undefined;
  isDark: boolean;
  from: number | undefined;
  to: number | null | undefined;
}

/** What the wasm needs of its host while it writes a GIF. */
export interface GifHost {
  /** Gives the RGBA bytes of an image with these words on it. */
  typeset(request: Extract<GifRequest, { type: "typeset" }>["value"]): ArrayLike<number>;
  progress(percent: number): void;
  write(part: Uint8Array<ArrayBuffer>): void;
}

const LAST_STEP = 2 ** 32 - 1;

export class FigureService {
  readonly #exports: Exports;
  readonly #translate: (text: Text) => string;
  readonly #hasFailedDownload: boolean;
  #reply: Uint8Array<ArrayBuffer> = new Uint8Array();
  #gifHost: GifHost | undefined;

  constructor(module: WebAssembly.Module, translate: (text: Text) => string, files: SiteFile[] = []) {
    const bytes = (pointer: number, length: number): Uint8Array<ArrayBuffer> =>
      new Uint8Array(this.#exports.memory.buffer, pointer, length).slice();
    const env = {
      reply: (pointer: number, length: number): void => {
        this.#reply = bytes(pointer, length);
      },
      translate: (pointer: number, length: number): void =>
        this.#write(new TextEncoder().encode(translate(parse(bytes(pointer, length))))),
      gif_request: (pointer: number, length: number): void => {
        const request: GifRequest = parse(bytes(pointer, length));
        if (request.type === "progress") this.#gifHost?.progress(request.value.percent);
        else this.#write(this.#gifHost?.typeset(request.value) ?? []);
      },
      gif_part: (pointer: number, length: number): void => this.#gifHost?.write(bytes(pointer, length)),
    };
    this.#exports = new WebAssembly.Instance(module, { env }).exports as unknown as Exports;
    this.#translate = translate;
    this.#hasFailedDownload = files.some(({ failure }) => failure);
    for (const file of files) this.attach(file);
  }

  /** Hands over the file that `open` has asked for. */
  attach(file: SiteFile): void {
    this.#ask([file.path, file.base64, file.failure ?? []].flat().join("\n"), this.#exports.figure_attach);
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
    if (reply.type === "wants") throw refusal(reply.value.reason, reply.value.path);
    return ("value" in reply ? reply.value : undefined) as Reply<Kind>;
  }

  /** The link that opens a link, a record or a file. Nothing, for any other text. */
  read(text: string, parameters: [string, string][] = []): string | undefined {
    return this.#ask<"link" | "nothing">(`${new URLSearchParams(parameters)}\n${text}`, this.#exports.figure_read);
  }

  /** Gives nothing for a link that holds no figure. */
  open(link: string): Opened | undefined {
    const open = parameter(link, "explain") ? this.#exports.explorable_open : this.#exports.figure_open;
    return this.#ask<"opened" | "explored" | "nothing">(link, () => open(Date.now()));
  }

  poke(poke: Poke): Explored | undefined {
    if ("input" in poke) return this.#ask<"explored">(poke.input, this.#exports.explorable_input);
    const { gesture, across, down } = poke;
    return this.#ask<"explored" | "nothing">(gesture, () => this.#exports.explorable_gesture(across, down));
  }

  go({ variation, at }: Place): Moment {
    return this.#ask<"moment">("", () => this.#exports.figure_go(variation, at));
  }

  /** The diagram alone, as SVG that is as large as fits. Without colours it takes those of the text around it. */
  draw(width: number, height: number, ratio: number, colours?: Colours): string {
    const names = ["paper", "panel", "line", "ink", "muted", "accent"] as const;
    const palette = colours ? names.map((name) => colours[name]).join() : "";
    return this.#ask<"svg">(palette, () => this.#exports.figure_draw(width, height, ratio)).text;
  }

  /** Draws the diagram with its words. */
  picture(width: number | string | undefined, isDark: boolean): Reply<"svg"> {
    return this.#ask<"svg">(`${width ?? ""}`, () => this.#exports.picture_svg(isDark));
  }

  /** Draws the figure for an article. */
  drawAhead(): Reply<"drawn"> {
    return this.#ask<"drawn">("", this.#exports.picture_steps);
  }

  /** This takes seconds, so a page calls it in a Worker. */
  gif({ width, isDark, from = 0, to }: GifOptions, host: GifHost): void {
    this.#gifHost = host;
    this.#ask<"nothing">(`${width ?? ""}`, () => this.#exports.picture_gif(isDark, from, to ?? LAST_STEP));
  }
}

function parse<Value>(json: Uint8Array): Value {
  return JSON.parse(new TextDecoder().decode(json));
}
