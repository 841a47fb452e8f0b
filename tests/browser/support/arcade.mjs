// Drives one arcade, on its own page or in a frame, as a user and an embedding page would.

import { expect } from "@playwright/test";
import { PNG } from "pngjs";

/** A late frame catches up on six ticks and drops the rest, so the clock is advanced by no more than this at a time. */
const LONGEST_FRAME_MS = 100;

/** This is `expect.poll` without its growing pauses, which a game would outrun. */
export const poll = (probe, options) => expect.poll(probe, { intervals: [25], ...options });

/** Runs `check` again and again until its assertions hold, and gives its result. */
export async function retry(check, options) {
  let result;
  await expect(async () => (result = await check())).toPass({ intervals: [25], timeout: 30_000, ...options });
  return result;
}

export class Arcade {
  #fingers = new Map();
  #session;

  /** `iframe` is the locator of the frame's element, if the arcade is framed. */
  constructor(page, iframe) {
    this.page = page;
    this.iframe = iframe;
    this.scope = iframe ? iframe.contentFrame() : page;
  }

  /** Posts a command, and gives the whole answer; nothing if the arcade is not listening yet. */
  ask(command, fields) {
    const post = (element, message) =>
      new Promise((resolve) => {
        const id = Math.random();
        const answered = new AbortController();
        const done = (answer) => [answered.abort(), resolve(answer)];
        const listen = ({ data }) => data?.id === id && !("command" in data) && done(data);
        addEventListener("message", listen, { signal: answered.signal });
        (element?.contentWindow ?? window).postMessage({ type: "pocket-arcade", id, ...message }, "*");
        setTimeout(done, message.command === "state" ? 1500 : 25_000);
      });
    return (this.iframe ?? this.page.locator("html")).evaluate(post, { command, ...fields });
  }

  async command(command, fields) {
    let answer = await this.ask(command, fields);
    if (!answer) await poll(async () => (answer = await this.ask(command, fields)), { message: command }).toBeDefined();
    if (answer.error) throw new Error(answer.error);
    return answer.state;
  }

  state() {
    return this.command("state");
  }

  /** Waits for a phase, or for a state that satisfies a function, and gives the state. */
  until(wanted, options) {
    return this.#untilState(wanted, () => {}, options);
  }

  /** Does as `until` does, but lets the game's time pass as fast as the machine allows. The test needs @clock. */
  runUntil(wanted) {
    return this.#untilState(wanted, () => this.page.clock.fastForward(LONGEST_FRAME_MS), {
      intervals: [0],
      timeout: 90_000,
    });
  }

  #untilState(wanted, meanwhile, options) {
    const holds = typeof wanted === "string" ? (state) => state.phase === wanted : wanted;
    return retry(async () => {
      const state = await this.state();
      if (holds(state)) return state;
      await meanwhile();
      throw new Error(`Gave up waiting for ${wanted}; the state is ${JSON.stringify(state).slice(0, 900)}`);
    }, options);
  }

  /** Drops pieces until a game of Blocks is over. A key would start the next game if it came late, and a command cannot. */
  topOut() {
    return this.#untilState("over", () => this.command("input", { input: "drop" }), { timeout: 90_000 });
  }

  /** Stops the page's time, so that a busy machine cannot make an input late. The test needs @clock. */
  async stopClock() {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 60_000);
  }

  async loaded() {
    await this.until(({ phase }) => phase !== "loading" && phase !== "poster");
    return this;
  }

  /** The first visible `<button data-button=NAME>`, within the open sheet if there is one. */
  button(name) {
    return this.scope.locator(`button[data-button="${name}"]:visible:not([inert] *)`).first();
  }

  get canvas() {
    return this.scope.locator("canvas");
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The centre of a locator, in the top page's pixels. */
  async centre(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async #touch(type, points, timestamp) {
    this.#session ??= await this.page.context().newCDPSession(this.page);
    await this.#session.send("Input.dispatchTouchEvent", { type, touchPoints: points, timestamp });
  }

  /** Puts finger `id` down at `{x, y}`, or moves it there. These are real touches, and several can be down. */
  async finger(id, point, timestamp) {
    const type = this.#fingers.has(id) ? "touchMove" : "touchStart";
    this.#fingers.set(id, { id, ...point });
    await this.#touch(type, [...this.#fingers.values()], timestamp);
  }

  async lift(id, timestamp) {
    const point = this.#fingers.get(id);
    if (this.#fingers.delete(id)) await this.#touch("touchEnd", [point], timestamp);
  }

  async cancelTouches() {
    if (this.#fingers.size) await this.#touch("touchCancel", []);
    this.#fingers.clear();
  }

  /** Makes a stroke whose events say that they are 16 ms apart, however long they take to arrive. */
  async swipe(from, right, down) {
    const start = Date.now() / 1000;
    const at = (step) => start + step * 0.016;
    for (let step = 0; step <= 4; step++) {
      await this.finger(0, { x: from.x + (right * step) / 4, y: from.y + (down * step) / 4 }, at(step));
    }
    await this.lift(0, at(5));
  }

  /** Its events say that it was brief, so that a busy machine cannot make it a long press. */
  async tap(point) {
    const start = Date.now() / 1000;
    await this.finger(0, point, start);
    await this.lift(0, start + 0.01);
  }

  /**
   * What the canvas shows, without the cards and labels over it: `width` and `height` in CSS pixels, `at(x, y)` as
   * [red, green, blue], and the raw device pixels in `png`. The test needs @pixels.
   */
  async pixels() {
    const style = ".card, .count, .labels, .toast, .note, .backdrop { visibility: hidden !important; }";
    const png = PNG.sync.read(await this.canvas.screenshot({ style }));
    const { width, height } = await this.canvas.boundingBox();
    const scale = png.width / width;
    const at = (x, y) => {
      const offset = (Math.floor(y * scale) * png.width + Math.floor(x * scale)) * 4;
      return [...png.data.subarray(offset, offset + 3)];
    };
    return { width, height, at, png };
  }

  /** The live region, which holds all that has been announced lately. */
  get spoken() {
    return this.scope.getByRole("log");
  }
}
