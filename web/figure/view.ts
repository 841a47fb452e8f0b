// A figure in an iframe, in place of the poster. The wasm draws each step to fit the room that there is.

import { showOnCover } from "../boot/cover.ts";
import { isInElement, onNewColours, readColours } from "../boot/look.ts";
import type { Figure, Page } from "../boot/page.ts";
import type { Place } from "../protocol.ts";
import { widest } from "../viewer/size.ts";
import { openViewer, type StepWords } from "../viewer/viewer.ts";
import type { FigureService, Reply } from "./service.ts";

/** A small diagram grows no further than this in a large iframe. */
const MOST_SCALE = 2;

export function showFigure(page: Page, service: FigureService, opened: Reply<"opened">, play: () => void): Figure {
  const { figure: facts } = opened;
  const { translate } = page;
  const shown = new AbortController();
  const { signal } = shown;
  let { moment } = opened;
  let drawnSize = "";
  const size = ({ clientWidth, clientHeight }: Element): string => `${clientWidth} ${clientHeight}`;

  function draw(diagram: HTMLElement): void {
    const [width, height] = [Math.min(diagram.clientWidth, facts.width * MOST_SCALE), diagram.clientHeight];
    if (!width || !height) return;
    drawnSize = size(diagram);
    // The wasm escapes every word that it sets in the SVG.
    diagram.innerHTML = service.draw(width, height, devicePixelRatio, readColours());
    diagram.firstElementChild?.setAttribute("aria-hidden", "true");
  }

  function show(place: Place, diagram: HTMLElement): StepWords {
    moment = service.go(place);
    draw(diagram);
    return { ...moment, description: translate(moment.description), progress: translate(moment.progress) };
  }

  const onStep = (): void => page.post({ event: "step", state: moment.state });
  const surroundings = { translate, keyboard: window, onStep, play, signal };
  const { figure, diagram, go } = openViewer({ facts, start: moment.place, show }, surroundings);
  figure.style.setProperty("--shape", `${facts.height / facts.width}`);
  figure.style.setProperty("--widest", `${facts.width * MOST_SCALE}px`);
  figure.classList.toggle("in-article", isInElement);
  showOnCover(figure);
  document.title = facts.caption || translate([`${facts.game}.name`]);
  draw(diagram);

  let fitWidth = 0;
  /** Tells the element how tall the figure is in this width. The diagram then takes whatever room it is given. */
  function fit(): void {
    if (!isInElement || fitWidth === innerWidth) return;
    fitWidth = innerWidth;
    const rows = [...figure.querySelectorAll(".steps, .lines, figcaption")].map((row) => row.clientHeight);
    const own = (Math.min(figure.clientWidth, widest(facts)) * facts.height) / facts.width;
    page.post({ room: Math.round(rows.reduce((sum, row) => sum + row, own + innerHeight - figure.clientHeight)) });
  }

  fit();
  const observer = new ResizeObserver(() => {
    fit();
    if (size(diagram) !== drawnSize) draw(diagram);
  });
  observer.observe(diagram);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    if (isInElement) page.post({ room: 0 });
  });
  onNewColours(() => draw(diagram), signal);
  return { moment: () => moment, go, close: () => shown.abort() };
}
