// This file decides where the keyboard goes. Only `takeFocus` ever takes it from outside the page.

import type { Navigation, Ui } from "../protocol.ts";

function focus(...selectors: string[]): void {
  const found = selectors.map((selector) => document.querySelector<HTMLElement>(selector)).find(Boolean);
  found?.focus({ preventScroll: true });
}

/** Gives false if the browser refuses the focus. */
export function takeFocus(): boolean {
  focus(".sheet", ".stage");
  return document.hasFocus();
}

/** Works the page's buttons for a gamepad. */
export function navigate(step: Navigation): void {
  const all = [
    ...document.querySelectorAll<HTMLElement>("#app :is(button, [type=radio]):enabled:not([tabindex='-1'])"),
  ];
  const buttons = all.filter((button) => button.offsetParent && !button.closest("[inert]"));
  const at = buttons.indexOf(document.activeElement as HTMLElement);
  document.documentElement.dataset.tabbing = "";
  if (step === "press") buttons[at]?.click();
  else buttons.at(step === "next" ? (at + 1) % buttons.length : Math.max(at, 0) - 1)?.focus();
}

/** Gives the function to call around each render. */
export function manageFocus(
  root: HTMLElement,
  signal: AbortSignal,
): (before: Ui | undefined, ui: Ui, render: () => void) => void {
  let opener: Element | null = null;

  // After a press of the mouse or a finger on the game, Space and Enter are the game's again.
  const onPress = ({ target, detail, type }: MouseEvent): void => {
    const onGame = target instanceof Element && target.closest(".game") && !target.closest("label:not(.padded *)");
    if (onGame && (detail > 0 || type === "pointerup") && !root.querySelector(".sheet")) focus(".stage");
  };
  // A preset takes the focus after its click.
  const onChange = ({ target }: Event): void => {
    if (target instanceof Element && target.matches("html:not([data-tabbing]) .padded input")) focus(".stage");
  };
  root.addEventListener("change", onChange, { signal });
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
