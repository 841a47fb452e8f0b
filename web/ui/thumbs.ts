// This file decides which touch button a thumb means, and lets it drag one while they are being arranged.

import { useEffect, useRef, useState } from "preact/hooks";
import type { PointerPhase } from "../protocol.ts";
import { useSurroundings } from "./context.ts";
import { type Handlers, pointerHandlers } from "./pointers.ts";

/** A thumb that lands this near a button means it. */
const REACH_PX = 28;
/** A button that was dragged less than this was only touched. */
const DRAG_PX = 6;
/** A moved button has one place for an upright screen, and another for this. */
const SIDEWAYS = matchMedia("(min-aspect-ratio: 9 / 10)");

interface Thumb {
  button: HTMLElement;
  /** This is where it landed. */
  x: number;
  y: number;
}

function distance(button: Element, { clientX: x, clientY: y }: PointerEvent): number {
  const { left, right, top, bottom } = button.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

function nearest(event: PointerEvent): HTMLElement | undefined {
  const direct = (event.target as Element).closest("button");
  if (direct && (!event.isTrusted || distance(direct, event) === 0)) return direct;
  const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
  const [found] = buttons.sort((one, other) => distance(one, event) - distance(other, event));
  return found && distance(found, event) <= REACH_PX ? found : undefined;
}

/** A thumb keeps its button wherever it slides, unless it rolls onto the other of a pair of directions. */
function rolledOnto(button: HTMLElement, event: PointerEvent): HTMLElement | undefined {
  const pair = [...(button.parentElement?.querySelectorAll<HTMLElement>("[data-repeats]:is(.first, .second)") ?? [])];
  return pair.includes(button) ? pair.find((other) => other !== button && distance(other, event) === 0) : undefined;
}

export function useSideways(): boolean {
  const [isSideways, set] = useState(SIDEWAYS.matches);
  useEffect(() => {
    const follow = (): void => set(SIDEWAYS.matches);
    SIDEWAYS.addEventListener("change", follow);
    return () => SIDEWAYS.removeEventListener("change", follow);
  }, []);
  return isSideways;
}

export function useThumbs(isArranging: boolean): Handlers {
  const { send } = useSurroundings();
  const thumbs = useRef(new Map<number, Thumb>()).current;

  function report(button: HTMLElement, phase: PointerPhase, id: number): void {
    // An attribute marks the press, since `:active` follows one finger only.
    button.toggleAttribute("data-pressed", phase === "down");
    send({ pad: { button: button.dataset.button ?? "", id, phase } });
  }

  function play(thumb: Thumb, phase: PointerPhase, event: PointerEvent): void {
    if (phase !== "move") report(thumb.button, phase, event.pointerId);
    const next = phase === "move" && rolledOnto(thumb.button, event);
    if (!next) return;
    report(thumb.button, "cancel", event.pointerId);
    report(next, "down", event.pointerId);
    thumb.button = next;
  }

  function drag({ button, x, y }: Thumb, phase: PointerPhase, { clientX, clientY }: PointerEvent): void {
    const { left, top, width, height } = button.getBoundingClientRect();
    button.style.transform = phase === "move" ? `translate(${clientX - x}px, ${clientY - y}px)` : "";
    if (phase !== "up" || Math.hypot(clientX - x, clientY - y) < DRAG_PX) return;
    const share = (length: number, whole: number): number => Math.max(0, Math.round((length / whole) * 1000));
    const to: [number, number] = [share(left + width / 2, innerWidth), share(top + height / 2, innerHeight)];
    const move = { button: button.dataset.button ?? "", is_sideways: SIDEWAYS.matches, to };
    send({ command: { command: { pad: { move } }, value: "" } });
  }

  return pointerHandlers((phase, event) => {
    const button = phase === "down" && nearest(event);
    if (button) thumbs.set(event.pointerId, { button, x: event.clientX, y: event.clientY });
    const thumb = thumbs.get(event.pointerId);
    if (phase === "up" || phase === "cancel") thumbs.delete(event.pointerId);
    if (thumb) (isArranging ? drag : play)(thumb, phase, event);
  });
}
