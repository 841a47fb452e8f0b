// What the element tells its iframe about the article around it.

import { parameter } from "./parameter.ts";

export type Rgb = number[];

export interface ArticleLook {
  /** These are the colours of the article's text and of its links. */
  ink: Rgb;
  accent: Rgb;
  font: { fontFamily: string; fontSize: string };
}

/** An iframe's name holds this as JSON, so that it is known before anything is painted. */
export interface FrameNote {
  /** The look is left out where the author has chosen a theme or a background. */
  look?: ArticleLook | undefined;
  /** The article shows the figure itself, so the iframe goes straight to the game. It plays if the reader asked. */
  takesOver?: "playing" | "waiting" | undefined;
}

export function luminance(rgb: Rgb): number {
  const linear = rgb.map((value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4));
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => sum + weight * (linear[index] ?? 0), 0);
}

/** Black reads better than white on a colour that is this light, and only a dark page has such text. */
export const isLight = (rgb: Rgb): boolean => luminance(rgb) > 0.18;

export const hex = (rgb: Rgb): string => `#${rgb.map((value) => value.toString(16).padStart(2, "0")).join("")}`;

/** Gives any CSS colour as it is within `parent`, or nothing if it is no colour. The default is that of a link. */
export function resolveColour(parent: Element, colour?: string): Rgb | undefined {
  const [link, probe] = [Object.assign(document.createElement("a"), { href: "#" }), document.createElement("i")];
  // A mixture is computed in sRGB, whatever space the page's colours are in.
  probe.style.color = `color-mix(in srgb, ${colour ?? "currentColor"}, ${colour ?? "currentColor"})`;
  if (!probe.style.color) return undefined;
  link.append(probe);
  const added = parent.appendChild(colour ? probe : link);
  const channels = getComputedStyle(probe).color.split(/[ )]/).slice(1, 4);
  added.remove();
  return channels.map((channel) => Math.round(255 * Math.max(0, Math.min(1, Number(channel)))));
}

/** Gives the colour that a parameter of the address names, such as `c84b31` or `teal`. */
export function chosenColour(parent: Element, address: string, name: string): Rgb | undefined {
  const value = parameter(address, name).replace(/^([\da-f]{3}){1,2}$/, "#$&");
  return /^#?\w+$/.test(value) ? resolveColour(parent, value) : undefined;
}
