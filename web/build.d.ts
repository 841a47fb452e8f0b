// What `scripts/build` supplies at build time.

/** This is true in `standalone.html`, which fetches nothing. */
declare const STANDALONE: boolean;
/** Each language's strings that are needed before its file has loaded. */
declare const BOOT_STRINGS: Record<string, Record<string, string>>;
/** Each language's strings for the viewer of figures, in `embed.js`. */
declare const VIEWER_STRINGS: Record<string, Record<string, string>>;
/** The style sheet of the element's shadow root. */
declare const ELEMENT_STYLE: string;
/** Each game's picture, as SVG. */
declare const POSTERS: Record<string, string>;
/** Their names, in the npm package's modules. */
declare const GAMES: string[];
/** Each asset's path; in `standalone.html`, its gzipped bytes in base64. */
declare const ASSETS: Record<string, string>;
/** The length of each wasm of the page and of figures, by its name without `.wasm`. `scripts/build/wasm.ts` lists them. */
declare const WASM_BYTES: Record<string, number>;

declare module "*.css";
