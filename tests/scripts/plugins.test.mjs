// What the plugins do that needs no generator to show. `tests/browser/blogs.test.mjs` runs them in the real ones.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "@playwright/test";
import MarkdownIt from "markdown-it";
import { fence } from "../browser/support/figures.mjs";
import { writeAll } from "../browser/support/project.mjs";

const test = base.extend({
  async folder({}, use) {
    const folder = mkdtempSync(join(tmpdir(), "arcade-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

const FAULTY = fence("gomoku", "(;B[hh];W[hh])");

async function addArcade(outDir, options) {
  const { withArcade } = await import("../../lib/vitepress.js");
  await withArcade({}, options).buildEnd({ outDir });
}

test("markdown-it's plugin names a fault's file and true line, and speaks the page's language", async ({ folder }) => {
  const markdown = new MarkdownIt().use((await import("../../lib/markdown-it.js")).default);
  const body = `\`\`\`\`md\n${FAULTY}\`\`\`\`\n\n${fence("gomoku", "h8")}\n${FAULTY.replace(/^(?=.)/gm, "> ")}`;
  writeAll(folder, { "post.md": `\uFEFF---\ntitle: A\n---\n\n${body}`.replaceAll("\n", "\r\n") });
  const path = join(folder, "post.md");
  for (const env of [{ path }, { page: { inputPath: path } }]) {
    assert.throws(() => markdown.render(body, env), /gomoku block in \S*post\.md at line 15: .*ove 2/);
  }
  assert.throws(() => markdown.render(body, { path: "unsaved.md" }), /block in unsaved\.md at line 11:/);
  assert.throws(() => markdown.render(body, { path: { to: "any data" } }), /block at line 11:/);
  assert.match(markdown.render(fence("gomoku", "h8"), { lang: "zh-CN" }), /"lang":"zh"/);
});

test("`broker` writes config.json, and a bad option is named", async ({ folder }) => {
  for (const [broker, config] of [
    [" wss://a.test/mqtt\n", { broker: "wss://a.test/mqtt" }],
    [["wss://a.test", "WS://b.test"], { broker: ["wss://a.test", "WS://b.test"] }],
    ["", {}],
  ]) {
    await addArcade(folder, { broker, folder: "/my/games/" });
    assert.deepEqual(JSON.parse(readFileSync(join(folder, "my/games/config.json"))), config);
  }
  for (const [options, reason] of [
    [{ broker: "mqtts://me:secret@a.test" }, /“broker” cannot be “mqtts:\/\/a\.test”.*wss:/],
    [{ broker: "mqtts://me:se/c@ret@a.test" }, /“broker” cannot be “mqtts:\/\/a\.test”/],
    [{ folder: "../elsewhere" }, /“folder” cannot be/],
    [{ folder: "/" }, /“folder” cannot be/],
    [{ brokers: [] }, /no option “brokers”/],
  ]) {
    await assert.rejects(addArcade(folder, options), reason);
  }
});

test("an earlier build's files are replaced or removed, and an author's never are", async ({ folder }) => {
  const [arcade, old] = [join(folder, "arcade"), createHash("sha256").update("old").digest("hex").slice(0, 16)];
  const read = (name) => readFileSync(join(arcade, name), "utf8");
  const own = { "config.json": "mine", "skins/cat.png": "mine", "notes.txt": "mine", "edited-0123456789.js": "mine" };
  const earlier = { "embed.js": old, "host-0123456789.js": old, "edited-0123456789.js": old };
  writeAll(arcade, {
    ...own,
    "embed.js": "old",
    "host-0123456789.js": "old",
    ".written.json": JSON.stringify(earlier),
  });
  await addArcade(folder);
  assert.equal(read("embed.js"), readFileSync("dist/embed.js", "utf8"));
  assert.ok(!existsSync(join(arcade, "host-0123456789.js")));
  await assert.rejects(
    addArcade(folder, { broker: "wss://a.test" }),
    /“broker” would replace the site's own \S*config/,
  );
  writeAll(arcade, { "index.html": "mine" });
  await assert.rejects(addArcade(folder), /would replace the site's own \S*index\.html.*folder/);
  for (const name of [...Object.keys(own), "index.html"]) assert.equal(read(name), "mine", name);
});
