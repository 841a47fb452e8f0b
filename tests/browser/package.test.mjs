import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { FUMEN, SGF } from "./support/figures.mjs";
import { test } from "./support/package.mjs";

test("installed from the tarball, it serves playable games @release", async ({
  rig,
  installed: { folder, command },
}) => {
  const server = spawn(command, ["--port", "0"], { cwd: folder });
  rig.defer(() => server.kill());
  const [address] = `${await once(server.stdout, "data")}`.match(/http:\S+/);
  const arcade = await rig.open(`${address}?game=gomoku`);
  await arcade.press("Enter");
  await arcade.until(({ detail }) => detail.moves.length === 2);
});

test("export copies the site with its notices, keeps the owner's config, and spares another site's page @release", ({
  installed: { folder, pocketArcade },
}) => {
  const file = (name) => join(folder, "my site/arcade", name);
  assert.equal(pocketArcade("export", "my site/arcade").status, 0);
  assert.match(readFileSync(file("THIRD-PARTY-NOTICES.txt"), "utf8"), /macroquad[\s\S]*preact/);
  assert.match(readFileSync(file("THIRD-PARTY-NOTICES.txt"), "utf8"), /resvg-wasm .*MPL-2.0[\s\S]*Bitstream Vera/);
  writeFileSync(file("config.json"), "mine");
  assert.equal(pocketArcade("export", "my site/arcade").status, 0);
  assert.deepEqual([readFileSync(file("config.json"), "utf8"), existsSync(file("standalone.html"))], ["mine", true]);
  writeFileSync(file("../index.html"), "My blog");
  assert.equal(pocketArcade("export", "my site").status, 1);
  assert.equal(readFileSync(file("../index.html"), "utf8"), "My blog");
  assert.deepEqual([pocketArcade("export").status, pocketArcade("--port", "x").status], [2, 2]);
});

test("`figure` draws a file, a code or a link with no Rust, and refuses what holds no game @release", ({
  installed: { folder, pocketArcade },
}) => {
  const source = `import { figure } from "pocket-arcade/figure";
    const [sgf, fumen] = process.argv.slice(2);
    const drawn = [figure(sgf, { at: 1, width: 333, theme: "dark" }), figure(fumen), figure("?game=gomoku&moves=h8")];
    console.log(JSON.stringify(await Promise.all([...drawn, figure("Dear reader").catch(String)])));`;
  writeFileSync(join(folder, "draw.js"), source);
  const { stdout } = spawnSync(process.execPath, ["draw.js", SGF, FUMEN], { cwd: folder, env: {}, encoding: "utf8" });
  const [study, fumen, link, refusal] = JSON.parse(stdout);
  assert.match(study, /^<svg[^>]* width="333".*#171529.*&lt;b&gt;One/s);
  for (const svg of [fumen, link]) assert.match(svg, /^<svg.*<\/svg>$/s);
  assert.match(refusal, /no position, study or record/);
  assert.equal(pocketArcade("figure", FUMEN).stdout.trim(), fumen);
});

test("the element and the modules have types @release", ({ installed: { folder } }) => {
  const source = `import "pocket-arcade";
    const arcade = document.createElement("pocket-arcade");
    arcade.addEventListener("over", ({ detail }) => detail.score?.toFixed());
    (await arcade.seek("end")).step?.at.toFixed();
    (await (await import("pocket-arcade/figure")).figure("h8", { theme: "dark" })).trim();
    (await import("pocket-arcade/markdown-it")).default satisfies (markdown: never, options: { base: string }) => void;
    // @ts-expect-error
    (await arcade.state()).phase === "flying";`;
  writeFileSync(join(folder, "use.ts"), source);
  const { stdout, status } = spawnSync(
    resolve("node_modules/.bin/tsc"),
    ["--strict", "--noEmit", "--module", "nodenext", "use.ts"],
    { cwd: folder, encoding: "utf8" },
  );
  assert.deepEqual([stdout, status], ["", 0]);
});
