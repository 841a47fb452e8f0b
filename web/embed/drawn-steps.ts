// The steps that a site's build has drawn. `crates/figure/src/boundary.rs` says how they are kept.

import type { DrawnSteps, Exploration, FigureFacts, Place, Runs, Strand } from "../protocol.ts";
import { linesOf } from "../viewer/lines.ts";
import { diagramStyle, widest } from "../viewer/size.ts";
import type { Steps, StepWords } from "../viewer/viewer.ts";
import type { ArcadeState } from "./types.ts";

/** An element's `data-steps` holds this as JSON. */
export interface DrawnFigure extends DrawnSteps {
  facts: FigureFacts;
  /** The descriptions are in this language. */
  lang: string;
  exploration?: Exploration | undefined;
}

export interface StepsInArticle extends Steps {
  /** Gives the state at the step that was last shown. */
  state(): ArcadeState;
  /** Gives the link of an explorable as the reader has left it. */
  link?(): string | undefined;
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

/** A browser builds and lays out anew whatever is inserted, so the children that stay are left alone. */
function keepOnly(group: Element, wanted: Element[]): void {
  const kept = new Set(wanted);
  for (const child of [...group.children]) if (!kept.has(child)) child.remove();
  for (const [index, child] of wanted.entries()) {
    if (!child.parentNode) group.insertBefore(child, group.children[index] ?? null);
  }
}

/** Gives nothing if the page's tools have changed the poster, whose elements the other steps use. */
export function readDrawnSteps(figure: DrawnFigure, poster: SVGSVGElement): StepsInArticle | undefined {
  const { facts, lang, shown, parts, texts } = figure;
  const svg = poster.cloneNode(true) as SVGSVGElement;
  const group = svg.lastElementChild;
  const counts = parts.strands.filter((strand) => typeof strand === "number");
  if (group?.childElementCount !== counts.reduce((sum, count) => sum + count, 0)) return undefined;
  svg.querySelector("title")?.remove();
  for (const name of ["style", "role"]) svg.removeAttribute(name);
  Object.assign(svg, { ariaHidden: "true" }).style.cssText = diagramStyle(facts, `${widest(facts)}px`);

  const unused = [...group.children];
  // A strand's elements are made when it is first shown, so that a long study takes little memory.
  const partsAt = unravel(parts, (strand) => {
    let made = typeof strand === "number" ? unused.splice(0, strand) : undefined;
    return (): Element[] => (made ??= `${strand}`.trimEnd().split("\n").map(part));
  });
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
    if (group)
      keepOnly(
        group,
        partsAt(step).flatMap((elements) => elements()),
      );
    if (svg.parentNode !== diagram) Object.assign(diagram, { lang }).append(svg);
    const [apart, description, { detail }] = read();
    const comment = apart ?? `${detail?.comment}`;
    return { comment, description, progress: `${at} / ${lines[variation]?.last}` };
  }

  return { facts, start: places[shown] ?? { variation: 0, at: 0 }, show, state: () => read()[2] };
}
