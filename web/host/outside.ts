// What reaches beyond the page: its address, sharing, downloads, new tabs and full screen. A frame may refuse any of it.

import { describe } from "../boot/failure.ts";
import type { Page, PictureOrder } from "../boot/page.ts";
import type { Text } from "../protocol.ts";

type Notify = (text: Text) => void;

/** The whole URL of a link of the arcade. */
export const absolute = (link: string): string => location.href.replace(/[?#].*/s, "") + (link === "?" ? "" : link);

export function writeAddress(page: Page, link: string, isNewEntry: boolean): void {
  page.link = link;
  if (page.isPinned) return;
  try {
    // A frame's history is the article's, and its Back button is not ours to fill.
    history[isNewEntry && !page.framed ? "pushState" : "replaceState"](null, "", absolute(link));
  } catch {
    // The arcade keeps its own address, so only a reload forgets the place.
  }
}

export async function copy(text: string, notify: Notify): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(["share.copied"]);
  } catch {
    const fields = document.querySelectorAll<HTMLInputElement>("#app [readonly]");
    [...fields].find((field) => field.value === text)?.select();
    notify(["share.select"]);
  }
}

/** A link under its words, if it has any. */
export const post = (words: string, url: string): string => (words ? `${words}\n${url}` : url);

export async function share(url: string, notify: Notify, text = ""): Promise<void> {
  try {
    await navigator.share(text ? { text, url } : { url });
  } catch (cause) {
    if (!(cause instanceof DOMException && cause.name === "AbortError")) await copy(post(text, url), notify);
  }
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function savePicture(
  page: Pick<Page, "picture">,
  order: PictureOrder & { name: string },
  notify: Notify,
): Promise<void> {
  let said = -1;
  // Progress comes in quarters, since a screen reader speaks each notice.
  const onProgress = (share: number): void => {
    const percent = 25 * Math.floor(4 * share);
    if (percent > said) notify(["embed.making", `${percent}`]);
    said = percent;
  };
  try {
    download(order.name, await page.picture({ ...order, onProgress }));
  } catch (cause) {
    notify(describe(cause));
  }
}

export function openTab(link: string, notify: Notify): void {
  if (!open(absolute(link), "_blank")) notify(["error.no_tab"]);
}

export function toggleFullscreen(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => {});
}
