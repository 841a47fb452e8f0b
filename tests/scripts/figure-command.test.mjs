// `pocket-arcade figure`, beside `arcade render`.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { lstatSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "@playwright/test";
import { PNG } from "pngjs";
import { locate } from "../../scripts/shell.ts";
import { test as browserTest } from "../browser/support/browser.mjs";
import { RUN, SGF } from "../browser/support/figures.mjs";
import { COMMAND, pathOf, runCommand, writeFiles } from "../support/command.mjs";
import { runArcade } from "../support/programs.mjs";

const figure = (...args) => runCommand(["figure", ...args]);

/** Gives the pixels of a picture's last frame, as the browser decodes it, and its number of frames. */
function decode(page, bytes, type) {
  return page.evaluate(
    async ([base64, type]) => {
      const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const frames = decoder.tracks.selectedTrack.frameCount;
      const { image } = await decoder.decode({ frameIndex: frames - 1 });
      const { displayWidth: width, displayHeight: height } = image;
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(image, 0, 0);
      const pixels = context.getImageData(0, 0, width, height).data;
      return { frames, width, height, pixels: btoa(Array.from(pixels, (byte) => String.fromCharCode(byte)).join("")) };
    },
    [bytes.toString("base64"), type],
  );
}

for (const [name, source, options] of [
  ["a study as a PNG", "study.sgf", ["--to", "png", "--at", "3", "--width", "400"]],
  ["a study as a GIF", "study.sgf", ["--to", "gif", "--from", "1", "--at", "3", "--theme", "dark"]],
  ["a run as a PNG", RUN, ["--to", "png", "--at", "400"]],
  ["a run as a GIF", RUN, ["--to", "gif", "--from", "370", "--at", "400"]],
]) {
  browserTest(`it draws ${name} as the native command does`, async ({ rig }) => {
    writeFiles({ "study.sgf": SGF });
    const page = await (await rig.context()).newPage();
    // Only a secure page has ImageDecoder.
    await page.goto(await rig.serve({ "/": "<p>" }));
    const args = [source === RUN ? RUN : pathOf(source), ...options];
    const drawn = [(await figure(...args)).bytes, runArcade(["render", ...args])];
    const [ours, native] = await Promise.all(drawn.map((bytes) => decode(page, bytes, `image/${options[1]}`)));
    assert.deepEqual({ ...ours, pixels: 0 }, { ...native, pixels: 0 });
    const [one, other] = [ours, native].map(({ pixels }) => Buffer.from(pixels, "base64"));
    const apart = one.filter((value, index) => Math.abs(value - other[index]) > 100).length / one.length;
    assert.ok(apart < 0.002, `${apart} of the values differ`);
  });
}

test("the ending of --output chooses the format, and a link to the old file is written through", async () => {
  writeFiles({ "old.png": "old" });
  symlinkSync("old.png", pathOf("link.png"));
  for (const [name, start] of Object.entries({ "a b.svg": "<svg", "link.png": "\x89PNG", "A.GIF": "GIF8" })) {
    const { status, said } = await figure("h8 i9", "--output", name);
    assert.deepEqual([status, said, readFileSync(pathOf(name), "latin1").slice(0, 4)], [0, "", start]);
  }
  assert.ok(lstatSync(pathOf("link.png")).isSymbolicLink());
});

test("a failure names its cause, and leaves every file as it was", async () => {
  const files = { game: SGF, "old.png": "old", "letter.txt": "Dear reader", "games.zip": "PK\x03\x04\0" };
  writeFiles(files);
  for (const [args, status, cause] of [
    [["h8.sgf"], 1, /Cannot read h8.sgf: no such file/],
    [["gone\x1b[2J.sgf"], 1, /Cannot read gone\ufffd\[2J.sgf/],
    [["lesson"], 1, /No file has this name/],
    [["."], 1, /Cannot read \.: .*directory/],
    [["letter.txt"], 1, /^There is no position, study or record/],
    [["games.zip"], 1, /ZIP file/],
    [["game", "--width", "5"], 1, /width/],
    [["game", "--encoding", "elvish"], 1, /“elvish” is no encoding/],
    [["game", "--from", "first"], 2, /--from cannot be "first"/],
    [["game", "--to", "gif"], 2, /--to gif does not fit old.png/],
    [["game", "--to", "jpeg"], 2, /--to cannot be "jpeg"/],
    [["game", "--output", "photo.jpg"], 2, /cannot end in ".jpg"/],
    [["game", "--output", "absent/new.png"], 1, /Cannot write absent\/new.png: no such file or directory/],
    [["game", "--output", "./game"], 1, /is the file to draw/],
  ]) {
    const result = await figure("--output", "old.png", ...args);
    assert.match(result.errors, cause);
    assert.equal(result.status, status, result.errors);
  }
  const left = readdirSync(pathOf()).map((name) => [name, readFileSync(pathOf(name), "utf8")]);
  assert.deepEqual(Object.fromEntries(left), files);
});

test("a disk that fills up leaves the old picture, and no part of the new one", () => {
  test.skip(process.platform === "win32", "It needs a limit on the size of files.");
  writeFiles({ "old.png": "old" });
  const script = 'ulimit -f 1; exec "$@" figure h8 --output old.png';
  const { status, stderr } = spawnSync("sh", ["-c", script, "sh", process.execPath, COMMAND], { cwd: pathOf() });
  assert.match(`${status} ${stderr}`, /^1 Cannot write old.png: file too large/);
  assert.deepEqual([readdirSync(pathOf()), readFileSync(pathOf("old.png"), "utf8")], [["old.png"], "old"]);
});

test("a terminal gets an SVG, but no PNG", () => {
  test.skip(process.platform !== "linux" || !locate("script"), "It needs util-linux's script.");
  const shown = (format) =>
    `${spawnSync("script", ["-qc", `"${process.execPath}" "${COMMAND}" figure h8 --to ${format}`, "/dev/null"]).stdout}`;
  assert.match(shown("svg"), /^<svg/);
  assert.match(shown("png"), /^A terminal cannot show this picture. Add --output figure.png/);
});

test("a file gives the same picture however it was saved, and a guess is told", async () => {
  const draw = (input, ...options) => runCommand(["figure", "-", ...options], { input });
  const sgf = "(;SZ[15];B[hh]\n;W[ig]C[黑棋先手，白棋必须马上防守。])\n";
  const { said } = await draw(sgf);
  assert.match(said, /黑棋先手/);
  const marked = `\ufeff${sgf.replaceAll("\n", "\r\n")}`;
  const utf16 = () => Buffer.from(marked, "utf16le");
  for (const input of [marked, utf16(), utf16().swap16()]) assert.equal((await draw(input)).said, said);

  const comment = Buffer.from("badac6e5cfc8cad6a3acb0d7c6e5b1d8d0ebc2edc9cfb7c0cad8a1a3", "hex");
  const gbk = Buffer.concat([Buffer.from("(;SZ[15];B[hh];W[ig]C["), comment, Buffer.from("])")]);
  const guessed = await draw(gbk);
  assert.equal(`${guessed.bytes}`, said);
  assert.match(guessed.errors, /read as GBK, which is a guess. Choose another with --encoding/);
  assert.equal((await draw(gbk, "--encoding", "gbk")).said, said);
  const short = Buffer.from("(;B[hh]C[\xba\xc3\xc6\xe5])", "latin1");
  const drawIn = (LC_ALL) => runCommand(["figure", "-"], { input: short, env: { LC_ALL } });
  assert.match((await drawIn("zh_CN.UTF-8")).said, />好棋</);
  assert.match((await drawIn("C")).said, /^The file's text is not UTF-8, and could be GBK or .* --encoding NAME\.\n$/);

  const plain = (await draw("(;SZ[15];B[hh];W[ig])")).said;
  const library = Buffer.from(`\xffRenLib\xff\x03\x04${"\xff".repeat(10)}\x78\x00\x69\x40`, "latin1");
  for (const input of [library, Buffer.from([2, 112, 98])]) assert.equal((await draw(input)).said, plain);
  const database = resolve("tests/data/database.rif");
  assert.equal(`${(await figure(database)).bytes}`, `${runArcade(["render", database])}`);
});

test("a letter that the package's font lacks comes from the computer, or is named as missing", async () => {
  test.skip(process.platform !== "linux", "It chooses the folders of fonts as Linux does.");
  const env = { HOME: pathOf(), XDG_DATA_HOME: "", XDG_DATA_DIRS: pathOf() };
  const draw = (caption) => runCommand(["figure", "h8", "--to", "png", "--caption", caption], { env });
  const refused = await draw("黑先");
  assert.deepEqual([refused.status, refused.bytes.length], [1, 0]);
  assert.match(refused.errors, /No font of this computer has "黑"/);
  const [withSign, without] = [await draw("Good👍"), await draw("Good")];
  assert.match(withSign.errors, /"👍", so it is left out/);
  assert.deepEqual(withSign.bytes, without.bytes);

  // Only this font has the Gothic letters, and only the package's has the snowman. Boxes would all look alike.
  const font = readFileSync("node_modules/dejavu-fonts-ttf/ttf/DejaVuMathTeXGyre.ttf");
  writeFiles({ ".fonts/broken.ttf": "no font", ".fonts/more/gothic.ttf": font });
  const [one, other] = [await draw("☃ fine 𝔄"), await draw("☃ fine 𝔅")].map(({ bytes }) => PNG.sync.read(bytes));
  assert.ok(!one.data.equals(other.data));
});
