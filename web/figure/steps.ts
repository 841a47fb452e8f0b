// The ways in which a reader steps through a figure: buttons, a slider, keys and swipes.

import { element } from "../boot/cover.ts";
import type { FigureFacts, Moment, Text } from "../protocol.ts";

export interface Stepper {
  seek(to: number): void;
  step(by: number): void;
}

export interface StepControls {
  parts: HTMLElement[];
  show(moment: Moment): void;
}

/** How far a finger must go sideways. */
const SWIPE_PIXELS = 36;

export function stepControls(facts: FigureFacts, stepper: Stepper, t: (text: Text) => string): StepControls {
  const { first, last } = facts;
  const button = (name: string, press: () => void): HTMLButtonElement => {
    const label = t([`figure.${name}`]);
    const made = Object.assign(element("button"), { title: label, ariaLabel: label, onclick: press });
    made.dataset.button = name;
    return made;
  };
  const earlier = [button("first", () => stepper.seek(first)), button("back", () => stepper.step(-1))];
  const later = [button("forward", () => stepper.step(1)), button("last", () => stepper.seek(last))];
  const slider = Object.assign(element("input"), { type: "range", min: `${first}`, max: `${last}` });
  Object.assign(slider, { ariaLabel: t(["replay.position"]), oninput: () => stepper.seek(slider.valueAsNumber) });
  const [progress, track] = [element("span"), Object.assign(element("div"), { className: "track" })];
  progress.ariaHidden = "true";
  track.append(progress, slider);
  return {
    parts: [...earlier, ...(facts.controls === "full" ? [track] : []), ...later],
    show({ at, progress: text }: Moment): void {
      const words = t(text);
      // The buttons do not get `disabled`, which would drop the focus at either end.
      for (const button of earlier) button.ariaDisabled = `${at === first}`;
      for (const button of later) button.ariaDisabled = `${at === last}`;
      Object.assign(slider, { value: `${at}`, ariaValueText: words });
      progress.textContent = words;
    },
  };
}

export function watchKeys({ first, last }: FigureFacts, stepper: Stepper, signal: AbortSignal): void {
  const moves: Record<string, () => void> = {
    ArrowLeft: () => stepper.step(-1),
    ArrowRight: () => stepper.step(1),
    Home: () => stepper.seek(first),
    End: () => stepper.seek(last),
  };
  const onKey = (event: KeyboardEvent): void => {
    const move = moves[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    move();
  };
  addEventListener("keydown", onKey, { signal });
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
