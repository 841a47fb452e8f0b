// What can be wrong with a screen's layout.

/** Runs in the page. Gives everything that is cropped, clipped, too small, covered or blurred. */
export function layoutFaults() {
  const faults = [];
  const root = document.querySelector(".sheet") ?? document.querySelector("#app");
  const all = (selector) => [...root.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const name = (part) => part.dataset.button || part.name || part.className || part.localName;
  const sticksOut = (box, outer, slack = 1) => ({
    across: box.left < outer.left - slack || box.right > outer.right + slack,
    down: box.top < outer.top - slack || box.bottom > outer.bottom + slack,
  });
  const shared = (one, other) =>
    Math.min(
      Math.min(one.right, other.right) - Math.max(one.left, other.left),
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top),
    );

  const parts = all("canvas, button, select, input, textarea, .card, .status > p, .note");
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  for (const [index, part] of parts.entries()) {
    const box = part.getBoundingClientRect();
    const { across, down } = sticksOut(box, screen, 0.5);
    if (across || (down && !part.closest(".sheet-body, .page"))) faults.push(`${name(part)} is cropped`);
    const card = part.parentElement.closest(".tip, .card");
    if (card && sticksOut(box, card.getBoundingClientRect()).across) faults.push(`${name(part)} is out of its card`);
    // A card may take room from the picture, which nobody is playing in just then.
    const least = part.matches("canvas") ? (root.querySelector(".card") ? 90 : 130) : 43.9;
    if (part.matches("canvas, button, select") && Math.min(box.width, box.height) < least) {
      faults.push(`${name(part)} is small`);
    }
    for (const other of parts.slice(index + 1)) {
      const isScrolledUnder = part.closest(".sheet-head") && other.closest(".sheet-body");
      const floats = part.matches("canvas") && other.closest(".scene");
      if (!part.contains(other) && !isScrolledUnder && !floats && shared(box, other.getBoundingClientRect()) > 1) {
        faults.push(`${name(part)} overlaps ${name(other)}`);
      }
    }
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: owner, data } = walker.currentNode;
    const { fontSize, opacity, clipPath } = getComputedStyle(owner);
    const isForReaders = fontSize === "0px" || opacity === "0" || clipPath !== "none" || owner.closest(".unseen");
    if (!data.trim() || !owner.checkVisibility() || isForReaders || owner.closest("select, textarea, .toast")) continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    const holder = owner.closest("button, .card, .labels, .status, .sheet, .page, .note, .comment");
    const text = range.getBoundingClientRect();
    const { across, down } = sticksOut(text, holder?.getBoundingClientRect() ?? screen, 2);
    const isCut = getComputedStyle(owner).overflowX !== "visible" && owner.scrollWidth > owner.clientWidth + 1;
    if (across || isCut || (down && !holder?.matches(".sheet, .page, .comment"))) faults.push(`“${data}” is clipped`);
  }

  for (const button of all("button")) {
    const words = [button, ...button.querySelectorAll(".label")].at(-1);
    if (!words.textContent.trim() || words.offsetWidth < 5) faults.push(`${name(button)} has no word`);
  }

  for (const comment of all(".comment p")) {
    const lines = comment.clientHeight / Number.parseFloat(getComputedStyle(comment).lineHeight);
    if (Math.abs(lines - Math.round(lines)) > 0.12) faults.push("a comment is cut in the middle of a line");
  }

  const [canvas] = all("canvas");
  if (canvas && Math.abs(canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio) > 1) {
    faults.push("the canvas is blurred");
  }
  return faults;
}
