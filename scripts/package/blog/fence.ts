// A fenced block as HTML. Every plugin reads its fences here.

import type { DrawnFigure } from "../../../web/embed/drawn-steps.ts";
import { fenceOptions, splitFence } from "../../../web/fence-options.ts";
import { linkOf, NO_FIGURE, nameOf, type OpenFigure, openFigure } from "../drawing.ts";
import type { FigureOptions } from "../figure.ts";
import { attributes, escapeHtml } from "./html.ts";
import { figureStandIn, gameStandIn, type Size } from "./stand-in.ts";

export interface Fence {
  /** This is all that follows the opening backticks, such as `gomoku at=3`. */
  info: string;
  content: string;
  /** The file and the line, which counts from 1, are named if the block is faulty. */
  file?: string | undefined;
  line?: number | undefined;
}

export interface FenceSettings {
  /** This is the address of the arcade's folder, with a slash at its end. */
  base: string;
  /** These options and URL parameters apply to every block. */
  defaults?: FigureOptions | undefined;
  /** A figure is described to a screen reader in this language, unless its block names one. */
  language?: string | undefined;
}

/** Gives the game that a fence's language names, if it names one. */
export const gameOf = (info: string): string | undefined =>
  GAMES.find((game) => game === info.trim().split(/[\s{]/)[0]?.toLowerCase());

function length(name: string, value: FigureOptions[string]): string | undefined {
  const [whole, unit] = `${value}`.match(/^[\d.]+([a-z%]*)$/) ?? [];
  if (value === undefined || whole) return whole && (unit ? whole : `${whole}px`);
  throw new Error(`“${name}” cannot be “${value}”. It accepts pixels or a CSS length.`);
}

/** Comments are written out, since the steps have them too and gzip then states them once. A browser escapes them again. */
function readable(link: string): string {
  const plain = (escaped: string): string => decodeURIComponent(escaped).replace(/[%&+#=\p{Cc}]/gu, encodeURIComponent);
  return link.replace(/#.*/, (fragment) => fragment.replace(/\+(?!$)/g, " ").replace(/(%[\dA-F]{2})+/g, plain));
}

/** A site's own skin is not at hand here, so its figure is left to the reader's browser. */
function openUnlessSkinned(link: string, language: string | undefined): OpenFigure | undefined {
  try {
    return openFigure(link, language);
  } catch (cause) {
    if ((cause as { wanted?: string }).wanted) return undefined;
    throw cause;
  }
}

function elementOf(game: string, { info, content }: Fence, { base, defaults, language }: FenceSettings): string {
  const [firstLine, text] = splitFence(content);
  const { width, height, ...parameters }: FigureOptions = {
    ...defaults,
    ...fenceOptions(info.trim().slice(game.length)),
    ...fenceOptions(firstLine),
    game,
  };
  const size: Size = { width: length("width", width), height: length("height", height) };
  const link = linkOf(text.trim() || `?game=${game}`, parameters);
  if (!link) throw new Error(NO_FIGURE);
  const element = (standIn: string, steps?: string): string =>
    `<pocket-arcade${attributes({ src: readable(link), ...size, "data-steps": steps })}>${standIn}</pocket-arcade>`;

  const opened = openUnlessSkinned(link, language);
  if (!opened) {
    const name = escapeHtml(nameOf(game, link, language));
    return element(gameStandIn(game, `<a${attributes({ href: `${base}index.html${link}` })}>${name}</a>`, size));
  }
  const { poster, steps } = opened.service.drawAhead();
  const drawn: DrawnFigure | null = steps && {
    facts: opened.figure,
    lang: opened.lang,
    exploration: opened.exploration,
    ...steps,
  };
  // Empty steps still tell the element that its stand-in has the figure's size.
  return element(figureStandIn(opened, poster, size), drawn ? JSON.stringify(drawn) : "");
}

/** Gives nothing for a block of another language. The HTML is one line, and holds nothing that a template reads. */
export function renderFence(fence: Fence, settings: FenceSettings): string | undefined {
  const game = gameOf(fence.info);
  if (!game) return undefined;
  try {
    return `<figure class="pocket-arcade" style="display:block;margin-inline:0">${elementOf(game, fence, settings)}</figure>`;
  } catch (cause) {
    const place = [fence.file && ` in ${fence.file}`, fence.line && ` at line ${fence.line}`].filter(Boolean).join("");
    throw new Error(`The ${game} block${place}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}

export const scriptTag = (base: string): string => `<script${attributes({ src: `${base}embed.js` })} defer></script>`;
