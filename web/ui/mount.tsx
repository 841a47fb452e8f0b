// This file puts the shell's description on the page.

import { render } from "preact";
import type { Page } from "../boot/page.ts";
import type { Send } from "../host/send.ts";
import type { PlacedLabel, Text, Ui } from "../protocol.ts";
import { type Surroundings, SurroundingsContext } from "./context.ts";
import { Button } from "./controls.tsx";
import { manageFocus } from "./focus.ts";
import { GameScreen } from "./game-screen.tsx";
import { readLayout } from "./key-labels.ts";
import { showLabels } from "./labels.ts";
import { PageScreen } from "./page-screen.tsx";
import { guardSecondPress } from "./second-press.ts";
import { SheetView } from "./sheet.tsx";
import { keepTaps } from "./taps.ts";

export interface View {
  show(ui: Ui): void;
  label(labels: PlacedLabel[]): void;
  announce(text: Text): void;
  notify(text: Text): void;
  /** Renders again, after a change of language or key labels. */
  refresh(): void;
}

const KEPT_ANNOUNCEMENTS = 5;

function block(className: string, role: string | null = null): HTMLElement {
  return Object.assign(document.createElement("div"), { className, role });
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
  let labels: PlacedLabel[] = [];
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

  function label(next: PlacedLabel[]): void {
    showLabels(layer, next, labels, t);
    labels = next;
  }

  function show(ui: Ui): void {
    const surroundings: Surroundings = { t, send, notify, page };
    const { screen, sheet, caption, note, remedies } = ui;
    const tree = (
      <SurroundingsContext.Provider value={surroundings}>
        <div class="screen" inert={Boolean(sheet)}>
          {screen.type === "game" ? (
            <GameScreen ui={ui} game={screen.value} layers={layers} />
          ) : (
            <PageScreen kind={screen.type} page={screen.value} />
          )}
          {(caption || note) && (
            <footer>
              {caption && <p class="note byline">{caption}</p>}
              {note && (
                <div class="warning">
                  <p class="note">{t(note)}</p>
                  {remedies.map((remedy) => (
                    <Button key={remedy.name} {...remedy} />
                  ))}
                </div>
              )}
            </footer>
          )}
        </div>
        {sheet && <SheetView key={t(sheet.title)} {...sheet} />}
      </SurroundingsContext.Provider>
    );
    withFocus(shown, ui, () => render(tree, root));
    guardSecondPress();
    const title = t(ui.documentTitle);
    if (document.title !== title) document.title = title;
    shown = ui;
  }

  function refresh(): void {
    if (!shown || signal.aborted) return;
    show(shown);
    label(labels);
  }

  signal.addEventListener("abort", () => queueMicrotask(() => render(null, root)));
  keepTaps(root, signal);
  void readLayout().then(refresh);
  return { show, label, announce, notify, refresh };
}
