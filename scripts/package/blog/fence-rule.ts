// The rule for fenced blocks in markdown-it, which is also VitePress's and Eleventy's parser.

import type { MarkdownIt } from "../markdown-it.ts";
import { type Fence, gameOf } from "./fence.ts";
import { type Page, textsOf } from "./page-fence.ts";

/** This is what generators tell markdown-it of a page. Eleventy gives all of the page's data. */
export interface Environment {
  page?: { inputPath?: unknown; lang?: unknown };
  frontmatter?: { lang?: unknown };
  [name: string]: unknown;
}

export function pageOf(env: Environment): Pick<Page, "files" | "language"> {
  const [file] = textsOf(env.page?.inputPath, env.realPath, env.filePath, env.path, env.file);
  const [language] = textsOf(env.frontmatter?.lang, env.lang, env.page?.lang, env.language);
  return { files: textsOf(file), language };
}

/** `render` gives nothing for a block that it leaves to the other rules. `isFirst` tells a page's first game. */
export function addFenceRule(
  { renderer: { rules } }: MarkdownIt,
  render: (fence: Fence, env: Environment, isFirst: () => boolean) => string | undefined,
): void {
  const otherFence = rules.fence;
  rules.fence = (tokens, index, ...rest): string => {
    const { info = "", content = "", map } = tokens[index] ?? {};
    const isFirst = (): boolean => tokens.findIndex((token) => token.type === "fence" && gameOf(token.info)) === index;
    const html = render({ info, content, line: (map?.[0] ?? 0) + 1 }, (rest[1] ?? {}) as Environment, isFirst);
    return html ? `${html}\n` : (otherFence?.(tokens, index, ...rest) ?? "");
  };
}
