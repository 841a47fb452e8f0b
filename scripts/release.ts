// The steps of a release, which `.github/workflows/release.yml` runs. `docs/releasing.md` is the manual.

import { existsSync, readFileSync, rmSync } from "node:fs";
import { writeTarball } from "./build/tarball.ts";
import { main, run, runNode } from "./shell.ts";

const FOLDER = "release";
/** No name holds the version, so that a link to a file of the latest release never changes. */
const TARBALL = "pocket-arcade.tgz";
const ASSETS = {
  [TARBALL]: `the npm package. Put it in your blog's folder, and run \`npm install ./${TARBALL}\`. It needs no Rust.`,
  "pocket-arcade-site.zip": "the arcade as static files, for any host and for blogs with no Node.",
  "pocket-arcade-wordpress.zip": "the WordPress plugin. Upload it under Plugins.",
};
const PATHS = Object.keys(ASSETS).map((name) => `${FOLDER}/${name}`);

function checkTag(tag: string): void {
  const versions = {
    "package.json": JSON.parse(readFileSync("package.json", "utf8")).version,
    "Cargo.toml": /^version = "(.*)"/m.exec(readFileSync("Cargo.toml", "utf8"))?.[1],
  };
  for (const [file, version] of Object.entries(versions)) {
    if (tag !== `v${version}`) throw new Error(`The tag is "${tag}", but ${file} calls for "v${version}".`);
  }
}

function pack(): void {
  if (!existsSync("dist/index.html")) throw new Error("There is no site to pack. Run `npm run build` first.");
  rmSync(FOLDER, { recursive: true, force: true });
  runNode("node_modules/tsx/dist/cli.mjs", "scripts/zips.ts");
  writeTarball(`${FOLDER}/${TARBALL}`);
}

function publish(tag: string): void {
  checkTag(tag);
  const missing = PATHS.filter((path) => !existsSync(path));
  if (missing.length) throw new Error(`Pack the release first. It lacks ${missing.join(", ")}.`);
  const files = Object.entries(ASSETS).map(([name, use]) => `- \`${name}\`: ${use}`);
  const notes = [...files, "", "`CHANGELOG.md` has the upgrade steps."].join("\n");
  // A trial version must not become the latest release.
  const kind = tag.includes("-") ? ["--prerelease"] : [];
  run("gh", [
    "release",
    "create",
    tag,
    ...PATHS,
    "--verify-tag",
    "--title",
    `Pocket Arcade ${tag}`,
    "--notes",
    notes,
    ...kind,
  ]);
}

await main(() => {
  const [step, tag] = process.argv.slice(2);
  if (step === "check" && tag) checkTag(tag);
  else if (step === "pack") pack();
  else if (step === "publish" && tag) publish(tag);
  else throw new Error("Usage: npx tsx scripts/release.ts check TAG | pack | publish TAG");
});
