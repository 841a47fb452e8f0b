// Code blocks as figures, for blogs whose build cannot draw them. A block may be a stranger's, as in a comment.
//
// Hugo's hook and the WordPress plugin write `<pocket-arcade data-fence="at=3">` around a block's text, and `data-fences`
// on the script puts the same element around each code block of a game.

import { fenceOptions, splitFence } from "../fence-options.ts";
import { wordsAround } from "./look.ts";
import type { ArcadeState } from "./types.ts";

/** Only these and `file` become attributes. The rest go into the address, where no name means anything to the article. */
const ATTRIBUTES = /^(sgf|fumen|caption|at|variation|record|width|height)$/;
/** Highlighters put these around a block. One that holds two things or more, buttons aside, is the page's own. */
const WRAPPER = ".highlighter-rouge,.code-toolbar,.highlight:not(:has(>:not(button)~:not(button)))";
const IS_WATCHED = Symbol.for("pocket-arcade");

function whenParsed(task: () => void): void {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", task);
  else task();
}

/** Rouge has line numbers in a `pre` of their own, and a plugin of highlight.js makes each line a table's row. */
function textOf(source: Element): string {
  const code = (source.querySelector("code") ?? source).cloneNode(true) as Element;
  code.querySelector(".lineno")?.remove();
  for (const line of code.querySelectorAll("br,tr")) line.after("\n");
  return code.textContent;
}

function unfold(element: HTMLElement): void {
  const { fence, page = "" } = element.dataset;
  if (fence === undefined) return;
  delete element.dataset.fence;
  // The style has kept the figure's room until now.
  element.removeAttribute("style");
  const source = document.createElement("div");
  source.append(...element.childNodes);
  element.append(source);
  const refuse = (key: string): void => {
    const reason = document.createElement("p");
    reason.textContent = wordsAround(element, "")([key]);
    element.replaceWith(source, reason);
  };

  const [firstLine, rest] = splitFence(textOf(source));
  const [text, query] = [rest.trim(), new URLSearchParams()];
  let fault = "figure.block_quotes";
  try {
    const options = { ...fenceOptions(fence), ...fenceOptions(firstLine) };
    fault = "figure.block_file";
    for (const [written, value] of Object.entries(options)) {
      const name = written.toLowerCase();
      if (name === "file") element.setAttribute(name, ownFile(value, page));
      else if (ATTRIBUTES.test(name)) element.setAttribute(name, value);
      else query.set(name, value);
    }
  } catch {
    refuse(fault);
    return;
  }
  element.setAttribute("src", `?${query}${text && `#${new URLSearchParams({ text })}`}`);
  const check = (event: Event): void => {
    const { phase, step } = (event as CustomEvent<ArcadeState>).detail;
    // The arcade says what is wrong with a game, but takes any other text for a fallback. A link may lead to a poster.
    if (phase === "error") element.after(source);
    else if (!step && text && !/[?#]\w+=/.test(text)) refuse("figure.block_no_game");
  };
  element.addEventListener("ready", check, { once: true });
}

/** Gives the address of a file, and throws unless that is on the article's own site. */
function ownFile(file: string, page: string): string {
  const url = new URL(file, new URL(page, document.baseURI));
  if (url.origin !== location.origin) throw new Error(file);
  return url.href;
}

/** Gives an element with `data-fence` the attributes that its block asks for. A faulty one makes way for its block. */
export const readFence = (element: HTMLElement): void => whenParsed(() => unfold(element));

function enclose(code: Element, game: string): void {
  if (!code.isConnected || code.closest(".pocket-arcade,[contenteditable]")) return;
  let block = code.closest("pre") ?? code;
  while (block.parentElement?.matches(WRAPPER)) block = block.parentElement;
  const [figure, element] = [document.createElement("figure"), document.createElement("pocket-arcade")];
  figure.className = "pocket-arcade";
  // Some themes centre a column's children by their margins, and some make the column a grid.
  figure.style.cssText = "width:100%;margin-inline:auto";
  element.setAttribute("game", game);
  element.dataset.fence = "";
  block.replaceWith(figure);
  element.append(block);
  figure.append(element);
}

function encloseAll(root: Element): void {
  for (const game of GAMES) {
    const blocks = `:is(pre,pre>code,div.highlighter-rouge):is([class~=language-${game} i],[class~=lang-${game} i])`;
    if (root.matches(blocks)) enclose(root, game);
    for (const code of root.querySelectorAll(blocks)) enclose(code, game);
  }
}

/** Where the script has `data-fences`, this takes the page's blocks and those that come later. */
export function watchFences(): void {
  // A page that is swapped in may run the script again.
  if (!document.querySelector("script[data-fences]") || IS_WATCHED in document) return;
  Object.assign(document, { [IS_WATCHED]: true });
  whenParsed(() => {
    encloseAll(document.body);
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes)
        for (const node of addedNodes) if (node instanceof Element) encloseAll(node);
    }).observe(document, { childList: true, subtree: true });
  });
}
