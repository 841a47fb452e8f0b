// Short ways to make elements, for the bundles that are too small for Preact.

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  text = "",
  className = "",
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { textContent: text }, className && { className });
}

export function button(name: string, label: string, press: () => void, className = "primary"): HTMLButtonElement {
  const made = Object.assign(element("button", label, className), { type: "button", onclick: press });
  made.dataset.button = name;
  return made;
}
