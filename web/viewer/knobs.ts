// The buttons and sliders under an explorable.

import { button, element } from "../elements.ts";
import type { KnobFacts } from "../protocol.ts";

export interface Knobs {
  rows: HTMLElement;
  show(knobs: KnobFacts[][]): void;
}

type Knob = [element: HTMLElement, show: (knob: KnobFacts) => void];

function slider({ input, label }: KnobFacts, [min, max, step]: string[], send: (input: string) => void): Knob {
  const [whole, name, shown] = [element("label"), element("span", label), element("b")];
  const range = Object.assign(element("input"), { type: "range", name: input, min, max, step });
  range.oninput = (): void => send(`${input}=${range.value}`);
  shown.ariaHidden = "true";
  name.append(shown);
  whole.append(name, range);
  return [whole, ({ value }) => (range.value = shown.textContent = value)];
}

function pill({ input, label, glyph }: KnobFacts, send: (input: string) => void): Knob {
  const made = button(input, glyph || label, () => send(input), glyph && "glyph");
  if (glyph) Object.assign(made, { title: label, ariaLabel: label });
  return [made, ({ isChosen }) => (made.ariaPressed = isChosen === null ? null : `${isChosen}`)];
}

export function openKnobs(first: KnobFacts[][], send: (input: string) => void): Knobs {
  const [rows, knobs]: [HTMLElement, Knob[]] = [element("div", "", "knobs"), []];
  for (const row of first) {
    const made = row.map((knob) => (knob.bounds ? slider(knob, knob.bounds, send) : pill(knob, send)));
    rows.appendChild(element("div", "", "pills")).append(...made.map(([knob]) => knob));
    knobs.push(...made);
  }
  function show(now: KnobFacts[][]): void {
    for (const [index, knob] of now.flat().entries()) knobs[index]?.[1](knob);
  }
  show(first);
  return { rows, show };
}
