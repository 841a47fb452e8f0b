// This file builds the address of an element's iframe, from its attributes and from the game that it holds or names.

import { base64Of } from "../blobs.ts";
import type { Place } from "../protocol.ts";
import { plainText } from "../rare-files.ts";

const NOT_PARAMETERS =
  /^(record|file|src|width|height|class|style|title|slot|hidden|tabindex|role|dir|on.*|data-.*|aria-.*)$/;
const LOOK = /^(theme|accent|background|lang|id)$/;
/** Servers neither limit nor log a fragment. */
const IN_FRAGMENT = /^(sgf|fumen|caption|at|variation)$/;
/** Every notation has digits or brackets, and a record is one long word. Plain prose is spared the reader's download. */
const MAY_BE_GAME = /[\d[]|^[\w-]{12,}$/;

const { currentScript } = document;
/** A module script has no `currentScript`. */
const script = (): HTMLScriptElement | null =>
  (currentScript as HTMLScriptElement | null) ?? document.querySelector('script[src*="embed.js"]');

/** `Given` is what `web/boot/figures.ts` finds in the fragment. */
export type Given = { text: string; file?: string } | { base64: string; file: string } | { missing: string };

export async function fetchFile(file: string): Promise<Given> {
  try {
    const response = await fetch(file);
    if (!response.ok) return { missing: `${file}: HTTP ${response.status}` };
    const content = await response.blob();
    const text = await plainText(content, new URL(file, document.baseURI).pathname);
    return text === undefined ? { base64: await base64Of(content), file } : { text, file };
  } catch (cause) {
    return { missing: `${file}: ${cause}` };
  }
}

/** Other children are a fallback. Markdown puts a fenced text in `pre`, and only `script` keeps `<` as it is. */
export function ownText(element: HTMLElement): Given | undefined {
  const holdsText = (node: Node): boolean => /^(#text|PRE|CODE|SCRIPT)$/.test(node.nodeName);
  const parts = [...element.childNodes].filter(holdsText).map((node) => node.textContent);
  const text = parts.join("").trim();
  return MAY_BE_GAME.test(text) ? { text } : undefined;
}

export function addressOf(element: HTMLElement, given: Given | undefined): string {
  const source = element.getAttribute("src") ?? "";
  // A bare query is a link within the arcade, so it holds wherever the site puts that.
  const isBare = /^(\?|$)/.test(source);
  const url = isBare
    ? new URL(`index.html${source}`, script()?.src || document.baseURI)
    : new URL(source, document.baseURI);
  const fragment = new URLSearchParams(given);
  for (const { name, value } of element.attributes) {
    if (IN_FRAGMENT.test(name)) fragment.set(name, value);
    else if (!NOT_PARAMETERS.test(name)) url.searchParams.set(name, value || "1");
  }
  const record = element.getAttribute("record");
  const opened = record ? `r=${record.split("#r=").pop()}` : url.hash.slice(1);
  url.hash = [opened, `${fragment}`].filter(Boolean).join("&");
  return url.href;
}

/** Gives the address that opens a figure at this place. The last of two parameters of one name counts. */
export function addressAt(address: string, { at, variation }: Place): string {
  return `${address}${address.includes("#") ? "&" : "#"}at=${at}&variation=${variation}`;
}

/** Gives the address of another link of the same arcade, in the same look. */
export function withLink(address: string, link: string | undefined): string {
  const [from, to] = [new URL(address), new URL(link ?? address, address)];
  for (const [name, value] of from.searchParams) if (LOOK.test(name)) to.searchParams.set(name, value);
  return to.origin === from.origin ? to.href : address;
}

/** Returns whether the attributes change no more than the look of what `src` holds. */
export const changesOnlyLook = (element: HTMLElement): boolean =>
  element
    .getAttributeNames()
    .every((name) => (NOT_PARAMETERS.test(name) || LOOK.test(name)) && !/^(record|file)$/.test(name));
