// `<pocket-arcade game="runner">` is a lazy, responsive frame, with its messages as events and methods.

import { addressOf, fetchFile, type Given, ownText } from "./address.ts";

export interface ArcadeState {
  game: string | null;
  phase: "poster" | "loading" | "menu" | "leaderboard" | "ready" | "playing" | "paused" | "over" | "error";
  /** The detail is present in a figure, and once a game has loaded. */
  detail?: Record<string, unknown>;
  /** The step is present where there are steps: in a figure, a study or a replay. */
  step?: { at: number; last: number };
  /** This and the rest are present once a game has loaded. */
  mode?: string;
  seed?: number;
  tick?: number;
  score?: number;
  digest?: string;
  record?: string;
  /** This is present in the replay viewer. */
  replay?: { position: number; length: number };
}

export type ArcadeEventName = "ready" | "start" | "pause" | "score" | "over" | "step" | "solved" | "failed";

/** Every attribute is passed on as a URL parameter, apart from `record`, `file`, `src`, `width`, `height` and HTML's own. */
export interface PocketArcadeElement extends HTMLElement {
  start(): Promise<ArcadeState>;
  pause(): Promise<ArcadeState>;
  resume(): Promise<ArcadeState>;
  restart(): Promise<ArcadeState>;
  state(): Promise<ArcadeState>;
  /** Goes to a step, as the `at` parameter does. */
  seek(to: number | "end"): Promise<ArcadeState>;
  /** Goes forward, or back if `by` is negative. */
  step(by?: number): Promise<ArcadeState>;
  /** Sends a button, such as `drop`, or a point, such as `h8`. */
  input(input: string): Promise<ArcadeState>;
  /** Opens a record, a link, a fumen or a Gomoku file. */
  load(text: string): Promise<ArcadeState>;
  /** Gives what is shown, as a data URL. */
  picture(format?: "svg" | "png" | "gif"): Promise<string>;
  addEventListener(
    type: ArcadeEventName,
    listener: (event: CustomEvent<ArcadeState>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "pocket-arcade": PocketArcadeElement;
  }
}

interface Message {
  type?: string;
  id?: number;
  event?: string;
  state: ArcadeState;
  picture: string;
  error?: string;
  /** The reader asks for another try at a `file` that did not come. */
  wantsFile?: boolean;
}

type Command = { command: string } & Record<string, unknown>;

interface Question {
  command: Command;
  resolve(answer: Message): void;
  reject(reason: Error): void;
}

/** A `GameFile` is the `file` attribute, with its contents once they have come. */
interface GameFile {
  name: string;
  given?: Given;
}

const TYPE = "pocket-arcade";
/** The arcade speaks before its page has finished loading. A page that is still silent this long after is another. */
const SILENCE_MS = 3000;

const STYLE = new CSSStyleSheet();
STYLE.replaceSync(`:host{display:block;position:relative;width:var(--width,100%);max-width:100%;min-height:300px;
height:var(--height,min(560px,85svh));border-radius:12px;overflow:hidden}
:host([game=runner i]){height:var(--height,360px)}:host([hidden]){display:none}
iframe{position:absolute;inset:0;width:100%;height:100%;border:0}
slot{position:absolute;inset:0;z-index:1;display:flex;justify-content:center;align-items:center;pointer-events:none}
::slotted(*){max-width:100%;max-height:100%}`);

class PocketArcade extends HTMLElement {
  #frame: HTMLIFrameElement | undefined;
  #listening = false;
  #isSilent = false;
  #lastId = 0;
  #file: GameFile | undefined;
  readonly #questions = new Map<number, Question>();
  readonly #size = new CSSStyleSheet();
  readonly #root = this.attachShadow({ mode: "open" });
  readonly #changes = new MutationObserver(() => this.#load());
  /** `#poster` is a picture that stands in for the iframe until that is ready, as it does on paper if it never was. */
  readonly #poster = Object.assign(document.createElement("slot"), { name: "poster" });

  connectedCallback(): void {
    this.#root.adoptedStyleSheets = [STYLE, this.#size];
    window.addEventListener("message", this.#receive);
    this.#changes.observe(this, { attributes: true, childList: true, characterData: true, subtree: true });
    this.#load();
  }

  disconnectedCallback(): void {
    window.removeEventListener("message", this.#receive);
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
    (await this.#ask({ command: "picture", format })).picture;

  override focus(options?: FocusOptions): void {
    this.#frame?.focus(options);
    // As with any element, a focus that cannot be given is no error.
    this.#ask({ command: "focus" }).catch(() => {});
  }

  async #fetch(name: string): Promise<void> {
    const file: GameFile = { name };
    this.#file = file;
    file.given = await fetchFile(name);
    if (this.isConnected) this.#load();
  }

  #load(): void {
    const length = (name: string): string => {
      const [, number, unit] = this.getAttribute(name)?.match(/^([\d.]+)([a-z%]*)$/) ?? [];
      return `--${name}:${number ? number + (unit || "px") : "initial"};`;
    };
    this.#size.replaceSync(`:host{${length("width")}${length("height")}}`);
    const file = this.getAttribute("file");
    if (file && file !== this.#file?.name) void this.#fetch(file);
    const given = file ? this.#file?.given : ownText(this);
    const src = file && !given ? "" : addressOf(this, given);
    if (this.#frame?.src === src) return;
    if (this.#frame) this.#unload();
    this.#root.append(this.#poster);
    if (!src) return;
    const title = this.title || `Pocket Arcade: ${this.getAttribute("game") ?? "menu"}`;
    const allow = "fullscreen; gamepad; web-share; clipboard-write";
    const loading = this.#questions.size ? "eager" : "lazy";
    // The frame is a new element, since a new `src` would add to the article's history.
    const frame = Object.assign(document.createElement("iframe"), { loading, allow, title, src });
    frame.onload = (): void => void setTimeout(() => this.#checkSilence(frame), SILENCE_MS);
    this.#frame = this.#root.appendChild(frame);
  }

  #checkSilence(frame: HTMLIFrameElement): void {
    if (frame !== this.#frame || this.#listening) return;
    this.#isSilent = true;
    this.#rejectAll(`No arcade answers at ${frame.src}`);
  }

  #rejectAll(reason: string): void {
    for (const { reject } of this.#questions.values()) reject(new Error(reason));
    this.#questions.clear();
  }

  #unload(): void {
    this.#frame?.remove();
    this.#frame = undefined;
    this.#listening = this.#isSilent = false;
    this.#rejectAll("The arcade was removed or replaced.");
  }

  #post(id: number, command: Command): void {
    this.#frame?.contentWindow?.postMessage({ type: TYPE, id, ...command }, "*");
  }

  async #state(command: Command): Promise<ArcadeState> {
    return (await this.#ask(command)).state;
  }

  #ask(command: Command): Promise<Message> {
    // A command comes after any change of attributes that was made before it.
    if (this.#changes.takeRecords().length) this.#load();
    // The page may be there by now.
    if (this.#isSilent && !this.#listening) {
      this.#unload();
      this.#load();
    }
    return new Promise((resolve, reject) => {
      this.#questions.set(++this.#lastId, { command, resolve, reject });
      if (this.#listening) this.#post(this.#lastId, command);
      else if (this.#frame) this.#frame.loading = "eager";
    });
  }

  readonly #receive = ({ source, data }: MessageEvent<Message | null>): void => {
    if (source !== this.#frame?.contentWindow || data?.type !== TYPE) return;
    if (data.wantsFile && this.#file) void this.#fetch(this.#file.name);
    if (!this.#listening) for (const [id, { command }] of this.#questions) this.#post(id, command);
    this.#listening = true;
    if (data.event === "ready") this.#poster.remove();
    if (data.event) this.dispatchEvent(new CustomEvent(data.event, { detail: data.state, bubbles: true }));
    const question = this.#questions.get(data.id ?? 0);
    this.#questions.delete(data.id ?? 0);
    if (data.error === undefined) question?.resolve(data);
    else question?.reject(new Error(data.error));
  };
}

if (!customElements.get(TYPE)) customElements.define(TYPE, PocketArcade);
