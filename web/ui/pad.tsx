// The touch buttons. With a mouse they show their keys, and double as the legend.

import type { JSX } from "preact";
import type { Pad, PadButton } from "../protocol.ts";
import { useSurroundings } from "./context.ts";
import { Keys } from "./controls.tsx";
import { hasIcon, Icon } from "./icons.tsx";
import { keyLabel } from "./key-labels.ts";
import { useSideways, useThumbs } from "./thumbs.ts";

function Button({ button, isTaught }: { button: PadButton; isTaught: boolean }): JSX.Element {
  const { t, send } = useSurroundings();
  const { name, label, slot, keys, places } = button;
  const place = places[Number(useSideways())];
  // A screen reader presses by a click that no pointer made.
  const onClick = ({ detail, pointerType }: MouseEvent & { pointerType?: string }): void => {
    if (detail !== 0 || pointerType) return;
    for (const phase of ["down", "up"] as const) send({ pad: { button: name, id: -1, phase } });
  };
  return (
    <button
      type="button"
      class={`${slot.split("_")[1]}${place ? " moved" : ""}`}
      style={place ? { "--x": `${place[0] / 10}%`, "--y": `${place[1] / 10}%` } : {}}
      data-button={name}
      data-repeats={button.repeats || undefined}
      data-taught={isTaught || undefined}
      tabIndex={-1}
      title={t(label)}
      aria-label={[label, ...keys.slice(0, 1).map(keyLabel)].map(t).join(", ")}
      onClick={onClick}
    >
      {hasIcon(name) && <Icon name={name} />}
      <span class="label">{t(label)}</span>{" "}
      <span class="key" aria-hidden="true">
        <Keys keys={keys.slice(0, 1)} />
      </span>
    </button>
  );
}

export function Pads({ taught, ...pad }: Pad & { taught: string | null | undefined }): JSX.Element {
  const thumb = (side: string, place: string): JSX.Element => (
    <div class={`pad ${place} ${side === "left" ? "moving" : "acting"}`}>
      {pad.buttons
        .filter((button) => button.slot.startsWith(side))
        .map((button) => (
          <Button key={button.name} button={button} isTaught={button.name === taught} />
        ))}
    </div>
  );
  return (
    <div
      class={pad.isBeingArranged ? "pads arranged" : "pads"}
      style={{ "--size": pad.size / 100 }}
      {...useThumbs(pad.isBeingArranged)}
    >
      {thumb(pad.isMirrored ? "right" : "left", "left")}
      {thumb(pad.isMirrored ? "left" : "right", "right")}
    </div>
  );
}
