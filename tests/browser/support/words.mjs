// Finds messages that show as their keys.

import { existsSync, readdirSync } from "node:fs";
import { stringsOf } from "../../../scripts/build/content.ts";

const games = readdirSync("assets").filter((folder) => existsSync(`assets/${folder}/poster.svg`));

import { inside } from "./article.mjs";

export const KEYS = new Set(Object.keys(stringsOf("en", ["home", ...games])));

/** This matches words joined by dots, unless they are part of an address or a path. */
const KEY_SHAPED = /(?<![\w./@-])[a-z][a-z_]+(\.[\w-]+)+/g;
const FILE_NAME = /\.(css|gif|html|js|json|lib|png|pos|psq|rif|sav|sgf|svg|txt|wasm)$/;

/** Gives the keys in `text`: those of the language, and whatever has the shape of one that the language lacks. */
export function keysIn(text) {
  return (text.match(KEY_SHAPED) ?? []).filter((word) => KEYS.has(word) || !FILE_NAME.test(word));
}

/** Runs in the page. Gives all that is shown or read out, apart from what is in a field. */
function wordsOfPage() {
  const elements = [...document.querySelectorAll("title, body *:not(script, style, noscript, textarea)")];
  const words = elements.flatMap((element) => [
    ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : "")),
    ...["aria-label", "aria-valuetext", "alt", "placeholder", "title"].map((name) => element.getAttribute(name)),
  ]);
  return words.filter(Boolean).join("\n");
}

export const untranslated = async (arcade) => keysIn(await inside(arcade, wordsOfPage));
