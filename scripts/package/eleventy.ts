// `pocket-arcade/eleventy` sets up an Eleventy site: `eleventy.addPlugin(arcade)`.

import { baseOf, readBlog } from "./blog/blog.ts";
import { writeFiles } from "./blog/blog-files.ts";
import { scriptTag } from "./blog/fence.ts";
import { addFenceRule, type Environment, pageOf } from "./blog/fence-rule.ts";
import { renderInPage, textsOf } from "./blog/page-fence.ts";
import { replaceFences } from "./blog/source-fences.ts";
import type { MarkdownIt } from "./markdown-it.ts";
import type { BlogOptions } from "./options.ts";

export type { BlogOptions };

interface Build {
  directories: { output: string };
  runMode: string;
  outputMode: string;
}

interface Eleventy {
  pathPrefix?: string;
  on(event: string, listen: (build: Build) => void): void;
  getFilter(name: string): unknown;
  amendLibrary(name: string, amend: (markdown: MarkdownIt) => void): void;
  addPreprocessor(name: string, extensions: string, change: (data: unknown, content: string) => string): void;
  addTransform(name: string, change: (this: { page: { outputPath: string | false } }, content: string) => string): void;
}

/** Liquid or Nunjucks reads a page before Markdown does. Meanwhile two noncharacters stand for a block's braces. */
const hideBraces = (text: string): string => text.replaceAll("{", "\uFDD0").replaceAll("}", "\uFDD1");
const showBraces = (text: string): string => text.replaceAll("\uFDD0", "{").replaceAll("\uFDD1", "}");

/** Eleventy has no setting for a site's language, so this is where its starters keep it. */
function siteLanguage({ metadata, site }: Environment): string | undefined {
  const data = [metadata, site] as (Environment | undefined)[];
  return textsOf(...data.flatMap((values) => [values?.language, values?.lang]))[0];
}

/** Every whole page gets the script, since a link may bring a figure into it. Any other file needs a figure of its own. */
function withScript(html: string, script: string): string {
  if (/<\/head>/i.test(html)) return html.replace(/<\/head>/i, (end) => script + end);
  return /<!doctype html|<pocket-arcade/i.test(html) ? html + script : html;
}

export default function arcade(eleventyConfig: object, options?: BlogOptions): void {
  const eleventy = eleventyConfig as Eleventy;
  const blog = readBlog(options);
  const base = baseOf(eleventy.pathPrefix ?? "/", blog);
  let isWatching = false;

  eleventy.on("eleventy.before", ({ runMode }) => {
    isWatching = runMode !== "build";
  });
  eleventy.addPreprocessor("pocket-arcade", "md", (_, content) =>
    replaceFences(content, ({ lines }) => lines.map(hideBraces)),
  );
  eleventy.amendLibrary("md", (markdown) =>
    addFenceRule(markdown, ({ info, content, line }, env) => {
      const { files, language = siteLanguage(env) } = pageOf(env);
      // `HtmlBasePlugin` puts the prefix before a page's links. It has run by the time that the script is added.
      const linkBase = eleventy.getFilter("htmlBaseUrl") ? baseOf("/", blog) : base;
      return renderInPage(
        { info: showBraces(info), content: showBraces(content), line },
        { base: linkBase, defaults: blog.defaults, files, language, warn: isWatching ? console.error : undefined },
      );
    }),
  );
  eleventy.addTransform("pocket-arcade", function (content) {
    return /\.html?$/.test(`${this.page.outputPath}`) ? withScript(content, scriptTag(base)) : content;
  });
  eleventy.on("eleventy.after", ({ directories, outputMode }) => {
    if (outputMode === "fs") writeFiles(blog, directories.output);
  });
}
