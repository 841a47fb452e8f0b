// With a mouse the touch buttons show their keys, and double as the legend.

import type { JSX } from "preact";
import type { PadButton, PointerPhase } from "../protocol.ts";
import { useSurroundings } from "./context.ts";
import { Keys } from "./controls.tsx";
import { hasIcon, Icon } from "./icons.tsx";
import { keyLabel } from "./key-labels.ts";
import { pointerHandlers } from "./pointers.ts";

function Button({ name, label, slot, keys, isTaught }: PadButton & { isTaught: boolean }): JSX.Element {
  const { t, send } = useSurroundings();
  const report = (phase: PointerPhase, id: number): boolean => send({ pad: { button: name, id, phase } });
  const handlers = pointerHandlers((phase, { currentTarget, pointerId }) => {
    if (phase === "move") return;
    // An attribute marks the press, since `:active` follows one finger only.
    (currentTarget as Element).toggleAttribute("data-pressed", phase === "down");
    report(phase, pointerId);
  });
  // A screen reader presses by a click that no pointer made.
  const onClick = ({ detail, pointerType }: MouseEvent & { pointerType?: string }): void => {
    if (detail !== 0 || pointerType) return;
    report("down", -1);
    report("up", -1);
  };
  return (
    <button
      type="button"
      class={slot.split("_")[1]}
      data-button={name}
      data-taught={isTaught || undefined}
      tabIndex={-1}
      title={t(label)}
      aria-label={[label, ...keys.slice(0, 1).map(keyLabel)].map(t).join(", ")}
      {...handlers}
      onClick={onClick}
    >
      {hasIcon(name) ? <Icon name={name} /> : t(label)}
      <span aria-hidden="true">
        <Keys keys={keys.slice(0, 1)} />
      </span>
    </button>
  );
}

export function Pad({
  side,
  buttons,
  taught,
}: {
  side: "left" | "right";
  buttons: PadButton[];
  taught: string | null | undefined;
}): JSX.Element {
  const onSide = buttons.filter((button) => button.slot.startsWith(side));
  return (
    <div class={`pad ${side}`}>
      {onSide.map((button) => (
        <Button key={button.name} {...button} isTaught={button.name === taught} />
      ))}
    </div>
  );
}
