// A long list has two ends: the field that searches it, and the button that makes it longer.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type ControlOf, useCommand, useSurroundings } from "./context.ts";

export function Search({ widget, name, command, label, value, about }: ControlOf<"search">): JSX.Element {
  const { t } = useSurroundings();
  const send = useCommand(command);
  const onInput = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    field.closest(".sheet-body")?.scrollTo(0, 0);
    send([field.value, ...widget.value.terms.map(t)].join("\n"));
  };
  return (
    <div class="search">
      <input
        type="search"
        name={name}
        defaultValue={value}
        placeholder={t(label)}
        aria-label={t(label)}
        onInput={onInput}
      />
      <small role="status">{about && t(about)}</small>
    </div>
  );
}

/** The button's value changes as the list grows, which makes it look again whether it is still in sight. */
export function More({ name, command, label, value }: ControlOf<"more">): JSX.Element {
  const send = useCommand(command);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver((sightings) => sightings.at(-1)?.isIntersecting && send(value));
    if (button.current) observer.observe(button.current);
    return () => observer.disconnect();
  }, [value]);
  return (
    <button ref={button} type="button" class="more" data-button={name} onClick={() => send(value)}>
      {useSurroundings().t(label)}
    </button>
  );
}
