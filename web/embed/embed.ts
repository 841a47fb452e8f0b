// `<pocket-arcade game="runner">` is a lazy, responsive iframe, with its messages as events and methods. A figure that a
// site's build has drawn needs no iframe until it is played.

import type { FrameNote } from "../article-look.ts";
import { parameter } from "../parameter.ts";
import { addressOf, fetchFile, type Given, ownText } from "./address.ts";
import { type ArticleFigure, openArticleFigure } from "./article-figure.ts";
import { readFence, watchFences } from "./fences.ts";
import { ArcadeFrame, type Command, type Message, TYPE } from "./frame.ts";
import { lookAround } from "./look.ts";
import type { ArcadeState } from "./types.ts";

const STYLE = new CSSStyleSheet();
STYLE.replaceSync(ELEMENT_STYLE);

/** A `GameFile` is the `file` attribute, with its contents once they have come. */
interface GameFile {
  name: string;
  given?: Given;
}

class PocketArcade extends HTMLElement {
  #address = "";
  #frame: ArcadeFrame | undefined;
  #figure: ArticleFigure | undefined;
  #file: GameFile | undefined;
  /** These let the commands go on that came before there was anything to carry them out. */
  readonly #waiting: (() => void)[] = [];
  readonly #size = new CSSStyleSheet();
  readonly #root = this.attachShadow({ mode: "open" });
  readonly #changes = new MutationObserver(() => this.#load());
  /** `#poster` is a picture that stands in for the iframe until that is ready, as it does on paper if it never was. */
  readonly #poster = Object.assign(document.createElement("slot"), { name: "poster" });
  /** Its colour has a transition, so it tells of a dark switch however the page makes that. */
  readonly #probe = Object.assign(document.createElement("i"), { ontransitionend: () => this.#follow() });

  connectedCallback(): void {
    this.#root.adoptedStyleSheets = [STYLE, this.#size];
    this.#root.append(this.#probe);
    // A strict policy refuses the attribute that says this.
    if (this.parentElement?.matches("figure.pocket-arcade")) this.parentElement.style.marginInline ||= "0";
    readFence(this);
    if (!this.isConnected) return;
    this.#changes.observe(this, { attributes: true, childList: true, characterData: true, subtree: true });
    this.#load();
  }

  disconnectedCallback(): void {
    this.#changes.disconnect();
    this.#unload();
  }

  readonly start = (): Promise<ArcadeState> => this.#state({ command: "start" });
  readonly pause = (): Promise<ArcadeState> => this.#state({ command: "pause" });
  readonly resume = (): Promise<ArcadeState> => this.#state({ command: "resume" });
  readonly restart = (): Promise<ArcadeState> => this.#state({ command: "restart" });
  readonly state = (): Promise<ArcadeState> => this.#state({ command: "state" });
  readonly seek = (to: number | "end"): Promise<ArcadeState> => this.#state({ command: "seek", to });
  readonly step = (by = 1): Promise<ArcadeState> => this.#state({ command: "step", by });
  readonly input = (input: string): Promise<ArcadeState> => this.#state({ command: "input", input });
  readonly load = (text: string): Promise<ArcadeState> => this.#state({ command: "load", text });
  readonly picture = async (format = "svg"): Promise<string> =>
    (await this.#ask({ command: "picture", format })).picture ?? "";

  override focus(options?: FocusOptions): void {
    (this.#frame?.iframe ?? this.#figure)?.focus(options);
    // As with any element, a focus that cannot be given is no error.
    this.#ask({ command: "focus" }).catch(() => {});
  }

  #fetch(name: string): void {
    const file: GameFile = { name };
    this.#file = file;
    void fetchFile(name).then((given) => {
      file.given = given;
      if (this.isConnected) this.#load();
    });
  }

  #load(): void {
    const length = (name: string): string => {
      const [, number, unit] = this.getAttribute(name)?.match(/^([\d.]+)([a-z%]*)$/) ?? [];
      return `--${name}:${number ? number + (unit || "px") : "initial"};`;
    };
    const file = this.getAttribute("file");
    if (file && file !== this.#file?.name) this.#fetch(file);
    const given = file ? this.#file?.given : ownText(this);
    const address = file && !given ? "" : addressOf(this, given);
    const game = this.getAttribute("game")?.toLowerCase() ?? parameter(address, "game");
    const usual = game === "runner" ? "--usual:360px;--playing:min(420px,90svh)" : "";
    this.#size.replaceSync(`:host{${length("width")}${length("height")}${usual}}`);
    if (address === this.#address && (this.#figure?.isCurrent() ?? this.#frame)) return;
    // The parser may not have reached a figure's poster yet.
    if (this.dataset.steps && document.readyState === "loading") {
      document.addEventListener("DOMContentLoaded", () => this.isConnected && this.#load(), { once: true });
      return;
    }
    // Another look leaves a figure at its step.
    const kept = !this.#frame && this.#figure?.isCurrent() ? this.#figure.place() : undefined;
    this.#unload();
    this.#address = address;
    this.#figure = openArticleFigure(this, address, kept, {
      announce: (name, state) => this.#announce(name, state),
      play: () => this.#play(),
      openAside: (address) => this.#openAside(address),
    });
    this.#root.append(this.#figure?.element ?? this.#poster);
    if (address && !this.#figure) this.#openFrame(address);
    for (const resume of this.#waiting.splice(0)) resume();
  }

  #unload(): void {
    this.#frame?.remove();
    this.#figure?.close();
    this.#poster.remove();
    [this.#frame, this.#figure] = [undefined, undefined];
  }

  #announce(name: string, state: ArcadeState): void {
    this.dispatchEvent(new CustomEvent(name, { detail: state, bubbles: true }));
  }

  #follow(): void {
    this.#figure?.recolour();
    this.#frame?.follow(lookAround(this, this.#address));
  }

  /** The iframe is always a new element, since a new `src` would add to the article's history. */
  #openFrame(address: string, takesOver?: FrameNote["takesOver"]): ArcadeFrame {
    const title = this.title || `Pocket Arcade: ${parameter(address, "game") || "menu"}`;
    const frame = new ArcadeFrame(address, title, { look: lookAround(this, address), takesOver }, this.#hear);
    this.#frame?.remove();
    this.#frame = frame;
    frame.box.classList.toggle("playing", Boolean(this.#figure));
    this.#figure?.element.remove();
    this.#root.append(frame.box);
    return frame;
  }

  #play(): void {
    const { iframe } = this.#openFrame(this.#gameAddress(), "playing");
    iframe.focus({ preventScroll: true });
    iframe.scrollIntoView({ block: "nearest" });
  }

  #gameAddress(): string {
    return this.#figure?.gameAddress() ?? this.#address;
  }

  readonly #hear = ({ event, state, wantsFile, wantsFigure }: Message): void => {
    if (wantsFile && this.#file) this.#fetch(this.#file.name);
    if (event === "ready") this.#poster.remove();
    if (event) this.#announce(event, state);
    if (!wantsFigure || !this.#figure) return;
    this.#frame?.remove();
    this.#frame = undefined;
    this.#root.append(this.#figure.element);
    this.#figure.focus();
    this.#announce("ready", this.#figure.state());
  };

  async #state(command: Command): Promise<ArcadeState> {
    return (await this.#ask(command)).state;
  }

  /** An iframe that nobody sees does for a figure in the article what only the wasm can. */
  #openAside(address: string): ArcadeFrame {
    const frame = new ArcadeFrame(address, "", { look: lookAround(this, this.#address) }, () => {});
    frame.box.hidden = true;
    frame.iframe.loading = "eager";
    this.#root.append(frame.box);
    return frame;
  }

  async #ask(command: Command): Promise<Pick<Message, "state"> & Partial<Message>> {
    // A command comes after any change of attributes that was made before it.
    if (this.#changes.takeRecords().length) this.#load();
    // One that was sent before the element stood in the page, or before its file had come, waits for that.
    while (!this.#frame && !this.#figure) await new Promise<void>((resume) => this.#waiting.push(resume));
    // The page may be there by now.
    if (this.#frame?.isSilent) this.#openFrame(this.#gameAddress());
    if (this.#frame) return this.#frame.ask(command);
    const state = this.#figure?.carryOut(command);
    if (state) return { state: await state };
    const aside = command.command === "picture" && this.#figure && this.#openAside(this.#figure.address());
    if (aside) return aside.ask(command).finally(() => aside.remove());
    return this.#openFrame(this.#gameAddress(), command.command === "load" ? undefined : "waiting").ask(command);
  }
}

if (!customElements.get(TYPE)) customElements.define(TYPE, PocketArcade);
watchFences();
