// Turns SVG into pixels with resvg's wasm. As in `arcade render`, letters are in DejaVu Sans Bold, so that they look the
// same on every machine, and what that font lacks comes from the computer's own.

import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import type { GifHost } from "../../../web/figure/service.ts";
import { escapeHtml } from "../blog/html.ts";
import { systemFonts } from "./system-fonts.ts";
import { note } from "./terminal.ts";

type Font = Uint8Array;
type Image = ReturnType<InstanceType<typeof Resvg>["render"]>;

const ANCHORS = { left: "start", centre: "middle", right: "end" };
/** No font has this character, so it shows what a font draws for one that it lacks. */
const NO_CHARACTER = "\u{10fffd}";
/** A file of these holds the Japanese forms of the characters first, so the Chinese ones have to be named. */
const CHINESE_FAMILIES = "Noto Sans CJK SC, Source Han Sans SC, DejaVu Sans";
const TEXT_ELEMENT = /<text([^>]*)>([^<]*)/g;

const packaged = (name: string): Buffer<ArrayBuffer> => readFileSync(new URL(`../lib/${name}`, import.meta.url));

const svgOf = (width: number, height: number, body: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`;

function withResvg<Result>(svg: string, fonts: Font[], use: (resvg: InstanceType<typeof Resvg>) => Result): Result {
  const resvg = new Resvg(svg, { font: { fontBuffers: fonts } });
  try {
    return use(resvg);
  } finally {
    resvg.free();
  }
}

/** Asking resvg itself also rules out a font that has the character in a form that it cannot draw, such as a bitmap. */
function draws(font: Font, character: string): boolean {
  const [outline, lacking] = [character, NO_CHARACTER].map((text) =>
    withResvg(svgOf(20, 20, `<text y="15">${text}</text>`), [font], String),
  );
  return outline !== lacking && Boolean(outline?.includes("<path"));
}

export class Rasteriser {
  readonly #ownFont: Font = packaged("DejaVuSans-Bold.ttf");
  /** These fonts have served so far. */
  readonly #fonts = [this.#ownFont];
  readonly #fontsByCharacter = new Map<string, Font | undefined>();

  static async open(): Promise<Rasteriser> {
    await initWasm(packaged("resvg.wasm"));
    return new Rasteriser();
  }

  #search(character: string): Font | undefined {
    for (const path of systemFonts()) {
      const font = readFont(path);
      if (!font || !draws(font, character)) continue;
      this.#fonts.push(font);
      return font;
    }
    if (/\p{L}/u.test(character)) {
      throw new Error(
        `No font of this computer has "${character}". Install one that does, such as Noto Sans CJK for Chinese, or draw an SVG.`,
      );
    }
    note(`No font of this computer can draw "${character}", so it is left out.`);
    return undefined;
  }

  #fontOf(character: string): Font | undefined {
    if (!this.#fontsByCharacter.has(character)) {
      const known = this.#fonts.find((font) => draws(font, character));
      this.#fontsByCharacter.set(character, known ?? this.#search(character));
    }
    return this.#fontsByCharacter.get(character);
  }

  #render(svg: string, take: (image: Image) => Uint8Array): Uint8Array {
    // resvg copies each font that it is given, so it gets only those that these words need.
    const fonts = new Set([this.#ownFont]);
    const drawable = svg.replace(TEXT_ELEMENT, (_, attributes: string, words: string) => {
      const kept = words.replace(/\p{DI}/gu, "").replace(/[^\p{ASCII}\s]/gu, (character) => {
        const font = this.#fontOf(character);
        if (font) fonts.add(font);
        return font ? character : "";
      });
      const family = /\p{sc=Han}/u.test(kept) ? ` font-family="${CHINESE_FAMILIES}"` : "";
      // resvg gives up on a second font if the first joins letters, as in "fi". This character keeps them apart.
      const unjoined = /\P{ASCII}/u.test(kept) ? kept.replace(/f(?=[fil])/g, "f\u200c") : kept;
      return `<text${attributes}${family}>${unjoined}`;
    });
    const image = withResvg(drawable, [...fonts], (resvg) => resvg.render());
    try {
      return take(image);
    } finally {
      image.free();
    }
  }

  png(svg: string): Uint8Array {
    return this.#render(svg, (image) => image.asPng());
  }

  readonly typeset: GifHost["typeset"] = ({ line, colour, width, height }) => {
    const fitting = line.fittedWidth ? `textLength="${line.fittedWidth}" lengthAdjust="spacingAndGlyphs"` : "";
    const place = `x="${line.x}" y="${line.y}" text-anchor="${ANCHORS[line.align]}" dominant-baseline="central"`;
    const look = `font-size="${line.size}" font-weight="${line.weight}" letter-spacing="${line.spacing}" fill="${colour}"`;
    const words = escapeHtml(line.words.replace(/[\p{Cc}\ufffe\uffff]/gu, " "));
    const text = `<text ${place} ${look} ${fitting} xml:space="preserve">${words}</text>`;
    return withoutPremultiplying(this.#render(svgOf(width, height, text), (image) => image.pixels));
  };
}

/** A font that cannot be read, such as a broken link, is passed over. */
function readFont(path: string): Font | undefined {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

function withoutPremultiplying(pixels: Uint8Array): Uint8Array {
  return pixels.map((value, index) => (value && index % 4 < 3 ? (value * 255) / (pixels[index | 3] ?? 255) : value));
}
