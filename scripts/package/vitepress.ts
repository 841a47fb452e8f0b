// `pocket-arcade/vitepress` sets up a VitePress site: `export default withArcade({ … })`.

import { join } from "node:path";
import { baseOf, readBlog } from "./blog/blog.ts";
import { writeFiles } from "./blog/blog-files.ts";
import { type DevServer, serveFiles } from "./blog/dev-server.ts";
import type { Fence } from "./blog/fence.ts";
import { addFenceRule, type Environment, pageOf } from "./blog/fence-rule.ts";
import { renderInPage, textsOf } from "./blog/page-fence.ts";
import type { MarkdownIt } from "./markdown-it.ts";
import type { BlogOptions } from "./options.ts";

export type { BlogOptions };

interface UserConfig {
  extends?: UserConfig;
  base?: string;
  markdown?: { config?(markdown: MarkdownIt): unknown };
  vue?: { template?: { compilerOptions?: { isCustomElement?(tag: string): boolean } } };
  vite?: { plugins?: unknown[] };
  buildEnd?(site: SiteConfig): unknown;
}

interface SiteConfig {
  srcDir: string;
  outDir: string;
  pages: string[];
  logger: { error(message: string): void };
  site: { base: string; lang: string; locales: Record<string, { lang?: string }>; head: [string, { src?: string }?][] };
}

interface ViteConfig {
  command: string;
  vitepress: SiteConfig;
}

/** A function that is set here hides that of a theme which the site extends, so that one has to be called too. */
function inherited<Value>(config: UserConfig | undefined, pick: (config: UserConfig) => Value): Value | undefined {
  return config && (pick(config) ?? inherited(config.extends, pick));
}

/**
 * Vue is told to compile nothing in a figure, though it would still fold the line breaks of the words under the picture.
 * VitePress takes a figure's margins away, so it gets those of a paragraph.
 */
const forVue = (html: string): string =>
  html
    .replace(/^<figure([^>]*) style="/, '<figure v-pre$1 style="margin-block:16px;')
    .replace(/<\/svg><div.*/, (words) => words.replaceAll("&#10;", "<br>"));

export function withArcade<Config extends object>(config: Config, options?: BlogOptions): Config {
  const blog = readBlog(options);
  const { markdown, vue, vite }: UserConfig = config;
  // The command line may give another base, so the site is known only once Vite has it.
  let resolved: ViteConfig | undefined;
  let base = baseOf(inherited(config, (own) => own.base) ?? "/", blog);

  function render(fence: Fence, env: Environment): string | undefined {
    const { site, srcDir = "", pages = [], logger } = resolved?.vitepress ?? {};
    const { files, language = site?.locales[`${env.localeIndex}`]?.lang ?? site?.lang } = pageOf(env);
    const html = renderInPage(fence, {
      base,
      defaults: blog.defaults,
      language,
      // A content loader does not say which page it renders.
      files: files.length ? textsOf(files, env.includes) : pages.map((page) => join(srcDir, page)),
      warn: resolved?.command === "serve" ? (message) => logger?.error(message) : undefined,
    });
    return html && forVue(html);
  }

  const plugin = {
    name: "pocket-arcade",
    configResolved(viteConfig: ViteConfig): void {
      resolved = viteConfig;
      const { site } = viteConfig.vitepress;
      base = baseOf(site.base, blog);
      const script = { src: `${base}embed.js`, defer: "" };
      if (!site.head.some(([, attributes]) => attributes?.src === script.src)) site.head.push(["script", script]);
    },
    configureServer: (server: DevServer): void => serveFiles(server, blog, base),
  };
  const isOtherElement = inherited(config, (own) => own.vue?.template?.compilerOptions?.isCustomElement);
  const isCustomElement = (tag: string): boolean => tag === "pocket-arcade" || Boolean(isOtherElement?.(tag));

  const added: UserConfig = {
    markdown: {
      ...markdown,
      config(parser): unknown {
        const result = inherited(config, (own) => own.markdown?.config)?.(parser);
        addFenceRule(parser, render);
        return result;
      },
    },
    vue: {
      ...vue,
      template: { ...vue?.template, compilerOptions: { ...vue?.template?.compilerOptions, isCustomElement } },
    },
    vite: { ...vite, plugins: [...(vite?.plugins ?? []), plugin] },
    async buildEnd(site): Promise<void> {
      await inherited(config, (own) => own.buildEnd)?.(site);
      writeFiles(blog, site.outDir);
    },
  };
  return { ...config, ...added };
}
