// What shows in place of the arcade: the poster, the progress of loading, or a failure.

function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, text = ""): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function button(name: string, label: string, press: () => void): HTMLButtonElement {
  const made = Object.assign(element("button", label), { className: "primary", onclick: press });
  made.dataset.button = name;
  return made;
}

/** Shows `parts` under a title and a game's picture; with none, hands the page to the arcade. */
function show(title: string, art: string, ...parts: HTMLElement[]): void {
  const [cover, app] = ["cover", "app"].map((id) => document.getElementById(id));
  if (!cover || !app) return;
  const picture = Object.assign(element("div"), { className: "art", innerHTML: art, ariaHidden: "true" });
  cover.replaceChildren(...(parts.length ? [picture, element("h1", title), ...parts] : []));
  cover.hidden = !parts.length;
  app.hidden = !cover.hidden;
}

export function showPoster(title: string, art: string, tagline: string, label: string, play: () => void): void {
  show(title, art, element("p", tagline), button("play", label, play));
}

export function showProgress(title: string, art: string, label: string): HTMLProgressElement {
  const progress = Object.assign(element("progress"), { ariaLabel: label, value: 0 });
  show(title, art, Object.assign(element("p", label), { role: "status" }), progress);
  return progress;
}

export function showFailure(title: string, message: string, label: string, retry: () => void): void {
  show(title, "", Object.assign(element("p", message), { role: "alert" }), button("retry", label, retry));
}

export function hideCover(): void {
  show("", "");
}
