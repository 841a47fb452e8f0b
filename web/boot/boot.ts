// The loader. In an iframe it shows a poster or a figure, and loads the game only when the reader presses Play.

import { button } from "../elements.ts";
import { parameter } from "../parameter.ts";
import { ALL_GAMES } from "../programs.ts";
import type { Answer, PageCommand, Text } from "../protocol.ts";
import { listenForCommands, TYPE } from "./commands.ts";
import { download, hasOwnWasm } from "./compile.ts";
import { hideCover, showFailure, showOnCover, showPoster, showProgress } from "./cover.ts";
import { checkBrowser, explain } from "./failure.ts";
import { mayHoldFigure, openFigures } from "./figures.ts";
import { applyColours, isInElement, keepLook, note } from "./look.ts";
import { once } from "./once.ts";
import type { Arrival, Figure, Host, Page, Run, Source } from "./page.ts";
import { yieldKeysOutOfSight } from "./sight.ts";
import { openStorage } from "./storage.ts";
import { openWords } from "./words.ts";

/** The commands that load the game. */
const STARTERS = ["start", "resume", "restart", "input"];
/** The reason why a figure cannot be shown takes this many pixels of an article. */
const REFUSAL_HEIGHT = 220;

const nameOf = (command: PageCommand): string => (typeof command === "string" ? command : Object.keys(command).join());

function isRevisit(): boolean {
  const [entry] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return entry?.type === "reload" || entry?.type === "back_forward";
}

export function boot(source: Source): void {
  let phase: "poster" | "loading" | "error" = "poster";
  let failure: Text = "";
  let host: Host | undefined;
  let figure: Figure | undefined;
  let illustrating: Promise<void> | undefined;
  let launching: Promise<void> | undefined;
  let running = new AbortController();
  let arrival: Arrival = { revisit: isRevisit() };
  let hasRelaunched = false;
  let [game, wasm] = ["", ALL_GAMES];

  /** This is the figure that the article shows itself, and that the way back leads to. */
  const articlesFigure = note.takesOver ? location.search + location.hash : "";
  const pinned = document.body.dataset.link;
  const storage = openStorage();
  const words = openWords(source);
  const page: Page = {
    framed: parent !== window,
    isPinned: Boolean(pinned),
    storage,
    languages: Object.entries(BOOT_STRINGS).map(([code, strings]) => [code, strings["boot.language"] ?? code]),
    posters: POSTERS,
    link: pinned ?? location.search + location.hash,
    figureLink: articlesFigure,
    translate: words.translate,
    fetchAllWords: () => words.fetchFor(),
    async applyLook(): Promise<void> {
      applyColours(page.link, storage);
      words.choose(page.link, storage);
      if (phase !== "poster") await fetchWords();
    },
    asset: source.asset,
    workerUrl: () => source.workerUrl("worker.js"),
    picture: (order) => figures.picture(order),
    post: (message) => parent.postMessage({ type: TYPE, ...message }, "*"),
    fail: (cause) => void fail(cause, false, launch),
    async fetchArcade(): Promise<void> {
      await Promise.all([download(source, ALL_GAMES).module, words.fetchFor(), source.homeStyle()]);
    },
    handOver(next): void {
      stop();
      [wasm, arrival] = [ALL_GAMES, next];
      // A launch under way finds that its run was stopped, and goes on to this game.
      void launch();
    },
    relaunch(carried): void {
      stop();
      arrival = { revisit: true, carried };
      // More iframes in sight than the browser has contexts would take them from each other for ever.
      if (hasRelaunched && !document.hasFocus()) wait("boot.crowded");
      else void launch();
      hasRelaunched = true;
    },
    async reload(): Promise<void> {
      const answer = await host?.command("state");
      const { record } = (answer?.type === "state" ? answer.value : {}) as { record?: string };
      try {
        // The game travels in the address, since storage may be blocked.
        if (record && !page.link.includes("#")) history.replaceState(null, "", `${page.link}#resume=${record}`);
      } catch {
        // Some iframes may not write their address, and the game then comes back from its save.
      }
      location.reload();
    },
    showFigure(): void {
      arrival = { revisit: false };
      if (page.figureLink === articlesFigure) page.post({ wantsFigure: true });
      else void present(page.figureLink).then(focusCover);
    },
  };
  const figures = openFigures(page, source, words);

  const fetchWords = (): Promise<void> => words.fetchFor(wasm === ALL_GAMES ? "" : wasm);

  const fetchHost = once(source.host);

  /** A reader whose pointer or focus has reached Play will probably press it. A failure shows only if they do. */
  function fetchAhead({ target }: Event): void {
    if (phase !== "poster" || !(target instanceof Element && target.closest("[data-button=play]"))) return;
    void Promise.allSettled([download(source, wasm).module, fetchHost(), fetchWords()]);
  }

  const isKnown = (): boolean => Object.hasOwn(POSTERS, game);
  const art = (): string => (isKnown() ? (POSTERS[game] ?? "") : Object.values(POSTERS).join(""));
  const title = (): string => page.translate([isKnown() ? `${game}.name` : "app.name"]);
  const state = (): unknown => figure?.moment().state ?? { game: game || null, phase };

  function goTo(link: string): void {
    page.link = link;
    game = parameter(link, "game");
    // The game's own wasm would hand an online game or an editor over too, but only after its download. It has no medals.
    const needsAll = /^(online|editor)$/.test(parameter(link, "mode")) || parameter(link, "today") === "1";
    wasm = hasOwnWasm(source, game) && !needsAll ? game : ALL_GAMES;
  }

  function stop(): void {
    running.abort();
    figure?.close();
    [host, figure] = [undefined, undefined];
  }

  /** In an element, a figure takes the article's colours and font. All else keeps the arcade's own. */
  function lookLike(shown: "figure" | "arcade"): void {
    document.documentElement.dataset.shows = shown;
    void page.applyLook();
  }

  function wait(about: string): void {
    phase = "poster";
    lookLike("arcade");
    showPoster(title(), art(), page.translate([about]), page.translate(["boot.play"]), play);
  }

  async function fail(cause: unknown, loading: boolean, again: () => unknown): Promise<void> {
    stop();
    phase = "error";
    const { text, stale, isFinal, retry = again } = await explain(cause, loading);
    failure = text;
    if (isFinal && isInElement) page.post({ room: REFUSAL_HEIGHT });
    if (isFinal) return showFailure(page.translate(["boot.refused"]), page.translate(text));
    const offer = button("retry", page.translate(["boot.retry"]), () => (stale ? location.reload() : retry()));
    showFailure(page.translate(["boot.failed"]), page.translate(text), offer);
  }

  /** Shows what an iframe has before Play. */
  async function illustrate(link: string): Promise<void> {
    stop();
    [phase, page.figureLink] = ["poster", ""];
    goTo(link);
    lookLike(mayHoldFigure(link) ? "figure" : "arcade");
    try {
      if (mayHoldFigure(link)) {
        showOnCover();
        goTo(await figures.resolve());
      }
      if (mayHoldFigure(page.link)) figure = await figures.show(play);
      if (!figure) wait(isKnown() ? `${game}.tagline` : "app.tagline");
    } catch (cause) {
      await fail(cause, true, () => present(link));
    }
    page.post({ event: "ready", state: state() });
  }

  function present(link: string): Promise<void> {
    illustrating = illustrate(link);
    return illustrating;
  }

  async function start(): Promise<void> {
    if (figure) page.link = page.figureLink = figure.moment().link;
    if (figure?.exploring) goTo(figure.exploring.gameLink());
    stop();
    running = new AbortController();
    const { signal } = running;
    phase = "loading";
    document.documentElement.dataset.shows = "arcade";
    let module: WebAssembly.Module;
    let run: Run;
    try {
      const look = page.applyLook();
      checkBrowser();
      const fetched = download(source, wasm);
      showProgress(title(), art(), page.translate(["boot.loading"]), fetched.progress);
      [module, run] = await Promise.all([fetched.module, fetchHost(), look, wasm === ALL_GAMES && source.homeStyle()]);
    } catch (cause) {
      return fail(cause, true, launch);
    }
    try {
      hideCover();
      const [arrived, started] = [arrival, await run({ page, module, arrival, signal })];
      if (arrival !== arrived && phase === "loading") return start();
      if (signal.aborted) return;
      [host, arrival] = [started, { revisit: true }];
    } catch (cause) {
      await fail(cause, false, launch);
    }
  }

  function launch(): Promise<void> {
    launching ??= start().finally(() => {
      launching = undefined;
    });
    return launching;
  }

  function focusCover(): void {
    document.querySelector<HTMLElement>("#cover :is([tabindex='0'], button)")?.focus({ preventScroll: true });
  }

  async function carryOutUnloaded(command: PageCommand): Promise<Answer> {
    if (command === "focus") focusCover();
    if (command === "link") return { type: "link", value: figure?.moment().link ?? page.link };
    if (typeof command === "object") {
      if ("open" in command) await present(keepLook(page.link, command.open.link));
      else if ("input" in command) await figure?.exploring?.input(command.input.input);
      else if ("seek" in command || "step" in command) {
        if (!figure) return { type: "error", value: phase === "error" ? failure : ["boot.no_steps"] };
        figure.go(command);
      }
    }
    const hasFailed = phase === "error" && command !== "state" && command !== "pause";
    return hasFailed ? { type: "error", value: failure } : { type: "state", value: state() };
  }

  async function carryOut(command: PageCommand): Promise<Answer> {
    await illustrating;
    // An explorable takes inputs itself, or has failed to open.
    if (!host && nameOf(command) === "input" && parameter(page.link, "explain")) return carryOutUnloaded(command);
    if (!host && STARTERS.includes(nameOf(command))) await launch();
    // No command overtakes a start, and a game on its way to another wasm is still there.
    if (command !== "state" || arrival.carried) await launching;
    const answer = await (host ? host.command(command) : carryOutUnloaded(command));
    // The command may have led to another wasm.
    if (answer && !(nameOf(command) === "open" && launching)) return answer;
    await launching;
    return carryOut("state");
  }

  async function play(): Promise<void> {
    // Safari does not focus an iframe whose button is tapped.
    focus();
    let left = false;
    addEventListener("blur", () => (left = true), { once: true });
    await launch();
    // A reader who moved on while it loaded finds it waiting.
    if (!left || document.hasFocus()) await host?.command("play");
  }

  for (const type of ["pointerover", "focusin"]) addEventListener(type, fetchAhead);
  listenForCommands(page, figures, carryOut);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => applyColours(page.link, storage));
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.type !== TYPE || !data.look) return;
    note.look = data.look;
    applyColours(page.link, storage);
  });
  if (page.framed) yieldKeysOutOfSight(() => !host);
  goTo(page.link);
  // A leaderboard is there to be read, so it waits for no press. An explorable is a figure even on a page of its own.
  if (page.framed ? parameter(page.link, "leaderboard") : !parameter(page.link, "explain")) return void launch();
  // `ready` waits for a figure or a game, but the element needs to know at once that an arcade is here.
  if (mayHoldFigure(page.link) || note.takesOver) page.post({});
  void (note.takesOver === "playing" ? play() : note.takesOver ? launch() : present(page.link));
}
