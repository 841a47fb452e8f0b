// A figure in place of the poster: the diagram, its words, and the buttons that step through it or start the game.

import { button, element, showOnCover } from "../boot/cover.ts";
import { readColours } from "../boot/look.ts";
import type { Figure, Page } from "../boot/page.ts";
import type { FigureFacts, Moment } from "../protocol.ts";
import { startLoop } from "./loop.ts";
import type { FigureService, Reply } from "./service.ts";
import { type Stepper, stepControls, watchKeys, watchSwipes } from "./steps.ts";

/** A loop steps many times a second, and each event carries a whole state. */
const EVENT_EVERY_MS = 250;
/** A small diagram grows no further than this in a large iframe. */
const MOST_SCALE = 2;

function part<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  text = "",
): HTMLElementTagNameMap[Tag] {
  return Object.assign(element(tag, text), { className });
}

/** The longest comment lies unseen under the present one, so that the diagram keeps its size from step to step. */
function words({ caption, longestComment }: FigureFacts, comment: HTMLElement): HTMLElement[] {
  const [whole, comments] = [element("figcaption"), part("div", "comments")];
  comments.append(part("p", "room", longestComment), comment);
  comments.tabIndex = longestComment.length > 100 ? 0 : -1;
  whole.append(...(caption ? [part("p", "caption", caption)] : []), comments);
  whole.hidden = !caption && !longestComment;
  return [whole];
}

export function showFigure(page: Page, service: FigureService, opened: Reply<"opened">, play: () => void): Figure {
  const { figure: facts } = opened;
  const shown = new AbortController();
  const { signal } = shown;
  const [diagram, comment, spoken] = [part("div", "diagram"), part("p", "comment"), part("p", "spoken")];
  let { moment } = opened;
  let reportedAt = 0;
  let drawnSize = "";
  const size = (): string => `${diagram.clientWidth} ${diagram.clientHeight}`;

  function draw(): void {
    const { clientWidth, clientHeight } = diagram;
    const [width, height] = [Math.min(clientWidth, facts.width * MOST_SCALE), clientHeight];
    if (!width || !height) return;
    drawnSize = size();
    // The wasm escapes every word that it sets in the SVG.
    diagram.innerHTML = service.draw(width, height, devicePixelRatio, readColours());
    diagram.firstElementChild?.setAttribute("aria-hidden", "true");
  }

  function show(next: Moment): void {
    moment = next;
    diagram.ariaLabel = page.translate(moment.description);
    comment.textContent = moment.comment;
    comment.parentElement?.scrollTo(0, 0);
    if (moment.comment) comment.closest("figcaption")?.removeAttribute("hidden");
    controls.show(moment);
    draw();
  }

  function go(request: Parameters<Figure["go"]>[0], isLooping = false): void {
    if (!isLooping) loop?.hold(true);
    const next = "seek" in request ? service.seek(request.seek.to) : service.step(request.step.by);
    if (next.at === moment.at) return;
    show(next);
    if (!isLooping)
      spoken.textContent = [moment.progress, moment.comment, moment.description].map(page.translate).join(". ");
    if (isLooping && performance.now() - reportedAt < EVENT_EVERY_MS) return;
    reportedAt = performance.now();
    page.post({ event: "step", state: moment.state });
  }

  const stepper: Stepper = {
    seek: (to) => go({ seek: { to: `${to}` } }),
    step: (by) => go({ step: { by: `${by}` } }),
  };
  const hasSteps = facts.last > facts.first;
  const controls = stepControls(facts, stepper, page.translate);
  const playStep = (to: number): void => go({ seek: { to: `${to}` } }, true);
  const loop = facts.loops && hasSteps ? startLoop(facts, () => moment.at, playStep, signal) : undefined;

  const bar = part("div", "steps");
  bar.append(...(hasSteps ? controls.parts : []), button("play", page.translate(["boot.play"]), play));
  const figure = part("figure", facts.width > 1.4 * facts.height ? "wide" : "tall");
  figure.append(diagram, ...(facts.controls === "none" ? [] : [bar]), spoken, ...words(facts, comment));
  Object.assign(diagram, { role: "img", tabIndex: hasSteps ? 0 : -1 });
  figure.style.setProperty("--shape", `${facts.height / facts.width}`);
  figure.style.setProperty("--widest", `${facts.width * MOST_SCALE}px`);
  spoken.ariaLive = "polite";
  showOnCover(figure);
  document.title = facts.caption || page.translate([`${facts.game}.name`]);
  show(moment);

  if (hasSteps) {
    watchKeys(facts, stepper, signal);
    watchSwipes(diagram, stepper, () => loop?.hold());
  }
  const observer = new ResizeObserver(() => size() === drawnSize || draw());
  observer.observe(diagram);
  signal.addEventListener("abort", () => observer.disconnect());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw, { signal });
  return { moment: () => moment, go, close: () => shown.abort() };
}
