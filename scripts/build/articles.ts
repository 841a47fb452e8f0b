// The tutorials and the example articles. They are built as an author's would be: by the package's plugin, from the
// built site.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { pathToFileURL } from "node:url";
import highlighter from "highlight.js/lib/core";
import javascript from "highlight.js/lib/languages/javascript";
import MarkdownIt from "markdown-it";
import { fenceOptions } from "../../web/fence-options.ts";
import type { figure } from "../package/figure.ts";
import type arcade from "../package/markdown-it.ts";
import { bundle } from "./bundle.ts";
import { languages, stringsOf } from "./content.ts";

const SOURCE = "web/articles";

highlighter.registerLanguage("js", javascript);
const highlight = (code: string, language: string): string =>
  highlighter.getLanguage(language) ? highlighter.highlight(code, { language }).value : "";

const read = (name: string): string => readFileSync(join(SOURCE, name), "utf8");
/** The query keeps a rebuild from finding the module of the build before. */
const built = <Exports>(name: string): Promise<Exports> => import(`${pathToFileURL(`lib/${name}.js`)}?${Date.now()}`);
/** English has no ending, and any other language has its code. */
const nameIn = (code: string, article: string): string => (code === "en" ? article : `${article}.${code}`);

function links(article: string, code: string, sources: string[]): string {
  const word = (language: string, key: string): string => stringsOf(language, [])[key] ?? "";
  const heading = read(`${nameIn(code, "article")}.md`).match(/# (.*)/)?.[1];
  const translations = languages()
    .filter((other) => other !== code && sources.includes(`${nameIn(other, article)}.md`))
    .map(
      (other) =>
        `<a href="${nameIn(other, article)}.html" lang="${word(other, "boot.tag")}">${word(other, "boot.language")}</a>`,
    );
  const index = article === "article" ? "" : `<a href="${nameIn(code, "article")}.html">${heading}</a>`;
  return `<a href="index.html">Pocket Arcade</a>${index}${translations.join("")}`;
}

/** An article's cover is the first explorable that it is named after. */
async function cover(article: string, source: string, lang: string): Promise<string | undefined> {
  const [, game, parameters] = source.match(RegExp(`(\\w+)\n(explain=${article.replace("article-", "")}.*)`)) ?? [];
  if (!parameters) return undefined;
  const drawing = await built<{ figure: typeof figure }>("figure");
  return drawing.figure(`?game=${game}`, { ...fenceOptions(parameters), lang });
}

export async function writeArticles(folder: string): Promise<void> {
  const plugin = await built<{ default: typeof arcade }>("markdown-it");
  const sources = readdirSync(SOURCE).filter((file) => file.endsWith(".md"));
  for (const file of sources) {
    const [{ name }, [article = "", ending]] = [parse(file), file.split(".")];
    const lang = languages().find((code) => code === ending) ?? "en";
    const markdown = new MarkdownIt({ html: true, typographer: true, highlight });
    const body = markdown.use(plugin.default, { base: ".", defaults: { lang } }).render(read(file));
    const parts: Record<string, string | undefined> = {
      lang: stringsOf(lang, [])["boot.tag"],
      title: body.match(/<h1>(.*)<\/h1>/)?.[1],
      links: links(article, lang, sources),
      body,
    };
    const page = read("page.html").replace(/<!-- (\w+) -->/g, (_, part: string) => parts[part] ?? "");
    writeFileSync(join(folder, `${name}.html`), page);
    const svg = await cover(article, read(file), lang);
    if (svg) writeFileSync(join(folder, `${name}.svg`), svg);
  }
  writeFileSync(join(folder, "article.css"), read("article.css"));
  writeFileSync(join(folder, "scroll-steps.js"), (await bundle(join(SOURCE, "scroll-steps.ts"))).js);
}
