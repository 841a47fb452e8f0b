// With `pocket-arcade/remark` a fenced block becomes a figure, or a game.

import { withSlash } from "./blog/blog.ts";
import { scriptTag } from "./blog/fence.ts";
import { pageOf, replaceBlocks } from "./blog/fence-nodes.ts";
import { renderInPage, textsOf } from "./blog/page-fence.ts";
import type { ArcadeOptions } from "./options.ts";

export type { ArcadeOptions };

/** Only these parts of remark's tree and file are used, so the package needs none of its own. */
export interface MarkdownNode {
  type: string;
  lang?: string | null | undefined;
  meta?: string | null | undefined;
  value?: unknown;
  data?: unknown;
  position?: { start: { line: number; offset?: number | undefined } } | undefined;
  children?: MarkdownNode[] | undefined;
}

export interface MarkdownFile {
  path?: string | undefined;
  data: object;
  toString(): string;
}

export type Transformer = (tree: MarkdownNode, file: MarkdownFile) => undefined;

export default function arcade({ base = "/arcade/", defaults }: ArcadeOptions = {}): Transformer {
  return (tree, file) => {
    const page = { base: withSlash(base), defaults, ...pageOf(file) };
    const scripts = [scriptTag(page.base)];
    replaceBlocks(tree, `${file}`, (fence) => textsOf(scripts.pop(), renderInPage(fence, page)));
  };
}
