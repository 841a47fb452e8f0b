// The one viewer of figures, in an article or in an iframe: the diagram, the buttons that step through it or start the
// game, and its words. It holds the cursor. Its steps come from a site's build, or from the wasm.

import type { Explained } from "../boot/failure.ts";
import { button, element } from "../elements.ts";
import type { FigureFacts, PageCommand, Place, Text } from "../protocol.ts";
import { type Explored, type Explorer, type Exploring, startExploring } from "./exploring.ts";
import { lineControls, linesOf, nearest } from "./lines.ts";
import { startLoop } from "./loop.ts";
import { type Stepper, stepControls, watchKeys, watchSwipes } from "./steps.ts";

/** A loop steps many times a second, and each event carries a whole state. */
const EVENT_EVERY_MS = 250;
const [LEAST_DISTANCE, MOST_DISTANCE] = [-(2 ** 31), 2 ** 31 - 1];

export interface StepWords {
  comment: string;
  /** The position is put into words for someone who cannot see it. */
  description: string;
  /** The progress reads like "3 / 12". */
  progress: string;
}

export interface Steps {
  facts: FigureFacts;
  start: Place;
  /** Turns to a step, and draws it in `diagram`. */
  show(place: Place, diagram: HTMLElement): StepWords;
  /** Only an explorable has this. Its steps are then the trace of its last input. */
  explorer?: Explorer | undefined;
}

export interface Surroundings {
  translate(text: Text): string;
  /** The viewer takes the keys that reach this. Without it, it takes those pressed within itself. */
  keyboard?: EventTarget;
  onStep(): void;
  play(): void;
  signal: AbortSignal;
}

export type Stepping = Extract<PageCommand, { seek: unknown } | { step: unknown }>;

export interface Viewer {
  figure: HTMLElement;
  diagram: HTMLElement;
  place(): Place;
  go(command: Stepping): void;
  exploring: Exploring | undefined;
}

/** The longest comment lies unseen under the present one, so that the figure keeps its size from step to step. */
function words({ caption, longestComment }: FigureFacts, comment: HTMLElement): HTMLElement {
  const [whole, comments] = [element("figcaption"), element("div", "", "comments")];
  comments.append(element("p", longestComment, "room"), comment);
  comments.tabIndex = longestComment.length > 100 ? 0 : -1;
  whole.append(...(caption ? [element("p", caption, "caption")] : []), comments);
  whole.hidden = !caption && !longestComment;
  return whole;
}

/** Gives the step that a script's command leads to. It accepts what a game does, in `crates/core/src/address.rs`. */
function destination(command: Stepping, at: number): number {
  const refusal = (name: string, value: string, accepts: Text): Explained => ({
    text: ["error.setting", name, value.slice(0, 40), accepts],
  });
  if ("seek" in command) {
    const { to } = command.seek;
    if (!/^(\+?\d+|end)$/i.test(to)) throw refusal("to", to, ["accepts.step"]);
    return /end/i.test(to) ? Infinity : Number(to);
  }
  const by = command.step.by || "1";
  if (/^[+-]?\d+$/.test(by)) return at + Number(by);
  throw refusal("by", by, ["accepts.whole", `${LEAST_DISTANCE}`, `${MOST_DISTANCE}`]);
}

export function openViewer(steps: Steps, { translate, keyboard, onStep, play, signal }: Surroundings): Viewer {
  const { facts, explorer } = steps;
  const lines = linesOf(facts);
  const figure = element("figure", "", facts.width > 1.4 * facts.height && !explorer ? "wide" : "tall");
  const [diagram, bar] = [element("div", "", "diagram"), element("div", "", "steps")];
  const [comment, spoken] = [element("p", "", "comment"), element("p", "", "spoken")];
  const caption = words(facts, comment);
  let place = nearest(lines, steps.start);
  let [reportedAt, traceTimer] = [0, 0];
  const bounds = (): { at: number; last: number } => ({ ...place, last: (lines[place.variation] ?? facts).last });

  function show(): StepWords {
    const said = steps.show(place, diagram);
    diagram.ariaLabel = said.description;
    comment.textContent = said.comment;
    if (said.comment) caption.hidden = false;
    controls.show(place.at, bounds().last, said.progress);
    choices?.show(place);
    return said;
  }

  function holdStill(): void {
    loop?.hold(true);
    clearTimeout(traceTimer);
  }

  function go(wanted: Place, isLooping = false): void {
    if (!isLooping) holdStill();
    const next = nearest(lines, wanted);
    if (next.at === place.at && next.variation === place.variation) return;
    place = next;
    const said = show();
    comment.parentElement?.scrollTo(0, 0);
    if (!isLooping) spoken.textContent = [said.progress, said.comment, said.description].join(". ");
    if (isLooping && performance.now() - reportedAt < EVENT_EVERY_MS) return;
    reportedAt = performance.now();
    onStep();
  }

  function playTrace(): void {
    if (place.at === lines[0].last || signal.aborted) return;
    traceTimer = window.setTimeout(() => {
      place = { ...place, at: place.at + 1 };
      show();
      onStep();
      playTrace();
    }, facts.stepLength / 1000);
  }

  /** A reader's input plays its trace from the start. A screen reader hears how that ends, at once. */
  function showTrace({ figure: { last }, moment, hasNewTrace }: Explored, isByReader: boolean): void {
    holdStill();
    const plays = hasNewTrace && isByReader && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    [lines[0].last, place] = [last, plays ? { variation: 0, at: 0 } : moment.place];
    const { description } = show();
    spoken.textContent = `${moment.comment} ${description}`;
    onStep();
    if (plays) playTrace();
  }

  function refuse(message: string): void {
    for (const part of [comment, spoken]) part.textContent = message;
  }

  const exploring = explorer && startExploring(explorer, { diagram, show: showTrace, refuse });
  const stepper: Stepper = { seek: (at) => go({ ...place, at }), step: (by) => stepper.seek(place.at + by) };
  const hasSteps = facts.last > facts.first || Boolean(exploring);
  const controls = stepControls(facts, stepper, translate);
  const choices = lines.length > 1 ? lineControls(lines, go, translate) : undefined;
  const playStep = (at: number): void => go({ ...place, at }, true);
  const loop = facts.loops && hasSteps ? startLoop(figure, facts, bounds, playStep, signal) : undefined;

  bar.append(...(hasSteps ? controls.parts : []), button("play", translate(["boot.play"]), play));
  const rows =
    facts.controls === "none" ? [] : [exploring?.knobs, bar, choices?.row].filter((row) => row !== undefined);
  // An explorable's words change under the reader's hand, so they stand above it.
  figure.append(diagram, spoken, ...(exploring ? [caption, ...rows] : [...rows, caption]));
  figure.classList.toggle("explorable", Boolean(exploring));
  Object.assign(diagram, { role: "img", tabIndex: hasSteps ? 0 : -1 });
  spoken.ariaLive = "polite";
  show();
  if (hasSteps) watchKeys(keyboard ?? figure, figure, stepper, exploring, signal);
  if (hasSteps && !exploring) watchSwipes(diagram, stepper, () => loop?.hold());
  const obey = (command: Stepping): void => stepper.seek(destination(command, place.at));
  return { figure, diagram, place: () => place, go: obey, exploring };
}
