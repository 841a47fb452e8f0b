// `pocket-arcade/hexo` sets up a Hexo site: `require("pocket-arcade/hexo")(hexo)`. Hexo's scripts are CommonJS.

import { type Blog, baseOf, readBlog } from "./blog/blog.ts";
import { contentOf, namesToAdd } from "./blog/blog-files.ts";
import { scriptTag } from "./blog/fence.ts";
import { renderInPage, textsOf } from "./blog/page-fence.ts";
import { findFences, replaceFences } from "./blog/source-fences.ts";
import type { BlogOptions } from "./options.ts";

/** This is a post, a page or an asset. */
interface Source {
  path: string;
  source: string;
  full_source?: string;
  /** `raw` is the whole file, and `_content` is what follows its front matter. */
  raw?: string;
  _content?: string;
  content?: string | undefined;
  excerpt?: string | undefined;
  layout?: unknown;
  lang?: unknown;
  language?: unknown;
  save(): Promise<unknown>;
}

type Helper = (this: { page: Source }, ...given: unknown[]) => unknown;

interface Hexo {
  config: { root: string; language?: unknown };
  env: { cmd?: string; args: { w?: boolean; watch?: boolean } };
  log: { error(format: string, message: string): void };
  route: { format(path: string): string };
  model(name: string): { toArray(): Source[] };
  extend: {
    console: { alias: Record<string, string> };
    filter: { register(name: string, filter: (source: Source) => unknown, priority?: number): void };
    generator: { register(name: string, generate: () => { path: string; data(): Buffer }[]): void };
    helper: { get(name: string): Helper; register(name: string, helper: Helper): void };
    injector: { register(place: string, html: string): void };
  };
}

/** Hexo's own filters have the priority 10, and its highlighter is one of them. */
const BEFORE_HEXO = 5;

const sourcesOf = (hexo: Hexo, ...models: string[]): Source[] => models.flatMap((name) => hexo.model(name).toArray());

function renderBlocks(hexo: Hexo, blog: Blog, source: Source): void {
  const { cmd = "", args } = hexo.env;
  const isWatching = hexo.extend.console.alias[cmd] === "server" || args.w || args.watch;
  const page = {
    base: baseOf(hexo.config.root, blog),
    defaults: blog.defaults,
    files: textsOf(source.full_source),
    language: textsOf(source.lang, source.language, hexo.config.language)[0],
    warn: isWatching ? (message: string) => hexo.log.error("%s", message) : undefined,
  };
  // Hexo injects nothing into a page that has no layout.
  const scripts = `${source.layout}` === "false" ? [scriptTag(page.base)] : [];
  source.content = replaceFences(source.content ?? "", (fence) => {
    const html = textsOf(scripts.pop(), renderInPage(fence, page)).join("");
    // Hexo keeps what this tag holds from both Markdown and Nunjucks.
    return [`${fence.prefix}<hexoPostRenderCodeBlock>${html}</hexoPostRenderCodeBlock>`];
  });
}

/** `db.json` keeps a post as it was rendered, be that by another release, with other options or with no plugin. */
async function forgetRendered(hexo: Hexo): Promise<void> {
  for (const source of sourcesOf(hexo, "Post", "Page")) {
    const { raw = "", _content: markdown = "" } = source;
    if (source.content === undefined || !/```|~~~/.test(markdown) || !findFences(markdown).length) continue;
    source.content = undefined;
    // Hexo takes any excerpt that it finds for one that the front matter gave.
    if (!/^\W*excerpt\W*:/m.test(raw.slice(0, -markdown.length))) source.excerpt = undefined;
    await source.save();
  }
}

const withoutFigures = (html: unknown): unknown =>
  typeof html === "string" ? html.replace(/<figure class="pocket-arcade".*?<\/figure>/g, "") : html;

/** Themes make summaries and descriptions by stripping a post's tags, which would leave a board's letters and numbers. */
function keepFiguresOutOfSummaries({ extend: { helper } }: Hexo): void {
  const [stripHtml, openGraph] = [helper.get("strip_html"), helper.get("open_graph")];
  helper.register("strip_html", function (html, ...rest) {
    return stripHtml.call(this, withoutFigures(html), ...rest);
  });
  helper.register("open_graph", function (...given) {
    const [content, excerpt] = [this.page.content, this.page.excerpt].map((html) => ({ value: withoutFigures(html) }));
    const page = Object.create(this.page, { content, excerpt } as PropertyDescriptorMap);
    return openGraph.apply(Object.create(this, { page: { value: page } }), given);
  });
}

function setUp(hexo: Hexo, blog: Blog): void {
  const { filter, generator, injector } = hexo.extend;
  let forgotten: Promise<void> | undefined;
  filter.register("before_generate", () => (forgotten ??= forgetRendered(hexo)), BEFORE_HEXO);
  filter.register("before_post_render", (source) => renderBlocks(hexo, blog, source), BEFORE_HEXO);
  injector.register("head_end", scriptTag(baseOf(hexo.config.root, blog)));
  keepFiguresOutOfSummaries(hexo);
  generator.register("pocket-arcade", () => {
    const sources = sourcesOf(hexo, "Post", "Page", "Asset");
    const authorsFiles = new Map(sources.map((own) => [hexo.route.format(own.path), own.full_source ?? own.source]));
    const names = namesToAdd(blog, (name) => authorsFiles.get(`${blog.folder}/${name}`));
    return names.map((name) => ({ path: `${blog.folder}/${name}`, data: () => contentOf(name, blog) }));
  });
}

export default function arcade(hexo: object, options?: BlogOptions): void {
  try {
    setUp(hexo as Hexo, readBlog(options));
  } catch (error) {
    // Hexo only logs a script's error, and would publish the site without its figures.
    (hexo as Hexo).extend.filter.register("before_generate", () => Promise.reject(error));
  }
}
