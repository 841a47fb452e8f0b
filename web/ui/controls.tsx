// Each kind of `Control` (`src/stage/control.rs`) as real elements.

import type { JSX } from "preact";
import type { Control, Key } from "../protocol.ts";
import { useSurroundings } from "./context.ts";
import { Choice, ColourField, Entry, FilePicker, Slider, Switch, TypedField } from "./fields.tsx";
import { Icon } from "./icons.tsx";
import { keyLabel } from "./key-labels.ts";
import { Output, Preview, QrCode } from "./outputs.tsx";

export function Keys({ keys }: { keys: Key[] }): JSX.Element {
  const { t } = useSurroundings();
  return (
    <span class="keys">
      {keys.map((key) => (
        <kbd key={key[0]}>{t(keyLabel(key))}</kbd>
      ))}
    </span>
  );
}

export function Button(control: Control): JSX.Element {
  const { t, send } = useSurroundings();
  const { name, value = "", label, title = label, icon, about, badge, keys } = control;
  return (
    <button
      type="button"
      class={[control.primary && "primary", icon && "iconic", about && "detailed"].filter(Boolean).join(" ")}
      data-button={name}
      data-listening={control.listening}
      title={icon && t(title)}
      aria-label={control.title && t(title)}
      aria-pressed={control.pressed}
      aria-current={control.current || undefined}
      disabled={control.disabled}
      onClick={() => send({ type: "command", name, value })}
    >
      {icon && <Icon name={icon} />}
      <span class="label">{t(label)}</span>
      {badge && <span class="badge">{t(badge)}</span>}
      {about && <small>{t(about)}</small>}
      {keys && <Keys keys={keys} />}
    </button>
  );
}

function Tile({ name, value = "", label, about = "", badge, game = "", controls }: Control): JSX.Element {
  const { t, send, posters } = useSurroundings();
  return (
    <section class="tile" aria-label={t(label)}>
      <button type="button" data-button={game} onClick={() => send({ type: "command", name, value })}>
        <span class="art" aria-hidden="true" dangerouslySetInnerHTML={{ __html: posters[game] ?? "" }} />
        <strong>{t(label)}</strong>
        <small>{t(about)}</small>
        {badge && <span class="badge">{t(badge)}</span>}
      </button>
      <Controls class="chips" controls={controls} />
    </section>
  );
}

function Table({ rows = [] }: Control): JSX.Element {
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

const Group = ({ kind, controls }: Control): JSX.Element => <Controls class={kind} controls={controls} />;

const KINDS: Record<string, (control: Control) => JSX.Element> = {
  button: Button,
  tile: Tile,
  table: Table,
  row: Group,
  column: Group,
  grid: Group,
  heading: ({ label }) => <h3>{useSurroundings().t(label)}</h3>,
  paragraph: ({ label }) => <p>{useSurroundings().t(label)}</p>,
  legend: ({ label, keys = [] }) => (
    <div class="field legend">
      {useSurroundings().t(label)} <Keys keys={keys} />
    </div>
  ),
  choice: Choice,
  number: TypedField,
  text: TypedField,
  slider: Slider,
  switch: Switch,
  colour: ColourField,
  entry: Entry,
  file: FilePicker,
  output: Output,
  link: Output,
  qr: QrCode,
  preview: Preview,
};

export function Controls({ controls = [], ...rest }: { controls?: Control[] | undefined; class: string }): JSX.Element {
  const seen = new Map<string, number>();
  return (
    <div class={rest.class}>
      {controls.map(({ key, ...control }) => {
        const Kind = KINDS[control.kind] ?? Group;
        const identity = key ?? `${control.kind} ${control.name}`;
        seen.set(identity, (seen.get(identity) ?? 0) + 1);
        return <Kind key={`${identity} ${seen.get(identity)}`} {...control} />;
      })}
    </div>
  );
}
