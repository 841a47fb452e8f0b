// Runs the shell: browser events go in as inputs, and its effects are carried out.

import "../styles/host.css";
import { describe } from "../boot/failure.ts";
import type { Host, Launch, Page } from "../boot/page.ts";
import { ALL_GAMES } from "../programs.ts";
import type { Answer, Effect, Page as Facts, Forgetting, Input, PageCommand, Text } from "../protocol.ts";
import { watchForDeploy } from "../services/deploys.ts";
import { openEngine } from "../services/engine.ts";
import { checkForBroker } from "../services/online/config.ts";
import { openOnline } from "../services/online/service.ts";
import { fetchSiteFile } from "../site-files.ts";
import { navigate, takeFocus } from "../ui/focus.ts";
import { mount } from "../ui/mount.tsx";
import { askArchive } from "./archive.ts";
import { openAudio } from "./audio.ts";
import { watchDisplay } from "./display.ts";
import { watchGamepads } from "./gamepads.ts";
import { watchImports } from "./imports.ts";
import { watchKeys } from "./keys.ts";
import { absolute, download, openTab, savePicture, share, toggleFullscreen, writeAddress } from "./outside.ts";
import { watchPresence, whenInSight } from "./presence.ts";
import { instantiate } from "./wasm.ts";

type Handlers = {
  [Case in Effect as Case["type"]]: (value: Case extends { value: infer Value } ? Value : never) => unknown;
};

/** The player is told of a download of the whole arcade that takes longer than this. */
const PATIENCE_MS = 400;

/** No API tells this, so it goes by who made the browser. Safari spares a page that was added to the home screen. */
function forgetting(framed: boolean): Forgetting | null {
  if (!navigator.vendor.startsWith("Apple")) return null;
  if (framed && location.ancestorOrigins?.[0] !== origin) return "on_quitting";
  return matchMedia("(display-mode: standalone)").matches ? null : "after_a_week";
}

function facts({ framed, isPinned, languages, figureLink }: Page): Facts {
  return {
    base: absolute(""),
    framed,
    isPinned,
    canFillScreen: Boolean(document.fullscreenEnabled),
    isTouch: matchMedia("(pointer: coarse)").matches,
    canVibrate: "vibrate" in navigator && navigator.maxTouchPoints > 0,
    forgets: forgetting(framed),
    hasFigure: Boolean(figureLink),
    languages,
    entropy: crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
    utcOffset: -Math.round(new Date().getTimezoneOffset()),
  };
}

export async function run({ page, module, arrival, signal }: Launch): Promise<Host> {
  const canvas = document.createElement("canvas");
  const wasm = await instantiate(module, canvas, page.storage, signal);
  const view = mount(page, canvas, send, signal);
  const services = { engine: openEngine(page, send), online: openOnline(page, send) };
  const deploy = watchForDeploy(page);
  const audio = openAudio(signal);
  let isKeyUsed = false;
  /** The commands of the embedding page that the shell has yet to answer, the oldest first. */
  const unanswered: ((answer?: Answer) => void)[] = [];
  let frameRequest = 0;
  let timer = 0;
  let fetching: Promise<unknown> | undefined;
  let arcadeFailure: Promise<Text | undefined> | undefined;

  const frame = (now?: number): boolean => send("frame", now);
  const handlers: Handlers = {
    ui(value): void {
      view.show(value);
      audio.mix(value);
    },
    labels: (value) => view.label(value),
    announce: (value) => view.announce(value),
    notify: (value) => view.notify(value),
    navigate: (value) => navigate(value),
    draw: wasm.draw,
    wake(delay): void {
      if (timer) clearTimeout(timer);
      timer = 0;
      if (delay === null) return;
      if (delay > 0) timer = window.setTimeout(() => frame(), delay);
      else if (!frameRequest) {
        frameRequest = requestAnimationFrame((now) => {
          frameRequest = 0;
          frame(now);
        });
      }
    },
    key_used: () => (isKeyUsed = true),
    take_focus: () => takeFocus() || send("blur"),
    answer: (value) => unanswered.shift()?.(value),
    event: ({ event, state }) => page.post({ event, state }),
    sound: (value) => audio.play(value),
    vibrate: (value) => audio.vibrate(value),
    ask_engine: ({ game, question }) => services.engine.ask(game, question),
    online: (value) => services.online.request(value),
    archive: (value) => askArchive(value).then((value) => send({ archive: value })),
    hang_up: (value) => services[value].close(),
    address: ({ link, isNew }) => writeAddress(page, link, isNew),
    fetch_arcade: () => (arcadeFailure = fetchArcade()),
    hand_over: page.handOver,
    fetch: (path) => (fetching = fetchSiteFile(path, page).then((value) => send({ file: value }))),
    relaunch: (value) => page.relaunch(value),
    share: (value) => share(absolute(value), view.notify),
    new_tab: (value) => openTab(value, view.notify),
    download: ({ name, text }) => download(name, new Blob([text], { type: "application/octet-stream" })),
    save_picture: (order) => savePicture(page, order, view.notify),
    show_figure: page.showFigure,
    fullscreen: toggleFullscreen,
    restyle,
  };

  // Rendering can move the focus and so send another input, which waits its turn.
  const queue: (() => Effect[])[] = [];
  function send(input: Input, now = performance.now()): boolean {
    const deliver = (): Effect[] => (input === "frame" ? wasm.frame(now) : wasm.send({ now, time: Date.now(), input }));
    if (signal.aborted || queue.push(deliver) > 1) return false;
    isKeyUsed = false;
    try {
      for (const next of queue) {
        for (const { type, value } of next() as { type: Effect["type"]; value: never }[]) {
          if (!signal.aborted) handlers[type](value);
        }
      }
    } catch (cause) {
      page.fail(cause);
    }
    queue.length = 0;
    return isKeyUsed;
  }

  /** The game runs on meanwhile, and after a failure, which this gives. */
  async function fetchArcade(): Promise<Text | undefined> {
    const notice = setTimeout(() => signal.aborted || view.notify(["shell.fetching"]), PATIENCE_MS);
    const failure = await page.fetchArcade().then(() => undefined, describe);
    clearTimeout(notice);
    if (failure) {
      view.notify(failure);
      deploy.failed(`${ALL_GAMES}.wasm`);
    } else send("arcade_ready");
    return failure;
  }

  /** It gives nothing if this wasm has been stopped meanwhile. */
  function ask(value: PageCommand): Promise<Answer | undefined> {
    return new Promise((resolve) => {
      if (signal.aborted) return resolve(undefined);
      unanswered.push(resolve);
      send({ message: value });
    });
  }

  async function command(value: PageCommand): Promise<Answer | undefined> {
    const earlier = arcadeFailure;
    const answer = await ask(value);
    const failure = arcadeFailure !== earlier && (await arcadeFailure);
    if (failure) return { type: "error", value: failure };
    // Its effects may have changed the state again, as when the browser refuses the focus.
    return value !== "state" && answer?.type === "state" ? ask("state") : answer;
  }

  async function restyle(): Promise<void> {
    await page.applyLook().catch((cause) => view.notify(["error.service", String(cause)]));
    view.refresh();
    measure();
  }

  function onAddressChange(): void {
    page.link = location.search + location.hash;
    send({ open: { link: page.link, revisit: true, carried: null } });
    void restyle();
  }

  function onContextLost(): void {
    send("blur");
    // A browser that is short of contexts takes the oldest, so an iframe out of sight asks for none.
    setTimeout(whenInSight, 100, () => send("context_lost"), signal);
  }

  signal.addEventListener("abort", () => {
    for (const service of Object.values(services)) service.close();
    for (const resolve of unanswered.splice(0)) resolve();
  });
  wasm.send(facts(page));
  await checkForBroker(page.link, send);
  send({ open: { link: page.link, revisit: arrival.revisit, carried: arrival.carried ?? null } });
  const measure = watchDisplay(canvas, send, signal);
  if (arrival.pending) send({ command: arrival.pending });
  watchKeys(send, signal);
  watchGamepads(send, audio.wake, view.notify, signal);
  if (!page.isPinned) {
    watchImports({ send, notify: view.notify, page }, signal);
    addEventListener("popstate", onAddressChange, { signal });
  }
  canvas.addEventListener("webglcontextlost", onContextLost, { signal });
  // A game is not open until the library has been read, and any file that it names has come.
  await ask("state");
  await fetching;
  if (!signal.aborted) await watchPresence(page.framed, send, signal);
  return { command };
}
