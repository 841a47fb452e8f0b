// A figure in an iframe, in place of the poster. The wasm draws each step to fit the room that there is.

import { showOnCover } from "../boot/cover.ts";
import { isInElement, onNewColours, readColours } from "../boot/look.ts";
import type { Figure, Page } from "../boot/page.ts";
import type { Moment, Place } from "../protocol.ts";
import type { Explorer } from "../viewer/exploring.ts";
import { widest } from "../viewer/size.ts";
import { openViewer, type StepWords } from "../viewer/viewer.ts";
import type { FigureService, Opened } from "./service.ts";

/** A small diagram grows no further than this in a large iframe. */
const MOST_SCALE = 2;

/** An article of the same origin takes this from the iframe's window, and shows the explorable itself. */
export interface Lent extends Pick<Explorer, "poke"> {
  go(place: Place): { moment: Moment; words: StepWords };
  /** Gives the SVG's children at the diagram's own size. They are parsed here, since an article's policy may forbid that. */
  draw(): Element[];
}

export function showFigure(page: Page, service: FigureService, opened: Opened, play: () => void): Figure {
  const { figure: facts, exploration } = opened;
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

  const lent: Lent = {
    go(place) {
      moment = service.go(place);
      const { comment, description, progress } = moment;
      return { moment, words: { comment, description: translate(description), progress: translate(progress) } };
    },
    draw() {
      const holder = Object.assign(document.createElement("div"), {
        innerHTML: service.draw(facts.width, facts.height, 2),
      });
      return [...(holder.firstElementChild?.children ?? [])];
    },
    poke: (poke) => service.poke(poke),
  };
  const explorer = exploration && { exploration, poke: lent.poke };
  Object.assign(window, { explorable: explorer && lent });

  function show(place: Place, diagram: HTMLElement): StepWords {
    const { words } = lent.go(place);
    draw(diagram);
    return words;
  }

  const onStep = (): void => page.post({ event: "step", state: moment.state });
  const surroundings = { translate, keyboard: window, onStep, play, signal };
  const { figure, diagram, go, exploring } = openViewer({ facts, start: moment.place, show, explorer }, surroundings);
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
    const rows = [...figure.querySelectorAll(".knobs, .steps, .lines, figcaption")].map((row) => row.clientHeight);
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
  return { moment: () => moment, go, exploring, close: () => shown.abort() };
}
