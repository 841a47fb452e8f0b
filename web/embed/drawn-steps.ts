// The steps that a site's build has drawn. `crates/figure/src/boundary.rs` says how they are kept.

import type { DrawnSteps, FigureFacts, Place, Runs, Strand } from "../protocol.ts";
import { linesOf } from "../viewer/lines.ts";
import { widest } from "../viewer/size.ts";
import type { Steps, StepWords } from "../viewer/viewer.ts";
import type { ArcadeState } from "./types.ts";

/** An element's `data-steps` holds this as JSON. */
export interface DrawnFigure extends DrawnSteps {
  facts: FigureFacts;
  /** The descriptions are in this language. */
  lang: string;
}

export interface StepsInArticle extends Steps {
  /** Gives the state at the step that was last shown. */
  state(): ArcadeState;
}

/** Gives a function from a step to what its strands stand for. */
function unravel<Item>({ starts, lengths, strands }: Runs, read: (strand: Strand) => Item): (step: number) => Item[] {
  let start = 0;
  const runs = strands.map((strand, index) => {
    start += starts[index] ?? 0;
    return { from: start, until: start + (lengths[index] || Infinity), item: read(strand) };
  });
  return (step) => runs.filter(({ from, until }) => from <= step && step < until).map(({ item }) => item);
}

/** Makes a shape or a label of `text x=1 y=2>words`. An attribute is not trusted, so it can make nothing that runs. */
function part(line: string): Element {
  const [, name = "g", attributes = "", words = ""] = line.match(/^(use|rect|text)([^>]*)>?(.*)/s) ?? [];
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [, key = "", value = ""] of attributes.matchAll(/ (?!on)([\w-]+)=(#?[\w.-]+)/gi))
    made.setAttribute(key, value);
  made.textContent = words;
  return made;
}

/** Gives nothing if the page's tools have changed the poster, whose elements the other steps use. */
export function readDrawnSteps(json: string, poster: SVGSVGElement): StepsInArticle | undefined {
  const { facts, lang, shown, parts, texts }: DrawnFigure = JSON.parse(json);
  const svg = poster.cloneNode(true) as SVGSVGElement;
  const group = svg.lastElementChild;
  const counts = parts.strands.filter((strand) => typeof strand === "number");
  if (group?.childElementCount !== counts.reduce((sum, count) => sum + count, 0)) return undefined;
  svg.querySelector("title")?.remove();
  for (const name of ["style", "role"]) svg.removeAttribute(name);
  Object.assign(svg, { ariaHidden: "true" }).style.maxWidth = `${widest(facts)}px`;

  const unused = [...group.children];
  const partsAt = unravel(parts, (strand) => (typeof strand === "number" ? unused.splice(0, strand) : strand));
  // Only the step on show has its own elements, so that a long study takes little memory.
  const made = (strand: Element[] | string): Element[] =>
    typeof strand === "string" ? strand.trimEnd().split("\n").map(part) : strand;
  const textAt = unravel(texts, String);
  const lines = linesOf(facts);
  const places = lines.flatMap(({ first, last }, variation) =>
    Array.from({ length: last - first + 1 }, (_, index) => ({ variation, at: first + index })),
  );
  let step = shown;
  const read = (): [comment: string | null, description: string, state: ArcadeState] =>
    JSON.parse(textAt(step).join(""));

  function show({ variation, at }: Place, diagram: HTMLElement): StepWords {
    step = places.findIndex((place) => place.variation === variation && place.at === at);
    group?.replaceChildren(...partsAt(step).flatMap(made));
    if (svg.parentNode !== diagram) Object.assign(diagram, { lang }).append(svg);
    const [apart, description, { detail }] = read();
    const comment = apart ?? `${detail?.comment}`;
    return { comment, description, progress: `${at} / ${lines[variation]?.last}` };
  }

  return { facts, start: places[shown] ?? { variation: 0, at: 0 }, show, state: () => read()[2] };
}
