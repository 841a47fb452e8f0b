// Runs the shell: browser events go in as inputs, and its effects are carried out.

import "../styles/host.css";
import type { Host, Launch } from "../boot/page.ts";
import type { Answer, Effect, Effects, Facts, Input } from "../protocol.ts";
import { openServices } from "../services/index.ts";
import { mount } from "../ui/mount.tsx";
import { openAudio } from "./audio.ts";
import { watchDisplay } from "./display.ts";
import { watchGamepads } from "./gamepads.ts";
import { watchImports } from "./imports.ts";
import { watchKeys } from "./keys.ts";
import { absolute, download, openTab, share, toggleFullscreen, writeAddress } from "./outside.ts";
import { watchPresence } from "./presence.ts";
import { instantiate } from "./wasm.ts";

type Handlers = { [Kind in keyof Effects]: (value: Effects[Kind]) => unknown };

const today = (): number => Number(new Date().toISOString().slice(0, 10).replaceAll("-", ""));

export async function run({ page, module, record, signal }: Launch): Promise<Host> {
  const canvas = document.createElement("canvas");
  const wasm = await instantiate(module, canvas, page.storage);
  const view = mount(page, canvas, send, signal);
  const services = openServices(page, send, signal);
  const audio = openAudio(signal);
  let used = false;
  let answer: Answer = { error: "" };
  let frameRequest = 0;
  let timer = 0;

  const frame = (now?: number): boolean => send({ type: "frame" }, now);
  const handlers: Handlers = {
    ui: view.show,
    labels: view.label,
    announce: view.announce,
    notify: view.notify,
    draw: wasm.draw,
    wake(delay): void {
      if (timer) clearTimeout(timer);
      timer = 0;
      if (delay === null) return;
      if (delay > 0) timer = window.setTimeout(() => frame(), Math.ceil(delay));
      else if (!frameRequest) {
        frameRequest = requestAnimationFrame((now) => {
          frameRequest = 0;
          frame(now);
        });
      }
    },
    used: (value) => (used = value),
    answer: (value) => (answer = value),
    event: page.post,
    sound: audio.play,
    vibrate: audio.vibrate,
    call: services.call,
    hangUp: services.hangUp,
    push: (link) => writeAddress(page, link, true),
    replace: (link) => writeAddress(page, link, false),
    share: (link) => share(absolute(link), view.notify),
    tab: (link) => openTab(link, view.notify),
    download,
    fullscreen: toggleFullscreen,
    look: restyle,
  };

  // Rendering can move the focus and so send another input, which waits its turn.
  const queue: (() => Effect[])[] = [];
  function send(input: Input, now = performance.now()): boolean {
    const deliver = (): Effect[] =>
      input.type === "frame" ? wasm.frame(now) : wasm.send({ ...input, now, date: today() });
    if (signal.aborted || queue.push(deliver) > 1) return false;
    used = false;
    try {
      for (const next of queue) {
        for (const { type, value } of next()) (handlers[type] as (value: Effect["value"]) => unknown)(value);
      }
    } catch (cause) {
      page.fail(cause);
    }
    queue.length = 0;
    return used;
  }

  function command(name: string): Answer {
    send({ type: "message", command: name });
    return answer;
  }

  async function restyle(): Promise<void> {
    await page.applyLook().catch((cause) => view.notify(["error.service", String(cause)]));
    view.refresh();
    measure();
  }

  const facts: Facts = {
    base: absolute(""),
    framed: page.framed,
    canFillScreen: document.fullscreenEnabled,
    languages: page.languages,
    entropy: crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
  };
  wasm.send(facts);
  send({ type: "open", link: page.link, record });
  const measure = watchDisplay(canvas, send, signal);
  watchKeys(send, signal);
  watchGamepads(send, signal);
  watchPresence(page.framed, send, signal);
  watchImports(send, view.notify, signal);

  const onAddressChange = (): void => {
    page.link = location.search + location.hash;
    send({ type: "open", link: page.link });
    void restyle();
  };
  addEventListener("popstate", onAddressChange, { signal });

  // miniquad cannot start twice in one instance, so a lost context means a new instance on a new canvas.
  const onContextLost = (): void => {
    const paused = command("pause");
    const restart = (): void => {
      if (!signal.aborted) page.restart("state" in paused ? paused.state.record : undefined);
    };
    // A browser that is short of contexts takes the oldest. Frames out of view wait, or they would take turns for ever.
    const sight = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && restart());
    setTimeout(() => sight.observe(document.documentElement), 100);
    signal.addEventListener("abort", () => sight.disconnect());
  };
  canvas.addEventListener("webglcontextlost", onContextLost, { signal });

  return { command };
}
