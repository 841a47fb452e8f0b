// A fenced block of a blog's page, and what becomes of a faulty one.

import { readFileSync, statSync } from "node:fs";
import { relative } from "node:path";
import { type Fence, type FenceSettings, renderFence } from "./fence.ts";
import { escapeHtml } from "./html.ts";
import { findFences } from "./source-fences.ts";

export interface Page extends FenceSettings {
  /** The block was written in one of these files. The first is the page's own. */
  files: string[];
  /** A dev server gives this. A fault is then reported to it and shown in the page, and is not thrown. */
  warn?: ((message: string) => void) | undefined;
}

const FAULT_STYLE = "padding:12px 16px;border:2px solid #d33;border-radius:8px;overflow-wrap:anywhere";

/** Gives the values that are text. A page's data may hold anything under a name such as `lang`. */
export const textsOf = (...values: unknown[]): string[] =>
  values.flat().filter((value): value is string => typeof value === "string" && value !== "");

/** A parser counts lines after front matter, templates and includes have moved them, so the block is sought in its file. */
function located(fence: Fence, files: string[]): Fence {
  const isSame = (one: string, other: string): boolean => one.replace(/\s/g, "") === other.replace(/\s/g, "");
  const alike = files
    .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile())
    .flatMap((file) => findFences(readFileSync(file, "utf8")).map((written) => ({ ...written, file })))
    .filter(({ info }) => isSame(info, fence.info));
  const exact = alike.find(({ content }) => isSame(content, fence.content));
  // A template may have written the block's content.
  const { file = files[0], line } = exact ?? alike.find(({ content }) => /\{[{%]/.test(content)) ?? fence;
  return { ...fence, file: file && relative(".", file), line };
}

function renderNamingPlace(fence: Fence, page: Page): string | undefined {
  try {
    return renderFence(fence, page);
  } catch {
    // It fails again, and now says where. Only a faulty block costs the reading of files.
    return renderFence(located(fence, page.files), page);
  }
}

/** Gives nothing for a block of another language. */
export function renderInPage(fence: Fence, page: Page): string | undefined {
  try {
    return renderNamingPlace(fence, page);
  } catch (fault) {
    if (!page.warn) throw fault;
    const { message } = fault as Error;
    page.warn(message);
    return `<figure role="alert" style="margin-inline:0;${FAULT_STYLE}">${escapeHtml(message)}</figure>`;
  }
}
