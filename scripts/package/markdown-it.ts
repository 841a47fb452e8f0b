// With `pocket-arcade/markdown-it` a fenced block becomes a figure, or a game.

import { withSlash } from "./blog/blog.ts";
import { scriptTag } from "./blog/fence.ts";
import { addFenceRule, pageOf } from "./blog/fence-rule.ts";
import { renderInPage } from "./blog/page-fence.ts";
import type { ArcadeOptions } from "./options.ts";

export type { ArcadeOptions };

interface Token {
  type: string;
  info: string;
  content: string;
  map: [number, number] | null;
}

/** Only this part of markdown-it is used, so the package needs none of its own. */
export interface MarkdownIt {
  renderer: { rules: { fence?(tokens: Token[], index: number, ...rest: unknown[]): string } };
}

export default function arcade(markdown: MarkdownIt, { base = "/arcade/", defaults }: ArcadeOptions = {}): void {
  const settings = { base: withSlash(base), defaults };
  addFenceRule(markdown, (fence, env, isFirst) => {
    const html = renderInPage(fence, { ...settings, ...pageOf(env) });
    return html && isFirst() ? `${scriptTag(settings.base)}\n${html}` : html;
  });
}
