// Theme and colours. The poster needs them before the wasm, which later checks the same parameters.

import type { Colours } from "../protocol.ts";
import type { Storage } from "./storage.ts";

/** A parameter of `link`, in lower case, read as `crates/core/src/address.rs` reads it. */
export function parameter(link: string, name: string): string {
  const query = (link.split("#")[0] ?? "").toLowerCase().replaceAll("?", "&").replaceAll("&amp;", "&");
  return new URLSearchParams(query).getAll(name).pop()?.trim() ?? "";
}

type Rgb = number[];

function resolveColour(value: string): Rgb | undefined {
  if (!/^#?\w+$/.test(value)) return undefined;
  const { style } = document.head;
  style.color = "";
  style.color = /^([\da-f]{3}){1,2}$/.test(value) ? `#${value}` : value;
  return style.color ? getComputedStyle(document.head).color.match(/\d+/g)?.slice(0, 3).map(Number) : undefined;
}

function luminance(rgb: Rgb): number {
  const linear = rgb.map((value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4));
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => sum + weight * (linear[index] ?? 0), 0);
}

/** `rgb`, moved towards white or black until its luminance is within bounds. */
function bounded(rgb: Rgb, least: number, most: number): Rgb {
  let colour = rgb;
  while (luminance(colour) < least) colour = colour.map((value) => Math.min(255, value + 2));
  while (luminance(colour) > most) colour = colour.map((value) => Math.max(0, value - 2));
  return colour;
}

export function applyColours(link: string, storage: Storage): void {
  const root = document.documentElement;
  const [background, accent] = ["background", "accent"].map((name) => resolveColour(parameter(link, name)));
  const theme = parameter(link, "theme") || storage.get("preference:theme");
  const prefersDark = theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
  const dark = background ? luminance(background) < 0.2 : prefersDark;
  root.dataset.theme = dark ? "dark" : "light";
  const set = (name: string, rgb: Rgb | undefined): void =>
    root.style.setProperty(name, rgb ? `#${rgb.map((value) => value.toString(16).padStart(2, "0")).join("")}` : "");
  // These bounds keep text at WCAG AA whatever colours an embedder picks.
  set("--paper", background && (dark ? bounded(background, 0, 0.035) : bounded(background, 0.75, 1)));
  set("--accent", accent && (dark ? bounded(accent, 0.34, 1) : bounded(accent, 0, 0.125)));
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
