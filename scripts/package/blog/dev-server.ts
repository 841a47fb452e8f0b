// The arcade's files in Vite's dev server, on which VitePress and Astro run.

import { existsSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { SITE_FOLDER } from "../site-copy.ts";
import type { Blog } from "./blog.ts";
import { CONFIG, contentOf, namesToAdd } from "./blog-files.ts";

type Middleware = (
  request: IncomingMessage & { originalUrl?: string },
  response: ServerResponse,
  next: () => void,
) => void;

export interface DevServer {
  config: { publicDir: string };
  middlewares: { use(middleware: Middleware): unknown };
}

export function serveFiles({ config, middlewares }: DevServer, blog: Blog, base: string): void {
  const authorsFile = (name: string): string | undefined =>
    [join(config.publicDir, blog.folder, name)].find(existsSync);
  const names = namesToAdd(blog, authorsFile);
  const send = sirv(SITE_FOLDER, { dev: true, etag: true });
  const folder = new URL(base, "http://localhost").pathname;

  middlewares.use((request, response, next) => {
    // Astro has taken the site's base off `url` by now.
    const [path = ""] = (request.originalUrl ?? "").split("?");
    const name = path.slice(folder.length) || "index.html";
    if (!path.startsWith(folder) || !names.includes(name) || authorsFile(name)) next();
    else if (name === CONFIG) response.setHeader("content-type", "application/json").end(contentOf(name, blog));
    else send(Object.assign(request, { url: `/${name}` }), response);
  });
}
