// The second half of a double tap must not press whatever the first half has put in its place.

const DOUBLE_TAP_MS = 400;
/** The second touch may land this far from the first, and still be at the same spot. */
const RADIUS_PX = 24;
const CONTROL = "button, label, a, canvas, .stage, .backdrop";

interface Press {
  x: number;
  y: number;
  /** `control` is what was pressed, as `controlAt` names it. */
  control: string;
  liftedAt: number;
}

/** An element may be reused for another control, and a control may get a new element, so it goes by its name and label. */
function controlAt(x: number, y: number): string {
  const control = document.elementFromPoint(x, y)?.closest<HTMLElement>(CONTROL);
  if (!control) return "";
  const label = control.matches("button, label") ? control.querySelector(".label")?.textContent : "";
  return [control.closest(".stage") ? "stage" : control.localName, control.dataset.button, label].join(" ");
}

const cover = Object.assign(document.createElement("div"), { className: "second-press" });
/** The last press outlasts a wasm, since a press may lead to another. */
let last: Press | undefined;

function onDown({ target, clientX: x, clientY: y }: PointerEvent): void {
  if (target !== cover) last = { x, y, control: controlAt(x, y), liftedAt: Number.POSITIVE_INFINITY };
}

function onUp({ target }: PointerEvent): void {
  if (last && target !== cover) last.liftedAt = Math.min(last.liftedAt, performance.now());
}

addEventListener("pointerdown", onDown, true);
addEventListener("pointerup", onUp, true);
// A press on the cover leaves the focus where it is.
cover.addEventListener("mousedown", (event) => event.preventDefault());

/**
 * Follows each render. If that has put another control where the player has just pressed, an invisible cover lies over
 * the spot for the rest of the time of a double tap.
 */
export function guardSecondPress(): void {
  const age = performance.now() - (last?.liftedAt ?? Number.POSITIVE_INFINITY);
  if (!last || age < 0 || age > DOUBLE_TAP_MS || cover.isConnected) return;
  const control = controlAt(last.x, last.y);
  if (!control || control === last.control) return;
  const [left, top, size] = [last.x - RADIUS_PX, last.y - RADIUS_PX, 2 * RADIUS_PX].map((length) => `${length}px`);
  Object.assign(cover.style, { left, top, width: size, height: size });
  document.body.append(cover);
  setTimeout(() => cover.remove(), DOUBLE_TAP_MS - age);
}
