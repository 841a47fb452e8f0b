// Fenced blocks in remark's tree, which is also Astro's and MDX's.

import { fromHtml } from "hast-util-from-html";
import type { MarkdownFile, MarkdownNode } from "../remark.ts";
import { type Fence, gameOf } from "./fence.ts";
import { type Page, textsOf } from "./page-fence.ts";

interface FileData {
  astro?: { frontmatter?: { lang?: unknown } };
  matter?: { lang?: unknown };
}

export function pageOf({ path, data }: MarkdownFile): Pick<Page, "files" | "language"> {
  const { astro, matter } = data as FileData;
  return { files: textsOf(path), language: textsOf(astro?.frontmatter?.lang, matter?.lang)[0] };
}

/** remark takes the backslashes out of a block's first line, so that line is read from the source where it can be. */
function fenceOf({ lang, meta, value, position }: MarkdownNode, source: string): Fence {
  const parsed = textsOf(lang, meta).join(" ");
  const [, written = ""] = source.slice(position?.start.offset ?? source.length).match(/^\s*(?:`+|~+)(.*)/) ?? [];
  const info = gameOf(written) && gameOf(written) === gameOf(parsed) ? written : parsed;
  return { info, content: `${value}`, line: position?.start.line };
}

/** The node is HTML to what writes Markdown, and elements to what writes HTML or JSX, so no raw HTML need be allowed. */
function nodeOf(html: string): MarkdownNode {
  const [element] = fromHtml(html, { fragment: true }).children.filter((node) => node.type === "element");
  const data = { hName: element?.tagName, hProperties: element?.properties, hChildren: element?.children };
  return { type: "paragraph", children: [{ type: "html", value: html }], data };
}

/** `render` gives the HTML of each element that takes a block's place. */
export function replaceBlocks(parent: MarkdownNode, source: string, render: (fence: Fence) => string[]): void {
  if (!parent.children) return;
  parent.children = parent.children.flatMap((node) => {
    replaceBlocks(node, source, render);
    return node.type === "code" && gameOf(node.lang ?? "") ? render(fenceOf(node, source)).map(nodeOf) : node;
  });
}
