// `pocket-arcade/astro` sets up an Astro site: `integrations: [arcade()]`.

import { createHash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { baseOf, readBlog } from "./blog/blog.ts";
import { writeFiles } from "./blog/blog-files.ts";
import { type DevServer, serveFiles } from "./blog/dev-server.ts";
import { pageOf, replaceBlocks } from "./blog/fence-nodes.ts";
import { type Page, renderInPage, textsOf } from "./blog/page-fence.ts";
import type { BlogOptions } from "./options.ts";
import type { Transformer } from "./remark.ts";

export type { BlogOptions };

interface Config {
  root: URL;
  base: string;
  cacheDir: URL;
  i18n?: { defaultLocale: string; locales: unknown[] };
}

interface Setup {
  command: string;
  config: Config;
  logger: { error(message: string): void };
  updateConfig(config: object): unknown;
  injectScript(stage: "head-inline", script: string): void;
}

/** Astro keeps the pages of a language in a folder of that name. */
function localeOf([file = ""]: string[], { root, i18n }: Config): string | undefined {
  const folders = relative(fileURLToPath(root), file).split(sep);
  return textsOf(i18n?.locales).find((locale) => folders.includes(locale)) ?? i18n?.defaultLocale;
}

/** Astro adds only scripts that are inline or that it bundles, and `embed.js` finds the arcade by its own address. */
const loaderOf = (base: string): string =>
  `document.head.append(Object.assign(document.createElement("script"),{src:${JSON.stringify(`${base}embed.js`)}}))`;

export default function arcade(options?: BlogOptions): { name: string; hooks: Record<never, never> } {
  const blog = readBlog(options);
  const faults: unknown[] = [];
  let base = "";

  function setUp({ command, config, logger, updateConfig, injectScript }: Setup): void {
    base = baseOf(config.base, blog);
    const warn: Page["warn"] = command === "dev" ? (message) => logger.error(message) : undefined;
    const lastFault = new URL("pocket-arcade-fault", config.cacheDir);

    const blocks = (): Transformer => (tree, file) => {
      const { files, language = localeOf(files, config) } = pageOf(file);
      const page = { base, defaults: blog.defaults, files, language, warn };
      try {
        replaceBlocks(tree, `${file}`, (fence) => textsOf(renderInPage(fence, page)));
      } catch (fault) {
        faults.push(fault);
        mkdirSync(config.cacheDir, { recursive: true });
        writeFileSync(lastFault, randomUUID());
        throw fault;
      }
    };
    // Astro keeps a collection's rendered entries, even one that failed, until its configuration changes. This stamp
    // changes it with the package, with the options and after a fault.
    const stamp = createHash("sha256").update(JSON.stringify([blog.defaults, base, Boolean(warn)]));
    for (const file of [new URL(import.meta.url), lastFault].filter(existsSync)) stamp.update(readFileSync(file));
    updateConfig({ markdown: { remarkPlugins: [[blocks, { stamp: stamp.digest("hex") }]] } });
    injectScript("head-inline", loaderOf(base));
  }

  const hooks = {
    "astro:config:setup": setUp,
    "astro:server:setup": ({ server }: { server: DevServer }): void => serveFiles(server, blog, base),
    "astro:build:start"(): void {
      // A collection's loader only logs a fault, and would publish the entry empty.
      if (faults.length) throw faults[0];
    },
    "astro:build:done": ({ dir }: { dir: URL }): void => writeFiles(blog, fileURLToPath(dir)),
  };
  return { name: "pocket-arcade", hooks };
}
