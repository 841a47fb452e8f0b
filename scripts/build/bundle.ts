// TypeScript and CSS to what a browser loads.

import { readFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { crateFolder, type Metadata } from "./wasm.ts";

export interface Bundle {
  js: string;
  css: string;
}

/** The npm packages that have gone into any bundle, by folder. */
export const bundledPackages = new Set<string>();

export async function bundle(entry: string, options: BuildOptions = {}): Promise<Bundle> {
  const target = ["es2022", "chrome111", "firefox115", "safari16.4"];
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

/** Gives `miniquad-gl`: the crate's `gl.js` as a function of the canvas, without what it does to the page as it loads,
 * and without the functions that `wasm` does not import. */
export function miniquadGl(metadata: Metadata, wasm: Buffer): Plugin {
  let source = readFileSync(join(crateFolder(metadata, "miniquad"), "js/gl.js"), "utf8").replaceAll("\r\n", "\n");
  const unwanted = [
    /const canvas = document.querySelector\("#glcanvas"\);/,
    /canvas\.focus\(\);[\s\S]*?(?=function assert)/,
    /run_animation_loop: function[\s\S]*?(?=fs_load_file: )/,
    /if \(version == 1\) \{[\s\S]*?\} else(?= \{\s*gl = canvas.getContext\("webgl2"\))/,
  ];
  for (const pattern of unwanted) {
    if (!pattern.test(source)) throw new Error(`miniquad's gl.js has changed: it no longer has ${pattern}`);
    source = source.replace(pattern, "");
  }
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm))).map(({ name }) => name);
  source = source.replace(/^ {8}(\w+): function.*\{\n(?: {9}.*\n|\s*\n)* {8}\},\n/gm, (whole, name) =>
    imported.includes(name) ? whole : "",
  );
  const attach = "attach(exports) { wasm_exports = exports; wasm_memory = exports.memory; }";
  const contents = `export default function (canvas) {\n${source}\nreturn { imports: importObject.env, ${attach} }; }`;
  return {
    name: "miniquad-gl",
    setup(builder): void {
      builder.onResolve({ filter: /^miniquad-gl$/ }, ({ path }) => ({ path, namespace: "miniquad" }));
      builder.onLoad({ filter: /./, namespace: "miniquad" }, () => ({ contents }));
    },
  };
}

/** Makes each dynamic import of a local file a bundle of its own. They share no chunk, so none costs a second round trip. */
export function lazyBundles(define: Record<string, string>, publish: (name: string, js: string) => string): Plugin {
  return {
    name: "lazy-bundles",
    setup(builder): void {
      builder.onResolve({ filter: /^\./ }, async ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import") return undefined;
        const { js } = await bundle(join(resolveDir, path), { format: "esm", define });
        return { path: `./${publish(`${basename(path, extname(path))}.js`, js)}`, external: true };
      });
    },
  };
}
