// The lines of a study: where a step lies among them, and the row of buttons that enters them.

import { button, element } from "../elements.ts";
import type { FigureFacts, Place, Sideline, Text } from "../protocol.ts";

/** Of a large study's variations, only so many of the nearest are offered. */
const MOST_OFFERED = 24;

/** Gives every line by its number, which is 0 for the main one. */
export const linesOf = ({ first, last, sidelines }: FigureFacts): [Sideline, ...Sideline[]] => [
  { parent: 0, first, last, label: "" },
  ...sidelines,
];

/** Gives the step of this line that is nearest to `at`. One before its fork lies on the line that it left. */
export function nearest(lines: [Sideline, ...Sideline[]], { variation, at }: Place): Place {
  const { parent, first, last } = lines[variation] ?? lines[0];
  if (variation && at < first) return nearest(lines, { variation: parent, at });
  return { variation, at: Math.max(first, Math.min(at, last)) };
}

export interface LineControls {
  row: HTMLElement;
  show(place: Place): void;
}

/** The row offers the main line, the other lines at the forks of the present one, and those beside it. */
export function lineControls(
  lines: [Sideline, ...Sideline[]],
  go: (place: Place) => void,
  t: (text: Text) => string,
): LineControls {
  const row = Object.assign(element("div", "", "pills lines"), { role: "group", ariaLabel: t(["figure.variations"]) });
  const lineOf = (number: number): Sideline => lines[number] ?? lines[0];
  let [shown, offered]: [Place, string] = [{ variation: 0, at: 0 }, ""];

  /** The main line is joined at the step that the present line replaced. */
  function rejoin({ variation, at }: Place): Place {
    const { parent, first } = lineOf(variation);
    return variation ? rejoin({ variation: parent, at: first }) : { variation, at };
  }

  function offer(variation: number): HTMLButtonElement {
    const { first: at, label } = lineOf(variation);
    const enter = (): void => go(variation ? { variation, at } : rejoin(shown));
    return Object.assign(button("variation", label || t(["figure.main_line"]), enter, ""), { value: `${variation}` });
  }

  function show(place: Place): void {
    shown = place;
    const distance = (number: number): number =>
      number && number !== place.variation ? Math.abs(lineOf(number).first - place.at - 1) : -1;
    const parents = [place.variation, lineOf(place.variation).parent];
    const numbers = [...lines.keys()]
      .filter((number) => !number || parents.includes(lineOf(number).parent))
      .sort((one, other) => distance(one) - distance(other))
      .slice(0, MOST_OFFERED)
      .sort((one, other) => one - other);
    const hadFocus = row.matches(":focus-within");
    const isNew = offered !== numbers.join();
    if (isNew) row.replaceChildren(...numbers.map(offer));
    offered = numbers.join();
    for (const choice of row.querySelectorAll("button")) {
      const number = Number(choice.value);
      choice.ariaPressed = `${number === place.variation}`;
      choice.className = !distance(number) && lineOf(number).parent === place.variation ? "next" : "";
      if (number === place.variation && hadFocus && isNew) choice.focus({ preventScroll: true });
    }
    const wanted = row.querySelector<HTMLElement>(".next") ?? row.querySelector<HTMLElement>("[aria-pressed=true]");
    if (wanted && row.isConnected) row.scrollLeft = wanted.offsetLeft - (row.clientWidth - wanted.offsetWidth) / 2;
  }

  return { row, show };
}
