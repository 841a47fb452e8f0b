// This is the screen around a game. What it says and offers comes from the shell, and CSS arranges it.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Card, Control, GameUi, KeyCap, Text, Tip, Ui } from "../protocol.ts";
import { useCommand, useSurroundings } from "./context.ts";
import { Button, Controls, Keys } from "./controls.tsx";
import { Icon, PixelArt } from "./icons.tsx";
import { Pads } from "./pad.tsx";
import { pointerHandlers } from "./pointers.ts";

function CardView({ kind, art, title, figure, remark, table, buttons }: Card): JSX.Element {
  const { t } = useSurroundings();
  return (
    <section class={`card ${kind}`} aria-label={t(title)}>
      <div class="words">
        {art && <PixelArt {...art} />}
        <h2>{t(title)}</h2>
        {figure && <p class="figure">{t(figure)}</p>}
        {remark && <p class="remark">{t(remark)}</p>}
      </div>
      <Controls class="row" controls={buttons} />
      {table && <Controls class="breakdown" controls={[table]} />}
    </section>
  );
}

/** `layers` are the canvas and its labels, which live outside the component tree. */
function Stage({ title, layers }: { title: Text; layers: HTMLElement[] }): JSX.Element {
  const { t, send } = useSurroundings();
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => stage.current?.append(...layers), [layers]);
  const handlers = pointerHandlers((phase, { pointerId: id, pointerType, clientX, clientY, timeStamp: at }) => {
    const { left = 0, top = 0 } = stage.current?.getBoundingClientRect() ?? {};
    const [x, y] = [clientX - left, clientY - top];
    send({ pointer: { id, phase, x, y, touch: pointerType === "touch", at } });
  });
  return (
    <div
      ref={stage}
      class="stage"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application region takes the game's keys
      tabIndex={0}
      aria-label={t(["shell.stage", title])}
      {...handlers}
    />
  );
}

/** The inner element is replaced with the text, which scrolls each comment to its start. */
function Comment({ text }: { text: string }): JSX.Element {
  return (
    <div class="comment" aria-live="polite">
      <p key={text} dir="auto" tabIndex={text ? 0 : undefined}>
        {text}
      </p>
    </div>
  );
}

function TipView({ tip: { words, choices }, keys }: { tip: Tip; keys: KeyCap[] }): JSX.Element {
  return (
    <div class="tip">
      <p>
        {useSurroundings().t(words)} <Keys keys={keys} />
      </p>
      {choices.length > 0 && <Controls class="row" controls={choices} />}
    </div>
  );
}

function Heading({ name, command, label, about = "" }: Control): JSX.Element {
  const { t } = useSurroundings();
  const send = useCommand(command);
  return (
    <h1>
      <button type="button" data-button={name} onClick={() => send("")}>
        <strong>{t(label)}</strong>
        <small>
          <span>{t(about)}</span>
          <Icon name="down" />
        </small>
      </button>
    </h1>
  );
}

export function GameScreen({ ui, game, layers }: { ui: Ui; game: GameUi; layers: HTMLElement[] }): JSX.Element {
  const { t } = useSurroundings();
  const { header, pad, tools, status, comment, count, tip } = game;
  const [floating, card] = game.isCardFloating ? [game.card, null] : [null, game.card];
  return (
    <main
      class={`game ${game.layout} ${game.isWide ? "wide" : "tall"}`}
      data-game={game.game}
      data-phase={ui.phase}
      data-keeps-swipes={game.keepsSwipes || undefined}
    >
      {header && (
        <header>
          {header.menu && <Button {...header.menu} />}
          {header.heading && <Heading {...header.heading} />}
          <Controls class="row" controls={header.bar} />
        </header>
      )}
      {!header?.heading && <h1 class="unseen">{t(game.name)}</h1>}
      <div class="scene">
        <Stage title={game.name} layers={layers} />
        {floating && (
          <div class="status">
            <CardView key={floating.kind} {...floating} />
          </div>
        )}
        {tip && <TipView tip={tip} keys={game.tipKeys} />}
        {count && (
          <p key={t(count)} class="count" aria-hidden="true">
            {t(count)}
          </p>
        )}
      </div>
      {(card || (status ?? comment) !== null || tools.length > 0) && (
        <div class="dock">
          {comment !== null && <Comment text={t(comment)} />}
          {(card || status !== null) && (
            <div class="status">{card ? <CardView key={card.kind} {...card} /> : <p>{t(status ?? "")}</p>}</div>
          )}
          {tools.length > 0 && <Controls class="tools" controls={tools} />}
        </div>
      )}
      {pad.buttons.length > 0 && <Pads {...pad} taught={tip?.button} />}
    </main>
  );
}
