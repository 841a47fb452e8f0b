// TypeScript and CSS to what a browser loads.

import { readFileSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";

export interface Bundle {
  js: string;
  css: string;
}

/** The npm packages that have gone into any bundle, by folder. */
export const bundledPackages = new Set<string>();

export async function bundle(entry: string, options: BuildOptions = {}): Promise<Bundle> {
  const target = ["es2022", "chrome111", "firefox121", "safari16.4"];
  const common: BuildOptions = {
    bundle: true,
    minify: true,
    format: "iife",
    target,
    charset: "utf8",
    legalComments: "none",
  };
  const result = await build({
    ...common,
    ...options,
    entryPoints: [entry],
    outdir: "out",
    write: false,
    metafile: true,
  });
  for (const input of Object.keys(result.metafile.inputs)) {
    const folder = input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
    if (folder && !folder.includes("(disabled)")) bundledPackages.add(folder);
  }
  const text = (extension: string): string =>
    result.outputFiles.find((file) => file.path.endsWith(extension))?.text ?? "";
  return { js: text(".js"), css: text(".css") };
}

export function constants(values: Record<string, unknown>): Record<string, string> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]));
}

/** Makes each dynamic import of a local file a bundle of its own. They share no chunk, so none costs a second round trip. */
export function lazyBundles(define: Record<string, string>, publish: (name: string, js: string) => string): Plugin {
  return {
    name: "lazy-bundles",
    setup(builder): void {
      builder.initialOptions.inject = [resolve("web/import-bundle.ts")];
      builder.onLoad({ filter: /\.tsx?$/ }, async ({ path: importer }) => {
        let contents = readFileSync(importer, "utf8");
        for (const [call, path = ""] of contents.matchAll(/\bimport\("(\.[^"]+)"\)/g)) {
          const { js } = await bundle(join(dirname(importer), path), { format: "esm", define });
          contents = contents.replace(call, `importBundle("./${publish(`${basename(path, extname(path))}.js`, js)}")`);
        }
        return { contents, loader: "default" };
      });
    },
  };
}
