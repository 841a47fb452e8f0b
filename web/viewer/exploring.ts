// How a reader pokes at an explorable: with a finger on its picture, with keys, and with its knobs.

import type { Exploration, FigureReply } from "../protocol.ts";
import { openKnobs } from "./knobs.ts";

/** A finger that moves less than this many pixels has tapped. */
const TAP_PIXELS = 5;

export type Explored = Extract<FigureReply, { type: "explored" }>["value"];

/** A gesture's place is a share of the picture's width and of its height. */
export type Poke = { input: string } | { gesture: "tap" | "grab" | "drag"; across: number; down: number };

export interface Explorer {
  /** This is how the explorable opens. */
  exploration: Exploration;
  /** Fetches the wasm. It gives nothing once that is there, so that an answer never waits for a later frame. */
  wake?(): Promise<void> | undefined;
  /** Gives nothing for a gesture that changes nothing. */
  poke(poke: Poke): Explored | undefined;
}

export interface Exploring {
  knobs: HTMLElement;
  gameLink(): string;
  /** Takes a script's input. */
  input(input: string): Promise<void>;
  /** Returns whether the key was one of the explorable's. */
  press(event: KeyboardEvent): boolean;
}

export interface Audience {
  diagram: HTMLElement;
  show(explored: Explored, isByReader: boolean): void;
  refuse(message: string): void;
}

function watchGestures(diagram: HTMLElement, grip: () => Exploration["grip"], send: (poke: Poke) => void): void {
  function placeOf({ clientX, clientY }: { clientX: number; clientY: number }): { across: number; down: number } {
    const svg = diagram.querySelector("svg");
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg?.getScreenCTM()?.inverse());
    const { width = 1, height = 1 } = svg?.viewBox.baseVal ?? {};
    return { across: x / width, down: y / height };
  }
  function isOnGrip(point: Touch | PointerEvent): boolean {
    const [{ across, down }, [left, top, width, height]] = [placeOf(point), grip() ?? [0, 0, 0, 0]];
    return (
      Math.abs(100 * across - left - width / 2) < width / 2 && Math.abs(100 * down - top - height / 2) < height / 2
    );
  }
  let [start, isDragging]: [PointerEvent | undefined, boolean] = [undefined, false];
  diagram.onpointerdown = (event): void => {
    if (!event.isPrimary || event.button) return;
    [start, isDragging] = [event, false];
    diagram.setPointerCapture(event.pointerId);
  };
  diagram.onpointermove = (event): void => {
    diagram.classList.toggle("grip", isOnGrip(event));
    if (event.pointerId !== start?.pointerId) return;
    if (!isDragging && Math.hypot(event.x - start.x, event.y - start.y) < TAP_PIXELS) return;
    if (!isDragging) send({ gesture: "grab", ...placeOf(start) });
    isDragging = true;
    send({ gesture: "drag", ...placeOf(event) });
  };
  diagram.onpointerup = diagram.onpointercancel = (event): void => {
    if (event.pointerId !== start?.pointerId) return;
    if (!isDragging && event.type === "pointerup") send({ gesture: "tap", ...placeOf(start) });
    start = undefined;
  };
  // Anywhere but on the grip, a finger still scrolls the article.
  const hold = (event: TouchEvent): unknown => [...event.touches].every(isOnGrip) && event.preventDefault();
  diagram.addEventListener("touchstart", hold, { passive: false });
}

export function startExploring(explorer: Explorer, { diagram, show, refuse }: Audience): Exploring {
  let { exploration } = explorer;

  function answer(poke: Poke, isByReader: boolean): void {
    const explored = explorer.poke(poke);
    if (!explored) return;
    ({ exploration } = explored);
    knobs.show(exploration.knobs);
    show(explored, isByReader);
  }

  /** Nothing is awaited once the wasm is there. */
  async function send(poke: Poke, isByReader: boolean): Promise<void> {
    const waking = explorer.wake?.();
    if (waking) await waking;
    answer(poke, isByReader);
  }

  const sendForReader = (poke: Poke): void => void send(poke, true).catch(({ message }: Error) => refuse(message));
  const knobs = openKnobs(exploration.knobs, (input) => sendForReader({ input }));
  watchGestures(diagram, () => exploration.grip, sendForReader);
  for (const part of [diagram, knobs.rows]) {
    for (const type of ["pointerdown", "focusin"])
      part.addEventListener(type, () => explorer.wake?.()?.catch(() => {}));
  }

  return {
    knobs: knobs.rows,
    gameLink: () => exploration.gameLink,
    input: (input) => send({ input }, false),
    press({ key, target }: KeyboardEvent): boolean {
      const [, input] = exploration.keys.find(([name]) => name === key.toLowerCase()) ?? [];
      // A button keeps the keys that press it, and the row of steps keeps them all.
      const isTaken = (target as Element).closest?.(/^( |Enter)$/.test(key) ? "button, .steps" : ".steps");
      if (input && !isTaken) sendForReader({ input });
      return Boolean(input && !isTaken);
    },
  };
}
