// An iframe with the arcade in it, and the commands that wait for its answers.

import { type ArticleLook, type FrameNote, isLight } from "../article-look.ts";
import { element } from "../elements.ts";
import type { ArcadeState } from "./types.ts";

export const TYPE = "pocket-arcade";
/** The arcade speaks before its page has finished loading. A page that is still silent this long after is another. */
const SILENCE_MS = 3000;
/** A figure would rather be this many pixels off its height than move the article. */
const SLACK = 48;

export interface Message {
  type?: string;
  id?: number;
  event?: string;
  state: ArcadeState;
  picture: string;
  error?: string;
  /** The reader asks for another try at a `file` that did not come. */
  wantsFile?: boolean;
  /** The reader leaves the game for the figure that the article shows. */
  wantsFigure?: boolean;
  /** A figure is this many pixels tall. It is 0 once the figure has given way. */
  room?: number;
}

export type Command = { command: string } & Record<string, unknown>;

interface Question {
  command: Command;
  resolve(answer: Message): void;
  reject(reason: Error): void;
}

export class ArcadeFrame {
  /** The box asks the element for room, and the iframe fills whatever the element then has. */
  readonly box = element("div", "", "frame");
  readonly iframe: HTMLIFrameElement;
  /** No arcade has answered at the address. */
  isSilent = false;
  #isListening = false;
  #lastId = 0;
  #look: ArticleLook | undefined;
  readonly #questions = new Map<number, Question>();
  readonly #removal = new AbortController();

  constructor(src: string, title: string, { look, takesOver }: FrameNote, hear: (message: Message) => void) {
    const allow = "fullscreen; gamepad; web-share; clipboard-write";
    const name = JSON.stringify({ look: look ?? null, takesOver });
    const loading = takesOver ? "eager" : "lazy";
    this.iframe = this.box.appendChild(Object.assign(element("iframe"), { loading, allow, title, name, src }));
    this.iframe.onload = (): void => void setTimeout(() => this.#checkSilence(), SILENCE_MS);
    this.follow(look);
    const receive = ({ source, data }: MessageEvent<Message | null>): void => {
      if (source !== this.iframe.contentWindow || data?.type !== TYPE) return;
      if (!this.#isListening) this.#begin();
      if (data.room !== undefined) this.#fit(data.room);
      const question = this.#questions.get(data.id ?? 0);
      this.#questions.delete(data.id ?? 0);
      hear(data);
      if (data.error === undefined) question?.resolve(data);
      else question?.reject(new Error(data.error));
    };
    addEventListener("message", receive, { signal: this.#removal.signal });
  }

  /** Tells the arcade how the article looks now. */
  follow(look: ArticleLook | undefined): void {
    this.#look = look;
    // An iframe lets the article show through only where the two have one colour scheme.
    this.iframe.style.colorScheme = look ? (isLight(look.ink) ? "dark" : "light") : "";
    if (this.#isListening) this.#post({ look });
  }

  ask(command: Command): Promise<Message> {
    return new Promise((resolve, reject) => {
      this.#questions.set(++this.#lastId, { command, resolve, reject });
      if (this.#isListening) this.#post({ id: this.#lastId, ...command });
      else this.iframe.loading = "eager";
    });
  }

  remove(): void {
    this.box.remove();
    this.#removal.abort();
    this.#rejectAll("The arcade was removed or replaced.");
  }

  #begin(): void {
    [this.#isListening, this.isSilent] = [true, false];
    this.#post({ look: this.#look });
    for (const [id, { command }] of this.#questions) this.#post({ id, ...command });
  }

  #fit(room: number): void {
    const [{ classList, style }, { height }] = [this.box, this.iframe.getBoundingClientRect()];
    classList.toggle("playing", !room);
    classList.toggle("fitted", room > 0);
    style.setProperty("--fitted", room ? `${Math.abs(room - height) < SLACK ? height : room}px` : "");
    // The reader who pressed Play has to see the game's buttons.
    const hasFocus = (this.iframe.getRootNode() as ShadowRoot).activeElement === this.iframe;
    if (!room && hasFocus) this.iframe.scrollIntoView({ block: "nearest" });
  }

  #post(message: object): void {
    this.iframe.contentWindow?.postMessage({ type: TYPE, ...message }, "*");
  }

  #checkSilence(): void {
    this.isSilent = !this.#isListening;
    if (this.isSilent) this.#rejectAll(`No arcade answers at ${this.iframe.src}`);
  }

  #rejectAll(reason: string): void {
    for (const { reject } of this.#questions.values()) reject(new Error(reason));
    this.#questions.clear();
  }
}
