// Fetches a file that a game needs: one of the site's, such as a skin, or one of its own data files.

import { base64Of } from "./blobs.ts";
import type { Page } from "./boot/page.ts";
import { DATA } from "./programs.ts";
import type { SiteFile } from "./protocol.ts";

export async function fetchSiteFile(path: string, page: Pick<Page, "asset">): Promise<SiteFile> {
  try {
    const response = await (path.startsWith(DATA) ? page.asset(path.slice(DATA.length)) : fetch(path));
    // Many hosts answer for a missing file with a page of their own.
    const isThere = response.ok && !response.headers.get("content-type")?.startsWith("text/html");
    if (isThere) return { path, base64: await base64Of(await response.blob()) };
    return { path, base64: "", failure: `HTTP ${response.ok ? 404 : response.status}` };
  } catch (cause) {
    return { path, base64: "", failure: cause instanceof Error ? cause.message : String(cause) };
  }
}
