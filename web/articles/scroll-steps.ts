// This script steps the figure of each `.scrolly` to the `data-step` of the paragraph that the reader has scrolled to.

import type { PocketArcadeElement } from "../embed/types.ts";

/** A paragraph is being read once it has risen above this share of the window's height. */
const READING_LINE = 0.75;

function follow(story: Element, figure: PocketArcadeElement): void {
  const paragraphs = [...story.querySelectorAll<HTMLElement>("[data-step]")];
  async function onScroll(): Promise<void> {
    const hasRisen = (paragraph: Element): boolean =>
      paragraph.getBoundingClientRect().top < READING_LINE * innerHeight;
    const read = paragraphs.findLast(hasRisen) ?? paragraphs[0];
    if (!read || read.classList.contains("read")) return;
    for (const paragraph of paragraphs) paragraph.classList.toggle("read", paragraph === read);
    // A reader who has pressed Play is left to it.
    if ((await figure.state()).phase === "poster") await figure.seek(Number(read.dataset.step));
  }
  addEventListener("scroll", onScroll, { passive: true });
  story.classList.add("live");
}

void customElements.whenDefined("pocket-arcade").then(() => {
  for (const story of document.querySelectorAll(".scrolly")) {
    const figure = story.querySelector("pocket-arcade");
    if (figure) follow(story, figure);
  }
});
