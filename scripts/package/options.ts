// What an author may give to a plugin.

import type { FigureOptions } from "./figure.ts";

/** These are the options of markdown-it's and remark's plugins, which only draw the blocks. */
export interface ArcadeOptions {
  /** `base` is the folder that `pocket-arcade export` filled, as an address of the site. The default is `/arcade/`. */
  base?: string | undefined;
  /** These options and URL parameters apply to every figure. */
  defaults?: FigureOptions | undefined;
}

/** These are the options of the plugins that set up a whole blog. */
export interface BlogOptions extends Pick<ArcadeOptions, "defaults"> {
  /** Live games go through this `wss://` address, or through the first of several that answers. */
  broker?: string | string[] | undefined;
  /** The arcade's files go into this folder of the site. The default is `arcade`. */
  folder?: string | undefined;
}
