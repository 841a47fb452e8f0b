// The ways in which a reader steps through a figure: buttons, a slider, keys and swipes.

import { button, element } from "../elements.ts";
import type { FigureFacts, Text } from "../protocol.ts";
import type { Exploring } from "./exploring.ts";

export interface Stepper {
  seek(to: number): void;
  step(by: number): void;
}

export interface StepControls {
  parts: HTMLElement[];
  /** `last` ends the line that the step is on. */
  show(at: number, last: number, progress: string): void;
}

/** How far a finger must go sideways. */
const SWIPE_PIXELS = 36;

export function stepControls(
  { first, controls }: FigureFacts,
  stepper: Stepper,
  t: (text: Text) => string,
): StepControls {
  const arrow = (name: string, press: () => void): HTMLButtonElement => {
    const label = t([`figure.${name}`]);
    return Object.assign(button(name, "", press, "arrow"), { title: label, ariaLabel: label });
  };
  const earlier = [arrow("first", () => stepper.seek(first)), arrow("back", () => stepper.step(-1))];
  const later = [arrow("forward", () => stepper.step(1)), arrow("last", () => stepper.seek(Infinity))];
  const slider = Object.assign(element("input"), { type: "range", min: `${first}` });
  Object.assign(slider, { ariaLabel: t(["replay.position"]), oninput: () => stepper.seek(slider.valueAsNumber) });
  const [counter, track] = [element("span"), element("div", "", "track")];
  counter.ariaHidden = "true";
  track.append(counter, slider);
  return {
    parts: [...earlier, ...(controls === "full" ? [track] : []), ...later],
    show(at: number, last: number, progress: string): void {
      // The buttons do not get `disabled`, which would drop the focus at either end.
      for (const button of earlier) button.ariaDisabled = `${at === first}`;
      for (const button of later) button.ariaDisabled = `${at === last}`;
      Object.assign(slider, { max: `${last}`, value: `${at}`, ariaValueText: progress });
      counter.textContent = progress;
      track.classList.toggle("idle", last === first);
    },
  };
}

/** A figure that is scrolled out of sight leaves the keys to its article. */
export function watchKeys(
  keyboard: EventTarget,
  figure: Element,
  stepper: Stepper,
  exploring: Exploring | undefined,
  signal: AbortSignal,
): void {
  const moves: Record<string, () => void> = {
    ArrowLeft: () => stepper.step(-1),
    ArrowRight: () => stepper.step(1),
    Home: () => stepper.seek(0),
    End: () => stepper.seek(Infinity),
  };
  const onKey = (event: KeyboardEvent): void => {
    const [move, { top, bottom }] = [moves[event.key], figure.getBoundingClientRect()];
    if (event.altKey || event.ctrlKey || event.metaKey || bottom < 0 || top > innerHeight) return;
    // Many themes turn to the next post on an arrow key.
    if (move) event.stopPropagation();
    if ((event.target as Element).matches?.(".knobs input")) return;
    if (exploring?.press(event)) event.stopPropagation();
    else if (move) move();
    else return;
    event.preventDefault();
  };
  keyboard.addEventListener("keydown", onKey as EventListener, { signal });
}

/** A swipe up or down scrolls the article, and cancels the pointer. */
export function watchSwipes(diagram: HTMLElement, stepper: Stepper, onTap: () => void): void {
  let startX = 0;
  diagram.addEventListener("pointerdown", ({ clientX }) => (startX = clientX));
  diagram.onpointerup = ({ clientX }): void => {
    if (Math.abs(clientX - startX) < SWIPE_PIXELS) onTap();
    else stepper.step(clientX < startX ? 1 : -1);
  };
}
