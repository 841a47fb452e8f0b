// A figure that a site's build has drawn. It steps in the article itself, with no iframe and no wasm.

import type { Explained } from "../boot/failure.ts";
import type { Place } from "../protocol.ts";
import { openViewer } from "../viewer/viewer.ts";
import { addressAt, changesOnlyLook, withLink } from "./address.ts";
import { type DrawnFigure, readDrawnSteps } from "./drawn-steps.ts";
import type { ArcadeFrame, Command } from "./frame.ts";
import { colourFigure, wordsAround } from "./look.ts";
import type { ArcadeState } from "./types.ts";
import { wakeable } from "./woken-steps.ts";

export interface ArticleFigure {
  element: HTMLElement;
  place(): Place;
  state(): ArcadeState;
  /** These give the addresses of the figure as it stands, and of the game that Play opens. */
  address(): string;
  gameAddress(): string;
  /** Returns whether the element still holds what this was made from. */
  isCurrent(): boolean;
  /** Gives nothing for a command that needs the wasm. */
  carryOut(command: Command): Promise<ArcadeState> | ArcadeState | undefined;
  recolour(): void;
  focus(options?: FocusOptions): void;
  close(): void;
}

interface Owner {
  announce(event: string, state: ArcadeState): void;
  play(): void;
  /** Opens an iframe that nobody sees, until the figure closes. */
  openAside(address: string): ArcadeFrame;
}

/** The `src` that each element's steps were drawn for. A script may give it another, and leave the steps. */
const drawnFor = new WeakMap<HTMLElement, { json: string; src: string | null }>();

/** Gives the element's steps, while they are those of its address. */
function stepsOf(host: HTMLElement): string | undefined {
  const [json = "", src] = [host.dataset.steps, host.getAttribute("src")];
  if (drawnFor.get(host)?.json !== json) drawnFor.set(host, { json, src });
  return json && drawnFor.get(host)?.src === src && changesOnlyLook(host) ? json : undefined;
}

/** Gives nothing if the element has no drawn steps. */
export function openArticleFigure(
  host: HTMLElement,
  address: string,
  place: Place | undefined,
  { announce, play, openAside }: Owner,
): ArticleFigure | undefined {
  const [json, poster] = [stepsOf(host), host.querySelector("svg")];
  const figure: DrawnFigure | "" | undefined = json && JSON.parse(json);
  const drawn = figure && poster && readDrawnSteps(figure, poster);
  // Only an iframe of the article's own origin can lend its wasm.
  if (!drawn || (figure.exploration && new URL(address).origin !== origin)) return undefined;
  const [closing, { exploration, lang }] = [new AbortController(), figure];

  async function borrow(): Promise<Window> {
    const frame = openAside(address.replace(/#|$/, `&lang=${encodeURIComponent(lang)}$&`));
    signal.addEventListener("abort", () => frame.remove());
    try {
      // Unlike `state`, this command fails with the reason if the figure did not open.
      await frame.ask({ command: "step", by: 0 });
      return frame.iframe.contentWindow as Window;
    } catch (cause) {
      frame.remove();
      throw cause;
    }
  }

  const steps = exploration ? wakeable(drawn, exploration, borrow) : drawn;
  const [{ signal }, { state }, translate] = [closing, steps, wordsAround(host, address)];
  const onStep = (): void => announce("step", state());
  const viewer = openViewer({ ...steps, start: place ?? steps.start }, { translate, onStep, play, signal });
  const recolour = (): void => colourFigure(viewer.figure, host, address);
  recolour();
  // The page's own scripts may come after this one, and listen only then.
  const ready = (): void => void (signal.aborted || announce("ready", state()));
  if (document.readyState === "complete") setTimeout(ready);
  else addEventListener("load", ready, { signal });

  function carryOut({ command, to = "", by = "", input = "" }: Command): ReturnType<ArticleFigure["carryOut"]> {
    if (command === "input") return viewer.exploring?.input(`${input}`).then(state);
    try {
      if (command === "seek") viewer.go({ seek: { to: `${to}` } });
      if (command === "step") viewer.go({ step: { by: `${by}` } });
    } catch (refusal) {
      throw new Error(translate((refusal as Explained).text));
    }
    return /^(seek|step|state|pause|focus)$/.test(command) ? state() : undefined;
  }

  const shown = (): string => addressAt(withLink(address, steps.link?.()), viewer.place());
  return {
    address: shown,
    gameAddress: () => (viewer.exploring ? withLink(address, viewer.exploring.gameLink()) : shown()),
    element: viewer.figure,
    place: viewer.place,
    state,
    isCurrent: () => stepsOf(host) === json,
    carryOut,
    recolour,
    focus: (options) => viewer.diagram.focus(options),
    close(): void {
      closing.abort();
      viewer.figure.remove();
    },
  };
}
