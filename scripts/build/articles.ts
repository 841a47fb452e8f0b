// The example articles. They are built as an author's would be: by the package's plugin, from the built site.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { pathToFileURL } from "node:url";
import MarkdownIt from "markdown-it";
import type arcade from "../package/markdown-it.ts";
import { bundle } from "./bundle.ts";

const SOURCE = "web/articles";

const read = (name: string): string => readFileSync(join(SOURCE, name), "utf8");

export async function writeArticles(folder: string): Promise<void> {
  // The query keeps a rebuild from finding the module of the build before.
  const plugin: { default: typeof arcade } = await import(`${pathToFileURL("lib/markdown-it.js")}?${Date.now()}`);
  const markdown = new MarkdownIt({ html: true, typographer: true }).use(plugin.default, { base: "." });
  for (const name of readdirSync(SOURCE).filter((file) => file.endsWith(".md"))) {
    const body = markdown.render(read(name));
    const page = read("page.html")
      .replace("<!-- title -->", () => body.match(/<h1>(.*)<\/h1>/)?.[1] ?? "")
      .replace("<!-- body -->", () => body);
    writeFileSync(join(folder, `${parse(name).name}.html`), page);
  }
  writeFileSync(join(folder, "article.css"), read("article.css"));
  writeFileSync(join(folder, "scroll-steps.js"), (await bundle(join(SOURCE, "scroll-steps.ts"))).js);
}
