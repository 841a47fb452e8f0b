// How large a diagram stands in an article.

import type { FigureFacts } from "../protocol.ts";

/** A small diagram grows by this much where the column has room, but not to more than this many pixels of height. */
const [GROWTH, TALLEST] = [1.25, 480];

/** Gives the diagram's style. With a known shape, a browser need not lay out one that is out of sight. */
export const diagramStyle = ({ width, height }: FigureFacts, limit: string): string =>
  `max-width:${limit};aspect-ratio:${width}/${height};content-visibility:auto`;

/** Gives the diagram's width in a wide column, in pixels. */
export const widest = ({ width, height }: FigureFacts): number =>
  Math.round(width * Math.max(1, Math.min(GROWTH, TALLEST / height)));
