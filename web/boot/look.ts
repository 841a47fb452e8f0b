// Theme and colours. The poster needs them before the wasm, which later checks the same parameters.

import { chosenColour, type FrameNote, hex, isLight, luminance, type Rgb } from "../article-look.ts";
import { parameter } from "../parameter.ts";
import type { Colours } from "../protocol.ts";
import type { Storage } from "./storage.ts";

const NEW_COLOURS = "arcade-colours";

/** An iframe that is not the element's may have any name. */
export const isInElement: boolean = window.name.startsWith('{"look"');
export const note: FrameNote = isInElement ? JSON.parse(window.name) : {};

/** `rgb`, moved towards white or black until its luminance is within bounds. */
function bounded(rgb: Rgb, least: number, most: number): Rgb {
  let colour = rgb;
  while (luminance(colour) < least) colour = colour.map((value) => Math.min(255, value + 2));
  while (luminance(colour) > most) colour = colour.map((value) => Math.max(0, value - 2));
  return colour;
}

export function applyColours(link: string, storage: Storage): void {
  const root = document.documentElement;
  const [background, accent] = ["background", "accent"].map((name) => chosenColour(root, link, name));
  const { look } = note;
  const blended = root.dataset.shows === "figure" ? look : undefined;
  const isAroundDark = look ? isLight(look.ink) : matchMedia("(prefers-color-scheme: dark)").matches;
  // A figure belongs to its article, whatever the reader has chosen for the games.
  const theme = blended ? "" : parameter(link, "theme") || storage.get("preference:theme");
  const dark = background ? luminance(background) < 0.2 : theme === "dark" || (theme !== "light" && isAroundDark);
  root.dataset.theme = dark ? "dark" : "light";
  const set = (name: string, rgb: Rgb | undefined): void => root.style.setProperty(name, rgb ? hex(rgb) : "");
  // These bounds keep text at WCAG AA whatever colours an embedder picks.
  const readable = (rgb: Rgb): Rgb => (dark ? bounded(rgb, 0.34, 1) : bounded(rgb, 0, 0.125));
  set("--paper", background && (dark ? bounded(background, 0, 0.035) : bounded(background, 0.75, 1)));
  root.classList.toggle("blended", Boolean(blended));
  const wanted = accent ?? blended?.accent;
  set("--accent", wanted && readable(wanted));
  set("--ink", blended?.ink);
  Object.assign(root.style, blended?.font ?? { fontFamily: "", fontSize: "" });
  dispatchEvent(new Event(NEW_COLOURS));
}

export function onNewColours(listener: () => void, signal: AbortSignal): void {
  addEventListener(NEW_COLOURS, listener, { signal });
}

/** The colours as they now apply. */
export function readColours(): Colours {
  const style = getComputedStyle(document.documentElement);
  const read = (name: keyof Colours): string => style.getPropertyValue(`--${name}`).trim();
  return {
    paper: read("paper"),
    panel: read("panel"),
    line: read("line"),
    ink: read("ink"),
    muted: read("muted"),
    accent: read("accent"),
  };
}

/** `link` with the look of the address that it replaces, unless it has its own. */
export function keepLook(before: string, link: string): string {
  const kept = ["theme", "accent", "background", "lang", "controls", "id"].filter((name) => parameter(before, name));
  const query = new URLSearchParams(kept.map((name) => [name, parameter(before, name)]));
  return link.replace("?", kept.length ? `?${query}&` : "?");
}
