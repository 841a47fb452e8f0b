// Where the keyboard goes. Nothing here ever takes the focus from outside the page.

import type { Ui } from "../protocol.ts";

function focus(...selectors: string[]): void {
  const found = selectors.map((selector) => document.querySelector<HTMLElement>(selector)).find(Boolean);
  found?.focus({ preventScroll: true });
}

/** Gives the function to call around each render. */
export function manageFocus(
  root: HTMLElement,
  signal: AbortSignal,
): (before: Ui | undefined, ui: Ui, render: () => void) => void {
  let opener: Element | null = null;

  // After a press of the mouse or a finger on the game, Space and Enter are the game's again.
  const onPress = ({ target, detail, type }: MouseEvent): void => {
    const onGame = target instanceof Element && target.closest(".game") && !target.closest("label");
    if (onGame && (detail > 0 || type === "pointerup") && !root.querySelector(".sheet")) focus(".stage");
  };
  for (const event of ["click", "pointerup"] as const) root.addEventListener(event, onPress, { signal });

  return (before, ui, render) => {
    const [hadFocus, focused] = [document.hasFocus(), document.activeElement];
    render();
    if (!hadFocus) return;
    const active = document.activeElement;
    const lost = (active === document.body && focused !== document.body) || active?.matches(":disabled");
    if (ui.sheet) {
      if (!before?.sheet) opener = focused;
      if (!active?.closest(".sheet")) focus(".sheet .primary:enabled", ".sheet");
    } else if (ui.phase === "playing" && before?.phase !== "playing") focus(".stage");
    else if (before?.sheet && opener instanceof HTMLElement && opener.matches("[data-tabbing] #app *")) {
      opener.focus({ preventScroll: true });
    } else if (lost || before?.sheet) focus(".stage", ".page h1");
  };
}
