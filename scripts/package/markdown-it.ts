// With `pocket-arcade/markdown-it` a fenced block becomes a figure, or a game.

import { gameOf, renderFence, scriptTag } from "./fence.ts";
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
  renderer: { rules: { fence?(tokens: Token[], index: number, ...rest: unknown[]): string } };
}

export default function arcade(markdown: MarkdownIt, { base = "/arcade/", defaults }: ArcadeOptions = {}): void {
  const { rules } = markdown.renderer;
  const otherFence = rules.fence;
  const settings = { base: base.replace(/\/?$/, "/"), defaults };

  rules.fence = (tokens, index, ...rest): string => {
    const token = tokens[index];
    const html = token && renderFence({ ...token, line: (token.map?.[0] ?? 0) + 1 }, settings);
    if (!html) return otherFence?.(tokens, index, ...rest) ?? "";
    const isFirst = tokens.findIndex(({ type, info }) => type === "fence" && gameOf(info)) === index;
    return `${isFirst ? `${scriptTag(settings.base)}\n` : ""}${html}\n`;
  };
}
