// These controls take a value. The shell checks it, and describes the field again with the value that stands.

import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { importFile } from "../host/imports.ts";
import type { Control, Text } from "../protocol.ts";
import { type ControlOf, useCommand, useSurroundings } from "./context.ts";
import { Icon, PixelArt } from "./icons.tsx";

function Field({ label, children }: { label: Text; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label class="field">
      <span class="label">{useSurroundings().t(label)}</span>
      {children}
    </label>
  );
}

/** A refused value leaves the description unchanged, so the field goes back by itself. */
function useChange(command: Control["command"], value: string): (event: { currentTarget: { value: string } }) => void {
  const send = useCommand(command);
  return ({ currentTarget: field }) => {
    const given = field.value;
    field.value = value;
    send(given);
  };
}

export function Choice({
  widget: {
    value: { options },
  },
  name,
  command,
  label,
  value,
  disabled,
}: ControlOf<"choice">): JSX.Element {
  const { t } = useSurroundings();
  const onChange = useChange(command, value);
  return (
    <Field label={label}>
      <select {...{ name, value, disabled, onChange }}>
        {options.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {t(text)}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function Presets({ widget, name, command, label, value }: ControlOf<"presets">): JSX.Element {
  const { t } = useSurroundings();
  const send = useCommand(command);
  // The shell marks the option that stands, so a refused one is never marked.
  const onClick = (event: Event & { currentTarget: HTMLInputElement }): void => {
    const { currentTarget: input } = event;
    input.checked = input.value === value;
    send(input.value);
  };
  return (
    <fieldset class="presets" data-name={name}>
      <legend>{t(label)}</legend>
      {widget.value.options.map((option) => (
        <label key={option.value}>
          <input type="radio" name={name} value={option.value} checked={option.value === value} onClick={onClick} />
          {option.art && <PixelArt {...option.art} />}
          {t(option.label)}
        </label>
      ))}
    </fieldset>
  );
}

/** Sends each keystroke, where the control asks for that. */
function useTyping(typing: Control["typing"]): (event: { currentTarget: { value: string } }) => void {
  const send = useCommand(typing);
  return ({ currentTarget: field }) => send(field.value);
}

export function TypedField({ widget, name, command, typing, label, value }: ControlOf<"number" | "text">): JSX.Element {
  const onChange = useChange(command, value);
  const onInput = useTyping(typing);
  // Text that is sent as it is typed stays the typist's, so that the shell's tidying does not move the caret.
  const text = typing ? { defaultValue: value, onInput } : { value, onChange };
  return (
    <Field label={label}>
      {widget.type === "number" && <small>{`${widget.value.min}–${widget.value.max}`}</small>}
      {widget.type === "number" ? (
        <input {...widget.value} type="number" {...{ name, value, onChange }} />
      ) : (
        <input type="text" spellcheck={false} name={name} {...text} />
      )}
    </Field>
  );
}

export function Slider({
  widget: {
    value: { min, max },
  },
  name,
  command,
  label,
  value,
  about,
}: ControlOf<"slider">): JSX.Element {
  const { t } = useSurroundings();
  const send = useCommand(command);
  return (
    <label class="field slider">
      <span class="label">{t(label)}</span>
      <input
        type="range"
        {...{ name, min, max, value }}
        aria-valuetext={about && t(about)}
        onInput={(event) => send(event.currentTarget.value)}
      />
      {about && <small aria-hidden="true">{t(about)}</small>}
    </label>
  );
}

export function Switch({ name, command, label, pressed }: Control): JSX.Element {
  const send = useCommand(command);
  return (
    <Field label={label}>
      <input type="checkbox" name={name} checked={pressed} onChange={() => send(pressed ? "0" : "1")} />
    </Field>
  );
}

export function ColourField({ widget, name, command, label, value }: ControlOf<"colour">): JSX.Element {
  const { t } = useSurroundings();
  const send = useCommand(command);
  const reset = t(["shell.reset", label]);
  return (
    <div class="row colour">
      <Field label={label}>
        <input
          type="color"
          name={name}
          class={value ? "" : "unset"}
          value={value ? `#${value.replace("#", "")}` : "#808080"}
          onChange={(event) => send(event.currentTarget.value)}
        />
      </Field>
      <button
        type="button"
        class="iconic"
        aria-label={reset}
        disabled={value === widget.value.default}
        onClick={() => send(widget.value.default)}
      >
        <Icon name="undo" />
        <span class="label">{t(["pad.reset"])}</span>
      </button>
    </div>
  );
}

export function Entry({ widget, name, command, typing, label, value }: ControlOf<"entry">): JSX.Element {
  const { t } = useSurroundings();
  const send = useCommand(command);
  const onInput = useTyping(typing);
  const field = useRef<HTMLTextAreaElement>(null);
  // This is not a form, which a sandboxed frame may not submit. The text stays, selected, in case it was refused.
  const submit = (): void => {
    send(field.current?.value ?? "");
    field.current?.select();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    submit();
  };
  return (
    <div class="row entry">
      <Field label={label}>
        <textarea
          ref={field}
          name={name}
          defaultValue={value}
          rows={value.length > 40 ? 5 : 2}
          spellcheck={false}
          autocapitalize="off"
          onKeyDown={onKeyDown}
          onInput={onInput}
        />
      </Field>
      <button type="button" data-button={name} onClick={submit}>
        {t(widget.value.submit)}
      </button>
    </div>
  );
}

export function FilePicker({ name, command, label }: Control): JSX.Element {
  const { t, ...importer } = useSurroundings();
  const picker = useRef<HTMLInputElement>(null);
  const onChange = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> => {
    if (command && input.files?.[0]) await importFile(command, input.files[0], importer);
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
