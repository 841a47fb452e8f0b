// What `scripts/build` supplies at build time.

/** True in `standalone.html`, which fetches nothing. */
declare const STANDALONE: boolean;
/** Each language's strings that are needed before its file has loaded. */
declare const BOOT_STRINGS: Record<string, Record<string, string>>;
/** Each game's picture, as SVG. */
declare const POSTERS: Record<string, string>;
/** Each asset's path; in `standalone.html`, its gzipped bytes in base64. */
declare const ASSETS: Record<string, string>;
declare const WASM_BYTES: number;

/** miniquad's `gl.js`, wrapped so that each canvas gets its own. */
declare module "miniquad-gl" {
  export default function createGl(canvas: HTMLCanvasElement): {
    imports: WebAssembly.ModuleImports;
    attach(exports: WebAssembly.Exports): void;
  };
}

declare module "*.css";
