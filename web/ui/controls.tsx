// Each kind of `Control` (`crates/game-api/src/control.rs`) becomes real elements here.

import type { JSX } from "preact";
import type { Control, KeyCap, Widget } from "../protocol.ts";
import { type ControlOf, useCommand, useSurroundings } from "./context.ts";
import { Choice, ColourField, Entry, FilePicker, Presets, Slider, Switch, TypedField } from "./fields.tsx";
import { hasIcon, Icon, PixelArt } from "./icons.tsx";
import { keyLabel } from "./key-labels.ts";
import { More, Search } from "./lists.tsx";
import { Medals } from "./medals.tsx";
import { Output, Pictures, Preview, QrCode, Template } from "./outputs.tsx";

export function Keys({ keys }: { keys: KeyCap[] }): JSX.Element {
  const { t } = useSurroundings();
  return (
    <span class="keys">
      {keys.map((key) => (
        <kbd key={key.code + key.label}>{t(keyLabel(key))}</kbd>
      ))}
    </span>
  );
}

/** Shows a control's label, with what it may have beside and below that. */
function Words({ art, label, badge, about }: Control): JSX.Element {
  const { t } = useSurroundings();
  return (
    <>
      {art && <PixelArt {...art} />}
      <span class="label">{t(label)}</span>
      {badge && <span class="badge">{t(badge)}</span>}
      {about && <small>{t(about)}</small>}
    </>
  );
}

export function Button(control: Control): JSX.Element {
  const { t } = useSurroundings();
  const { name, value, label, title = label, icon, about, keys } = control;
  const send = useCommand(control.command);
  return (
    <button
      type="button"
      class={[control.primary && "primary", icon && "iconic", about && "detailed"].filter(Boolean).join(" ")}
      data-button={name}
      title={icon && t(title)}
      aria-label={control.title && t(title)}
      aria-pressed={control.pressed}
      aria-current={control.current || undefined}
      disabled={control.disabled}
      onClick={() => send(value)}
    >
      {icon && <Icon name={icon} />}
      <Words {...control} />
      {keys && <Keys keys={keys} />}
    </button>
  );
}

function Tile({
  widget: {
    value: { game, modes },
  },
  command,
  label,
  about = "",
  badge,
}: ControlOf<"tile">): JSX.Element {
  const { t, page } = useSurroundings();
  const send = useCommand(command);
  return (
    <section class="tile" aria-label={t(label)}>
      <button type="button" data-button={game} onClick={() => send("")}>
        <span class="art" aria-hidden="true" dangerouslySetInnerHTML={{ __html: page.posters[game] ?? "" }} />
        <strong>{t(label)}</strong>
        <small>{t(about)}</small>
        {badge && <span class="badge">{t(badge)}</span>}
        <span class="play">
          <Icon name="play" />
          {t(["shell.play"])}
        </span>
      </button>
      <Controls class="chips" controls={modes} />
    </section>
  );
}

function Table({
  widget: {
    value: { rows },
  },
}: ControlOf<"table">): JSX.Element {
  const { t } = useSurroundings();
  return (
    <dl>
      {rows.map(([name, value]) => (
        <div key={t(name)}>
          <dt>{t(name)}</dt>
          <dd>{t(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Plot({
  widget: {
    value: { heights },
  },
  label,
}: ControlOf<"plot">): JSX.Element {
  const bar = (height: number): JSX.Element => (
    <i class={height === 100 ? "best" : ""} style={{ height: `${height}%` }} />
  );
  return (
    <div class="plot">
      <div>{heights.map(bar)}</div>
      <small>{useSurroundings().t(label)}</small>
    </div>
  );
}

const WIDGETS: { [Kind in Widget["type"]]: (control: ControlOf<Kind>) => JSX.Element } = {
  button: Button,
  tile: Tile,
  medals: Medals,
  table: Table,
  group: ({ widget }) => <Controls class={widget.value.arrangement} controls={widget.value.controls} />,
  heading: ({ label }) => <h2>{useSurroundings().t(label)}</h2>,
  paragraph: (control) => (
    <p>
      <Words {...control} />
    </p>
  ),
  legend: ({ name, label, keys = [] }) => (
    <div class="field legend">
      {useSurroundings().t(label)} {hasIcon(name) ? <Icon name={name} /> : <Keys keys={keys} />}
    </div>
  ),
  choice: Choice,
  presets: Presets,
  number: TypedField,
  text: TypedField,
  slider: Slider,
  switch: Switch,
  colour: ColourField,
  entry: Entry,
  search: Search,
  more: More,
  file: FilePicker,
  output: Output,
  link: Output,
  qr_code: QrCode,
  preview: Preview,
  pictures: Pictures,
  template: Template,
  plot: Plot,
};

export function Controls({ controls, ...rest }: { controls: Control[]; class: string }): JSX.Element {
  const seen = new Map<string, number>();
  return (
    <div class={rest.class}>
      {controls.map((control) => {
        const Component = WIDGETS[control.widget.type] as (control: Control) => JSX.Element;
        const identity = control.identity ?? `${control.widget.type} ${control.name}`;
        seen.set(identity, (seen.get(identity) ?? 0) + 1);
        return <Component key={`${identity} ${seen.get(identity)}`} {...control} />;
      })}
    </div>
  );
}
