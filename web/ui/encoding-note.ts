// This note says which encoding a file was read in, and lets the reader choose another. It stands outside the game's
// own elements, since it serves figures too, and has to outlast the change of wasm that opening a file may bring.

import type { Text } from "../protocol.ts";
import type { Decoding } from "../services/reader.ts";

const ID = "encoding-note";

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

export function hideEncodingNote(): void {
  document.getElementById(ID)?.remove();
}

export function showEncodingNote(
  { encoding, doubt, choices }: Decoding,
  translate: (text: Text) => string,
  choose: (encoding: string) => void,
): void {
  const words = translate(doubt ?? ["encoding.chosen", encoding]);
  const shown = document.getElementById(ID)?.querySelector("p");
  // A keyboard steps through the list one choice at a time, so the list stays as it is.
  if (shown) {
    shown.textContent = words;
    return;
  }

  const list = element("select", { name: "encoding", ariaLabel: translate(["encoding.choose"]) });
  list.append(...choices.map(([name, label]) => new Option(translate(label), name, false, name === encoding)));
  list.onchange = (): void => choose(list.value);
  const close = element("button", {
    textContent: "×",
    ariaLabel: translate(["shell.close"]),
    onclick: hideEncodingNote,
  });
  const note = element("aside", { id: ID });
  note.append(element("p", { role: "alert", textContent: words }), list, close);
  document.body.append(note);
}
