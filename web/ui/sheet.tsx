// A sheet is a dialog over the screen.

import type { JSX } from "preact";
import type { Sheet } from "../protocol.ts";
import { useCommand, useSurroundings } from "./context.ts";
import { Controls } from "./controls.tsx";
import { Icon } from "./icons.tsx";

/** While an input method composes a word, Escape gives up that word and not the sheet. */
function leaveToInputMethod(event: KeyboardEvent): void {
  if (event.isComposing) event.stopPropagation();
}

/**
 * A sheet is not a modal `<dialog>`, which takes the focus as it opens, even from the article around an iframe. Nor is
 * it marked `aria-modal`, which makes VoiceOver ignore the announcements outside it. The screen behind it is inert
 * instead.
 */
export function SheetView({ title, controls }: Sheet): JSX.Element {
  const { t } = useSurroundings();
  const close = useCommand("close");
  const label = t(["shell.close"]);
  return (
    // biome-ignore lint/a11y: a click on the backdrop is a shortcut for the close button and Escape
    <div class="backdrop" onClick={({ target, currentTarget }) => target === currentTarget && close("")}>
      <div class="sheet" role="dialog" aria-labelledby="sheet-title" tabIndex={-1} onKeyDown={leaveToInputMethod}>
        <div class="sheet-head">
          <h2 id="sheet-title">{t(title)}</h2>
          <button type="button" data-button="close" class="iconic" onClick={() => close("")}>
            <Icon name="close" />
            <span class="label">{label}</span>
          </button>
        </div>
        <Controls class="sheet-body" controls={controls} />
      </div>
    </div>
  );
}
