// Controls that take a value. The shell checks it, and describes the field again with the value that stands.

import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { importFile } from "../host/imports.ts";
import type { Control, Text } from "../protocol.ts";
import { useSurroundings } from "./context.ts";
import { Icon } from "./icons.tsx";

function useCommand(name: string): (value: string) => void {
  const { send } = useSurroundings();
  return (value) => send({ type: "command", name, value });
}

function Field({ label, children }: { label: Text; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label class="field">
      <span class="label">{useSurroundings().t(label)}</span>
      {children}
    </label>
  );
}

export function Choice({ name, label, value, options = [], disabled }: Control): JSX.Element {
  const { t } = useSurroundings();
  const command = useCommand(name);
  const chosen = options.some(([own]) => own === value) ? value : options[0]?.[0];
  return (
    <Field label={label}>
      <select name={name} value={chosen} disabled={disabled} onChange={(event) => command(event.currentTarget.value)}>
        {options.map(([own, text]) => (
          <option key={own} value={own}>
            {t(text)}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** A number within `bounds`, or without them a line of text. */
export function TypedField({ name, label, value = "", bounds }: Control): JSX.Element {
  const [min, max, step] = bounds ?? [];
  const command = useCommand(name);
  const onChange = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    const typed = field.value;
    // A refused value leaves the description unchanged, so the field goes back by itself.
    field.value = value;
    command(typed);
  };
  return (
    <Field label={label}>
      {bounds && <small>{`${min}–${max}`}</small>}
      {bounds ? (
        <input type="number" {...{ name, min, max, step, value, onChange }} />
      ) : (
        <input type="text" spellcheck={false} {...{ name, value, onChange }} />
      )}
    </Field>
  );
}

export function Slider({ name, label, value, max, about }: Control): JSX.Element {
  const { t } = useSurroundings();
  const command = useCommand(name);
  return (
    <label class="field slider">
      <span class="label">{t(label)}</span>
      <input
        type="range"
        {...{ name, max, value }}
        aria-valuetext={about && t(about)}
        onInput={(event) => command(event.currentTarget.value)}
      />
      {about && <small aria-hidden="true">{t(about)}</small>}
    </label>
  );
}

export function Switch({ name, label, pressed }: Control): JSX.Element {
  const command = useCommand(name);
  return (
    <Field label={label}>
      <input type="checkbox" name={name} checked={pressed} onChange={() => command(pressed ? "0" : "1")} />
    </Field>
  );
}

export function ColourField({ name, label, value = "", fallback = "" }: Control): JSX.Element {
  const { t } = useSurroundings();
  const command = useCommand(name);
  const reset = t(["shell.reset", label]);
  return (
    <div class="row colour">
      <Field label={label}>
        <input
          type="color"
          name={name}
          class={value ? "" : "unset"}
          value={value ? `#${value.replace("#", "")}` : "#808080"}
          onChange={(event) => command(event.currentTarget.value)}
        />
      </Field>
      <button
        type="button"
        title={reset}
        aria-label={reset}
        disabled={value === fallback}
        onClick={() => command(fallback)}
      >
        <Icon name="undo" />
      </button>
    </div>
  );
}

export function Entry({ name, label, submit = "" }: Control): JSX.Element {
  const { t } = useSurroundings();
  const command = useCommand(name);
  const field = useRef<HTMLTextAreaElement>(null);
  // Not a form, which a sandboxed frame may not submit. The text stays, selected, in case it was refused.
  const send = (): void => {
    command(field.current?.value ?? "");
    field.current?.select();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    send();
  };
  return (
    <div class="row entry">
      <Field label={label}>
        <textarea ref={field} name={name} rows={2} spellcheck={false} autocapitalize="off" onKeyDown={onKeyDown} />
      </Field>
      <button type="button" data-button={name} onClick={send}>
        {t(submit)}
      </button>
    </div>
  );
}

export function FilePicker({ name, label }: Control): JSX.Element {
  const { t, send, notify } = useSurroundings();
  const picker = useRef<HTMLInputElement>(null);
  const onChange = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> => {
    if (input.files?.[0]) await importFile(name, input.files[0], send, notify);
    input.value = "";
  };
  return (
    <>
      <button type="button" class="iconic" onClick={() => picker.current?.click()}>
        <Icon name="file" />
        <span class="label">{t(label)}</span>
      </button>
      <input ref={picker} type="file" name={name} hidden onChange={onChange} />
    </>
  );
}
