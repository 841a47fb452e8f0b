// `pocket-arcade/figure` draws a diagram at build time, with no browser and no Rust.

import { drawFigure } from "./drawing.ts";

export interface FigureOptions {
  /** The figure shows this step. */
  at?: number | "end" | undefined;
  /** The width is in pixels, from 100 to 4,000. The default is the diagram's own. */
  width?: number | string | undefined;
  theme?: "light" | "dark" | undefined;
  caption?: string | undefined;
  /** Any other URL parameter of the arcade may be given too. */
  [parameter: string]: string | number | undefined;
}

/**
 * Gives the SVG of a link, a record, a fumen or a Gomoku file. It rejects with the reason if the text is none of them.
 */
export async function figure(textOrLink: string, options: FigureOptions = {}): Promise<string> {
  return drawFigure(textOrLink, options).text;
}
