// A button with medals: a task of Today, or the way to them on the menu.

import type { JSX } from "preact";
import { type ControlOf, useCommand, useSurroundings } from "./context.ts";
import { Icon, PixelArt } from "./icons.tsx";

export function Medals({ widget, name, command, art, label, about, badge, primary }: ControlOf<"medals">): JSX.Element {
  const { t, page } = useSurroundings();
  const { poster, medals } = widget.value;
  const send = useCommand(command);
  return (
    <button type="button" class={primary ? "task next" : "task"} data-button={name} onClick={() => send("")}>
      {poster && (
        <span class="art" aria-hidden="true" dangerouslySetInnerHTML={{ __html: page.posters[poster] ?? "" }} />
      )}
      {art && <PixelArt {...art} />}
      <strong>{t(label)}</strong>
      {badge && <span class="badge">{t(badge)}</span>}
      {about && <small>{t(about)}</small>}
      <span class="medals">
        {medals.map(({ art, label, title = "", current }) => (
          <span class={current ? "won" : ""}>
            {art && <PixelArt {...art} />}
            <span class="unseen">{t(title)}</span> {t(label)}
          </span>
        ))}
      </span>
      {primary && <Icon name="play" />}
    </button>
  );
}
