// How the article around an element looks, and in which language it speaks.

import { type ArticleLook, chosenColour, hex, isLight, resolveColour } from "../article-look.ts";
import { parameter } from "../parameter.ts";
import type { Text } from "../protocol.ts";
import { translate } from "../translate.ts";

/** Gives nothing where the address chooses its own theme or background. */
export function lookAround(host: HTMLElement, address: string): ArticleLook | undefined {
  const parent = host.parentElement ?? document.body;
  const { color, fontFamily, fontSize } = getComputedStyle(host);
  const [ink, accent] = [resolveColour(parent, color), resolveColour(parent)];
  const isChosen = parameter(address, "theme") || parameter(address, "background");
  return ink && accent && !isChosen ? { ink, accent, font: { fontFamily, fontSize } } : undefined;
}

/** Colours a figure that stands in the article. All that the address does not choose is inherited. */
export function colourFigure({ style, classList }: HTMLElement, host: HTMLElement, address: string): void {
  const parent = host.parentElement ?? document.body;
  const [background, theme] = [chosenColour(parent, address, "background"), parameter(address, "theme")];
  const isCard = classList.toggle("card", Boolean(background || theme));
  const accent = chosenColour(parent, address, "accent") ?? (isCard ? undefined : resolveColour(parent));
  style.colorScheme = background ? (isLight(background) ? "light" : "dark") : theme.replace("auto", "light dark");
  style.background = background ? hex(background) : "";
  style.setProperty("--accent", accent ? hex(accent) : "CanvasText");
  style.setProperty("--on-accent", accent ? (isLight(accent) ? "#000" : "#fff") : "Canvas");
}

/** The buttons follow the address, the article and the browser, in that order. */
export function wordsAround(host: HTMLElement, address: string): (text: Text) => string {
  const wishes = [parameter(address, "lang"), host.closest("[lang]")?.getAttribute("lang"), ...navigator.languages];
  const codes = wishes.map((tag) => tag?.toLowerCase().split(/[-_]/)[0] ?? "");
  const strings = VIEWER_STRINGS[codes.find((code) => Object.hasOwn(VIEWER_STRINGS, code)) ?? "en"] ?? {};
  return (text) => translate(text, strings);
}
