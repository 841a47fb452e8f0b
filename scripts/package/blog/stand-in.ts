// What an element shows before its script has run, and in a feed. It takes the room that `web/styles/element.css` and
// `web/styles/viewer.css` give the live one, so that nothing shifts.

import { parameter } from "../../../web/parameter.ts";
import { diagramStyle, widest } from "../../../web/viewer/size.ts";
import type { OpenFigure } from "../drawing.ts";
import { escapeHtml, inert } from "./html.ts";

/** These are the heights of the row of arrows and of a row of variations or of knobs. */
const [STEPS_HEIGHT, LINES_HEIGHT] = [50, 44];
const PARAGRAPH = "max-width:38em;margin:0 auto;white-space:pre-line;overflow-wrap:anywhere";

/** These are CSS lengths. */
export interface Size {
  width: string | undefined;
  height: string | undefined;
}

const div = (style: string, content = "", attributes = ""): string =>
  `<div${attributes} style="${style}">${content}</div>`;

/** The picture's own attributes keep it in bounds where a feed or a policy drops its style. */
function picture(poster: string, style: string): string {
  const sizing = `display:block;width:100%;height:auto;margin:auto;${style}`;
  return inert(poster).replace("<svg", `<svg role="img" style="${sizing}"`);
}

function words({ figure: { caption, longestComment }, moment: { comment } }: OpenFigure): string {
  if (!caption && !longestComment) return "";
  const stacked = `${PARAGRAPH};grid-area:1/1`;
  // Where styles are dropped, the attribute keeps this hidden.
  const room = div(`${stacked};display:block!important;visibility:hidden`, escapeHtml(longestComment), " hidden");
  const comments = div(stacked, escapeHtml(comment)) + (comment === longestComment ? "" : room);
  const title = caption && div(`${PARAGRAPH};font-weight:700`, escapeHtml(caption));
  return div("padding-top:4px", title + div("display:grid;max-height:10em;overflow:auto", comments));
}

/** Gives the stand-in of a figure. */
export function figureStandIn(opened: OpenFigure, poster: string, { width, height }: Size): string {
  const { figure, link, exploration } = opened;
  const rows = exploration?.knobs.length ?? Math.min(1, figure.sidelines.length);
  const buttons = div(`height:${figure.controls === "none" ? 0 : STEPS_HEIGHT + rows * LINES_HEIGHT}px`);
  const theme = parameter(link, "theme").replace("auto", "light dark");
  const style = [
    "box-sizing:border-box;margin:auto;text-align:center;text-indent:0;font-size:.92em;line-height:1.45",
    width && `max-width:${width}`,
    height &&
      `height:${height};display:grid;grid-template-rows:minmax(0,auto) max-content max-content;align-content:center`,
    (theme || parameter(link, "background")) && "padding:12px;border-radius:12px",
    theme && `color-scheme:${theme};background:Canvas;color:CanvasText`,
  ];
  const bounds = diagramStyle(figure, width ? "100%" : `${widest(figure)}px`);
  const diagram = picture(poster, bounds + (height ? ";max-height:100%" : ""));
  const below = exploration ? words(opened) + buttons : buttons + words(opened);
  return div(style.filter(Boolean).join(";"), diagram + below, ' slot="poster"');
}

/** Gives the stand-in of a game. `content` is the markup of a link to it. */
export function gameStandIn(game: string, content: string, { width = "100%", height }: Size): string {
  const usual = game === "runner" ? "360px" : "min(560px,85svh)";
  const room = `width:${width};max-width:100%;height:${height ?? usual};min-height:300px`;
  return div(
    `${room};display:flex;flex-direction:column;justify-content:center;text-align:center`,
    content,
    ' slot="poster"',
  );
}
