// The arcade's own files, which a blog serves beside its pages.

import { cpSync, existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

export const SITE_FOLDER = fileURLToPath(new URL("../dist", import.meta.url));

export function exportSite(target: string): void {
  const index = join(target, "index.html");
  if (existsSync(index) && !readFileSync(index, "utf8").includes('<main id="cover">')) {
    throw new Error(
      `${index} is another site's page. Export to a folder of the arcade's own, such as ${join(target, "arcade")}.`,
    );
  }
  const filter = (_: string, destination: string): boolean =>
    basename(destination) !== "config.json" || !existsSync(destination);
  cpSync(SITE_FOLDER, target, { recursive: true, filter });
}
