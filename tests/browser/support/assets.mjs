// The built site's files, whose names carry a hash of their content.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";

/** Gives the path at which the site serves a file, such as `blocks.wasm`. */
export function assetPath(name) {
  const found = readdirSync("dist").find((file) => file.replace(/-[0-9a-f]{10}\./, ".") === name);
  assert.ok(found, `The site has no ${name}`);
  return `/${found}`;
}
