// The arrangement of each screen. What it says and offers comes from the shell.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Card, Sheet, Ui } from "../protocol.ts";
import { useSurroundings } from "./context.ts";
import { Button, Controls } from "./controls.tsx";
import { Icon } from "./icons.tsx";
import { Logo } from "./logo.tsx";
import { Pad } from "./pad.tsx";
import { pointerHandlers } from "./pointers.ts";

function CardView({ kind, docked, title, figure, remark, table, buttons }: Card): JSX.Element {
  const { t } = useSurroundings();
  return (
    <section class={`card ${kind} ${docked ? "docked" : "floating"}`} aria-label={t(title)}>
      <div class="words">
        <h2>{t(title)}</h2>
        {figure && <p class="figure">{t(figure)}</p>}
        {remark && <p class="remark">{t(remark)}</p>}
      </div>
      {table && <Controls class="breakdown" controls={[table]} />}
      <Controls class="row" controls={buttons} />
    </section>
  );
}

/** `layers` are the canvas and its labels, which live outside the component tree. */
function Stage({ ui, layers }: { ui: Ui; layers: HTMLElement[] }): JSX.Element {
  const { t, send } = useSurroundings();
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => stage.current?.append(...layers), [layers]);
  const handlers = pointerHandlers((phase, event) => {
    const { left = 0, top = 0 } = stage.current?.getBoundingClientRect() ?? {};
    const [x, y] = [event.clientX - left, event.clientY - top];
    send({ type: "pointer", id: event.pointerId, phase, x, y, touch: event.pointerType === "touch" });
  });
  return (
    <div
      ref={stage}
      class="stage"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application region takes the game's keys
      tabIndex={0}
      aria-label={t(["shell.stage", ui.title])}
      {...handlers}
    />
  );
}

export function GameScreen({ ui, layers }: { ui: Ui; layers: HTMLElement[] }): JSX.Element {
  const { t, send } = useSurroundings();
  const { pad = [], tools = [], card, status } = ui;
  const hasDock = Boolean(status || tools.length || card?.docked);
  const layout = pad.length ? "padded" : tools.some((tool) => tool.kind === "slider") ? "plain" : "board";
  return (
    <main
      class={`game ${layout}`}
      data-game={ui.game}
      data-phase={ui.phase}
      data-keeps-swipes={ui.keepsSwipes || undefined}
    >
      <header>
        <Button kind="button" name="menu" icon="menu" label={["shell.menu"]} />
        <h1>
          <button
            type="button"
            data-button="show:modes"
            onClick={() => send({ type: "command", name: "show:modes", value: "" })}
          >
            <strong>{t(ui.title)}</strong>
            <small>
              <span>{t(ui.subtitle ?? "")}</span>
              <Icon name="down" />
            </small>
          </button>
        </h1>
        <Controls class="row" controls={ui.bar} />
      </header>
      <div class="scene">
        <Stage ui={ui} layers={layers} />
        {card && !card.docked && <CardView key={card.kind} {...card} />}
        {ui.count && (
          <p key={ui.count} class="count" aria-hidden="true">
            {ui.count}
          </p>
        )}
        {ui.note && <p class="note">{t(ui.note)}</p>}
      </div>
      {hasDock && (
        <div class="dock">
          {(status || card?.docked) && (
            <div class="status">{card?.docked ? <CardView {...card} /> : <p>{t(status ?? "")}</p>}</div>
          )}
          <Controls class="tools" controls={tools} />
        </div>
      )}
      {pad.length > 0 && (
        <div class="pads">
          <Pad side="left" buttons={pad} />
          <Pad side="right" buttons={pad} />
        </div>
      )}
    </main>
  );
}

export function PageScreen({ ui }: { ui: Ui }): JSX.Element {
  const { t } = useSurroundings();
  return (
    <main class={`page ${ui.screen}`}>
      <header>
        <h1 tabIndex={-1}>{ui.screen === "menu" ? <Logo name={t(ui.title)} /> : t(ui.title)}</h1>
        <p role={ui.screen === "error" ? "alert" : undefined}>{t(ui.status ?? "")}</p>
      </header>
      {ui.body && <Controls class="tiles" controls={ui.body} />}
      <Controls class="row" controls={ui.tools} />
      {ui.note && <p class="note">{t(ui.note)}</p>}
    </main>
  );
}

/** Not a modal `<dialog>`, which takes the focus as it opens, even from the article around a frame. */
export function SheetView({ title, controls }: Sheet): JSX.Element {
  const { t, send } = useSurroundings();
  const onClick = ({ target, currentTarget }: MouseEvent): boolean =>
    target === currentTarget && send({ type: "command", name: "close", value: "" });
  return (
    // biome-ignore lint/a11y: a click on the backdrop is a shortcut for the close button and Escape
    <div class="backdrop" onClick={onClick}>
      <div class="sheet" role="dialog" aria-modal="true" aria-labelledby="sheet-title" tabIndex={-1}>
        <div class="sheet-head">
          <h2 id="sheet-title">{t(title)}</h2>
          <Button kind="button" name="close" icon="close" label={["shell.close"]} />
        </div>
        <Controls class="sheet-body" controls={controls} />
      </div>
    </div>
  );
}
