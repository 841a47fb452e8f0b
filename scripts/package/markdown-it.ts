// With `pocket-arcade/markdown-it` a fenced block becomes an SVG, and the live figure where scripts run.

import { type Drawing, drawFigure } from "./drawing.ts";
import { fenceOptions } from "./fence-options.ts";
import type { FigureOptions } from "./figure.ts";

export interface ArcadeOptions {
  /** `base` is the folder that `pocket-arcade export` filled, as an address of the site. The default is `/arcade/`. */
  base?: string;
  /** These options and URL parameters apply to every figure. */
  defaults?: FigureOptions;
}

interface Token {
  type: string;
  info: string;
  content: string;
  map: [number, number] | null;
}

/** Only this part of markdown-it is used, so the package needs none of its own. */
export interface MarkdownIt {
  utils: { escapeHtml(text: string): string };
  renderer: { rules: { fence?(tokens: Token[], index: number, ...rest: unknown[]): string } };
}

/** The buttons take this much room under the diagram of a live figure. */
const BUTTONS_HEIGHT = 64;
/** Play takes over in the same room. */
const LEAST_HEIGHT = 360;

const gameOf = ({ type, info }: Token): string | undefined =>
  GAMES.find((game) => type === "fence" && game === info.trim().split(/\s/)[0]?.toLowerCase());

/** Also gives the height that the author has asked for. */
function drawingOf(token: Token, game: string, defaults?: FigureOptions): [Drawing, FigureOptions["height"]] {
  try {
    const { height, ...options }: FigureOptions = { ...defaults, ...fenceOptions(token.info), game };
    return [drawFigure(token.content, options), height];
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : cause;
    throw new Error(`The ${game} block at line ${(token.map?.[0] ?? 0) + 1}: ${reason}`, { cause });
  }
}

export default function arcade(markdown: MarkdownIt, { base = "/arcade/", defaults }: ArcadeOptions = {}): void {
  const { rules } = markdown.renderer;
  const otherFence = rules.fence;
  const address = (path: string): string => markdown.utils.escapeHtml(base.replace(/\/?$/, "/") + path);

  rules.fence = (tokens, index, ...rest): string => {
    const token = tokens[index];
    const game = token && gameOf(token);
    if (!game) return otherFence?.(tokens, index, ...rest) ?? "";
    const [drawing, height] = drawingOf(token, game, defaults);
    const svg = drawing.text.replace("<svg", '<svg slot="poster" role="img" style="max-width:100%;height:auto"');
    const room = markdown.utils.escapeHtml(`${height ?? Math.max(drawing.height + BUTTONS_HEIGHT, LEAST_HEIGHT)}`);
    const script = tokens.findIndex(gameOf) === index ? `<script src="${address("embed.js")}" defer></script>\n` : "";
    const element = `<pocket-arcade src="${address(`index.html${drawing.link}`)}" height="${room}">${svg}</pocket-arcade>`;
    return `${script}<figure class="pocket-arcade" style="margin-inline:0;text-align:center">${element}</figure>\n`;
  };
}
