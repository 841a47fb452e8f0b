// What shows in place of the arcade: the poster, a figure, the progress of loading, or a failure.

import { button, element } from "../elements.ts";

function setCover(isShown: boolean, parts: HTMLElement[]): void {
  const [cover, app] = ["cover", "app"].map((id) => document.getElementById(id));
  if (!cover || !app) return;
  cover.replaceChildren(...parts);
  [cover.hidden, app.hidden] = [!isShown, isShown];
}

export function showOnCover(...parts: HTMLElement[]): void {
  setCover(true, parts);
}

/** Shows `parts` under a title and a game's picture. */
function show(title: string, art: string, ...parts: HTMLElement[]): void {
  const picture = Object.assign(element("div", "", "art"), { innerHTML: art, ariaHidden: "true" });
  showOnCover(picture, element("h1", title), ...parts);
}

export function showPoster(title: string, art: string, tagline: string, label: string, play: () => void): void {
  show(title, art, element("p", tagline), button("play", label, play));
}

export function showProgress(title: string, art: string, label: string, progress: HTMLProgressElement): void {
  progress.ariaLabel = label;
  show(title, art, Object.assign(element("p", label), { role: "status" }), progress);
}

export function showFailure(title: string, message: string, ...buttons: HTMLElement[]): void {
  show(title, "", Object.assign(element("p", message), { role: "alert" }), ...buttons);
}

export function hideCover(): void {
  setCover(false, []);
}
