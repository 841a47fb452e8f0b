// Puts the shell's description on the page, and says aloud what changed.

import { render } from "preact";
import type { Page } from "../boot/page.ts";
import type { Label, Send, Text, Ui } from "../protocol.ts";
import { type Surroundings, SurroundingsContext } from "./context.ts";
import { manageFocus } from "./focus.ts";
import { readLayout } from "./key-labels.ts";
import { showLabels } from "./labels.ts";
import { GameScreen, PageScreen, SheetView } from "./screens.tsx";

export interface View {
  show(ui: Ui): void;
  label(labels: Label[]): void;
  announce(text: Text): void;
  notify(text: Text): void;
  /** Renders again, after a change of language or key labels. */
  refresh(): void;
}

const KEPT_ANNOUNCEMENTS = 5;

function block(className: string, role: string | null = null): HTMLElement {
  return Object.assign(document.createElement("div"), { className, role });
}

/** What a screen reader should hear of `ui` when it changes. */
function spoken(ui: Ui | undefined): Text[] {
  const { title, figure, remark } = ui?.card ?? {};
  const status = ui?.screen === "game" ? ui.status : null;
  return [title ?? status, figure, remark, ui?.note].filter((text): text is Text => Boolean(text));
}

export function mount(page: Page, canvas: HTMLCanvasElement, send: Send, signal: AbortSignal): View {
  const [root, layer, toast, speech] = [
    block("root"),
    block("labels"),
    block("toast", "status"),
    block("unseen", "log"),
  ];
  speech.ariaLive = "polite";
  canvas.ariaHidden = "true";
  const layers = [canvas, layer];
  document.getElementById("app")?.replaceChildren(root, toast, speech);
  const t = page.translate;
  const withFocus = manageFocus(root, signal);
  let shown: Ui | undefined;
  let labels: Label[] = [];
  let toastTimer = 0;

  function announce(text: Text): void {
    speech.append(Object.assign(document.createElement("p"), { textContent: t(text) }));
    if (speech.children.length > KEPT_ANNOUNCEMENTS) speech.firstChild?.remove();
  }

  function notify(text: Text): void {
    const words = t(text);
    toast.textContent = words;
    clearTimeout(toastTimer);
    toastTimer = window.setTimeout(() => toast.replaceChildren(), 2500 + 70 * words.length);
  }

  function label(next: Label[]): void {
    showLabels(layer, next, labels, t);
    labels = next;
  }

  function show(ui: Ui): void {
    const surroundings: Surroundings = { t, send, notify, posters: page.posters };
    const tree = (
      <SurroundingsContext.Provider value={surroundings}>
        <div class="screen" inert={Boolean(ui.sheet)}>
          {ui.screen === "game" ? <GameScreen ui={ui} layers={layers} /> : <PageScreen ui={ui} />}
        </div>
        {ui.sheet && <SheetView key={t(ui.sheet.title)} {...ui.sheet} />}
      </SurroundingsContext.Provider>
    );
    withFocus(shown, ui, () => render(tree, root));
    const title = ui.screen === "menu" ? t(ui.title) : `${t(ui.title)} · ${t(["app.name"])}`;
    if (document.title !== title) document.title = title;
    const said = spoken(shown).map(t);
    for (const text of spoken(ui)) if (!said.includes(t(text))) announce(text);
    shown = ui;
  }

  function refresh(): void {
    if (!shown || signal.aborted) return;
    show(shown);
    label(labels);
  }

  signal.addEventListener("abort", () => queueMicrotask(() => render(null, root)));
  void readLayout().then(refresh);
  return { show, label, announce, notify, refresh };
}
