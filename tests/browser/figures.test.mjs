import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Arcade, poll } from "./support/arcade.mjs";
import { frame, inside, openArticle, pressPlay, spacer, untilRouted } from "./support/article.mjs";
import { DESKTOP, PHONE, test } from "./support/browser.mjs";
import { FUMEN, RUN, SGF, STUDY } from "./support/figures.mjs";
import { countWork } from "./support/probes.mjs";

const atStep = (arcade, at) => arcade.until(({ step }) => step?.at === at);

async function openFigure(rig, link, options) {
  const article = await openArticle(rig, frame(rig.base + link, 'width="358" height="480"'), options);
  const figure = article.arcade();
  await figure.scope.locator(".diagram svg").waitFor();
  return { ...article, figure };
}

/** The element of an article, and an arcade for its iframe. */
async function openElement(rig, html, routes) {
  const { page } = await openArticle(rig, `<script src="${rig.base}embed.js" defer></script>${html}`, { routes });
  return { page, element: page.locator("pocket-arcade"), arcade: new Arcade(page, page.locator("iframe")) };
}

test("a figure of each game shows with no press, no GL, no game's wasm and no frames, and a second fetches nothing new", async ({
  rig,
}) => {
  for (const link of [STUDY, `?game=blocks&mode=practice#fumen=${FUMEN}`, `?game=runner#r=${RUN}`]) {
    const files = new Set();
    const base = await rig.serve({}, { onRequest: ({ url }) => files.add(url.split(/-\w{10}\.|\?/)[0]) });
    const { arcade } = await openArticle(rig, frame(base + link) + frame(`${base + link}&at=1`), { init: countWork });
    const { game, phase, detail, step } = await arcade().until(({ step }) => step);
    assert.deepEqual([phase, typeof detail, step.last > 1], ["poster", "object", true]);
    await atStep(arcade(1), 1);
    assert.deepEqual([...files].sort(), ["/", "/boot", "/figure", `/figure-${game}`, `/${game}.en`].sort());
    const { contexts, frames } = await inside(arcade(), () => window.seen);
    assert.deepEqual([contexts, frames], [0, 0]);
  }
});

test("an article's figures share one download, and go on alone if the one that fetches it is removed", async ({
  rig,
}) => {
  const [downloads, held, words] = [[], [], []];
  const base = await rig.serve({}, { onRequest: ({ url }) => url.endsWith(".wasm") && downloads.push(url) });
  const context = await rig.context();
  // Routes turn the browser's cache off, so each iframe that asks is counted.
  await context.route("**/*.wasm", (route) => (held.push(route) > 1 ? route.continue() : undefined));
  context.on("requestfinished", (request) => /\ben-\w+\.json$/.test(request.url()) && words.push(request));
  const { page, arcade } = await openArticle(rig, frame(base + STUDY).repeat(4), { context });
  await poll(() => held.length).toBeGreaterThan(0);
  // A figure asks for its wasm and its words at once, so all that want a download have asked by then.
  await poll(() => words.length).toBe(4);
  assert.equal(held.length, 1);
  await (await held[0].request().frame().frameElement()).evaluate((iframe) => iframe.remove());
  for (const index of [0, 1, 2]) await atStep(arcade(index), 4);

  const asked = downloads.length;
  await page.evaluate(() => document.body.prepend(document.querySelector("iframe").cloneNode()));
  await atStep(arcade(0), 4);
  assert.equal(downloads.length, asked);
});

test("buttons, keys and swipes step a figure, and the article hears each step and still scrolls", async ({ rig }) => {
  const { figure, page, scrolled } = await openFigure(rig, `${STUDY}&at=1`, { device: PHONE });
  await untilRouted(figure);
  const size = () => figure.scope.locator(".diagram svg").boundingBox();
  const before = await size();
  for (const [name, at] of Object.entries({ forward: 2, last: 4, back: 3, first: 0 })) {
    await figure.button(name).tap();
    await atStep(figure, at);
    assert.deepEqual(await size(), before, "the diagram stays in place whatever the comment");
  }
  for (const [key, at] of Object.entries({ End: 4, ArrowLeft: 3, Home: 0, ArrowRight: 1 })) {
    await figure.press(key);
    await atStep(figure, at);
  }
  assert.equal(await figure.scope.locator(".comment").textContent(), "<b>One</b> & only.");
  const centre = await figure.centre(figure.scope.locator(".diagram"));
  await figure.swipe(centre, -90, 5);
  await atStep(figure, 2);
  await figure.swipe(centre, 90, 5);
  await atStep(figure, 1);
  assert.equal(await scrolled(), 0);
  await figure.swipe(centre, 5, -150);
  await poll(scrolled).toBeGreaterThan(0);
  const heard = await page.evaluate(() =>
    events.filter(({ event }) => event === "step").map(({ state }) => state.step.at),
  );
  assert.deepEqual(heard, [2, 4, 3, 0, 4, 3, 0, 1, 2, 1]);
});

test("a figure that is scrolled out of sight leaves Space, Home and End to the article", async ({ rig }) => {
  for (const key of ["Space", "End", "Home"]) {
    const { figure, page, scrolled } = await openFigure(rig, `${STUDY}&at=1`);
    await untilRouted(figure);
    await figure.button("forward").click();
    await page.evaluate(() => scrollTo(0, 1200));
    await poll(() => inside(figure, () => document.hasFocus())).toBe(false);
    await figure.press(key);
    await poll(scrolled).not.toBe(1200);
    assert.equal((await figure.state()).step.at, 2, key);
  }
});

test("a screen reader gets the position and each step, and paper gets no buttons", async ({ rig }) => {
  const { figure, page } = await openFigure(rig, `${STUDY}&at=1&caption=A+Fork`);
  assert.match(await figure.scope.getByRole("img").getAttribute("aria-label"), /h8/);
  await figure.scope.getByRole("slider", { name: "Position", exact: true }).waitFor();
  await untilRouted(figure);
  await figure.scope.getByRole("button", { name: "Forward a step" }).click();
  assert.match(await figure.scope.locator("[aria-live]").textContent(), /^2 \/ 4\..*i9/);
  await page.emulateMedia({ media: "print" });
  const shown = (selector) => figure.scope.locator(selector).isVisible();
  assert.deepEqual(await Promise.all([".diagram svg", ".caption", ".steps"].map(shown)), [true, true, false]);
});

test("Play takes over at the step shown, and the way back leads to the figure", async ({ rig }) => {
  const { figure } = await openFigure(rig, `?game=blocks&mode=practice#fumen=${FUMEN}`);
  const { detail } = await figure.command("seek", { to: 3 });
  await pressPlay(figure);
  assert.deepEqual((await figure.until("playing")).detail.board, detail.board);
  await figure.press("Space");
  await figure.until((state) => state.detail.board.join() !== detail.board.join());
  await figure.button("figure").click();
  assert.equal((await figure.until("poster")).step.at, 3);
  assert.equal(await inside(figure, () => document.querySelectorAll("canvas").length), 0);
  await figure.button("play").click();
  assert.deepEqual((await figure.until("playing")).detail.board, detail.board);
});

test("on a record Play opens the viewer at the step shown, where it waits for the reader to take over @clock", async ({
  rig,
}) => {
  const { figure } = await openFigure(rig, `?game=runner&at=90#r=${RUN}`);
  await pressPlay(figure);
  await figure.until(({ replay }) => replay);
  await figure.page.clock.runFor(500);
  const { phase, replay } = await figure.state();
  assert.deepEqual([phase, replay.position], ["paused", 90]);
  await figure.scope.getByRole("button", { name: "Take over" }).click();
  await figure.until(({ replay, tick }) => !replay && tick >= 90);
  await figure.runUntil("over");
  assert.match(await figure.scope.locator(".card h2").textContent(), /Taken over/);
});

test("a loop runs only in sight, stops for a reader who steps, and stands still under reduced motion @clock", async ({
  rig,
}) => {
  const stands = async (figure) => {
    const { step } = await figure.state();
    await figure.page.clock.runFor(1700);
    return (await figure.state()).step.at === step.at;
  };
  const link = `?game=runner&loop=1&controls=minimal#r=${RUN}`;
  const { figure, page } = await openFigure(rig, link);
  await figure.until(({ step }) => step.at > 5 && step.at < 100);
  await page.evaluate(() => scrollTo(0, 2000));
  await poll(() => stands(figure)).toBe(true);
  await untilRouted(figure);
  await poll(() => stands(figure)).toBe(false);
  await figure.button("back").click();
  assert.ok(await stands(figure));
  assert.ok(await stands((await openFigure(rig, link, { device: { ...DESKTOP, reducedMotion: "reduce" } })).figure));
});

test("`controls` takes buttons away", async ({ rig }) => {
  const controls = async (set) => {
    const { figure } = await openFigure(rig, STUDY.replace("#", `&controls=${set}#`));
    return figure.scope.locator("button, input").count();
  };
  assert.deepEqual([await controls("1"), await controls("minimal"), await controls("none")], [6, 5, 0]);
});

test("a faulty study names the move, and a command that cannot be carried out says why", async ({ rig }) => {
  const { arcade } = await openArticle(rig, frame(`${rig.base}?game=gomoku&mode=review#sgf=(;B[hh];W[hh])`));
  assert.match(await arcade().scope.getByRole("alert").textContent(), /ove 2/);
  await arcade().command("load", { text: SGF });
  await atStep(arcade(), 4);
  await assert.rejects(arcade().command("seek", { to: "soon" }), /“to” cannot be “soon”/);
  await assert.rejects(arcade().command("load", { text: "Dear reader" }), /no position, study or record/);
  await assert.rejects(arcade().command("picture", { format: "bmp" }), /“format” cannot be “bmp”/);
  await atStep(arcade(), 4);
});

test("the element has the commands as methods, for a figure and then for its game", async ({ rig }) => {
  const { element, arcade } = await openElement(
    rig,
    `<pocket-arcade game="gomoku" mode="review" engine="0" at="1">
    <script type="text/plain">${SGF}</script><p>A fallback</p></pocket-arcade>`,
  );
  const story = await element.evaluate(async (embed, fumen) => {
    const [heard, tell] = [[], ({ game, phase, step }) => `${game} ${phase} ${step.at}`];
    embed.addEventListener("step", ({ detail }) => heard.push(detail.step.at));
    const states = [await embed.state(), await embed.step(2), await embed.seek("end"), await embed.load(fumen)];
    states.push(await embed.step(), await embed.input("left"));
    return [...states.map(tell), heard.join()];
  }, FUMEN);
  const figures = ["gomoku poster 1", "gomoku poster 3", "gomoku poster 4", "blocks poster 1", "blocks poster 2"];
  assert.deepEqual(story, [...figures, "blocks playing 2", "3,4,2"]);

  await element.page().focus("#before");
  await element.evaluate((embed) => embed.focus());
  await poll(() => inside(arcade, () => document.hasFocus())).toBe(true);
  assert.equal((await element.evaluate((embed, sgf) => embed.load(sgf), SGF)).detail.moves.length, 4);
});

test("the element loads its file from the article's site, names one that is missing, and keeps prose a fallback", async ({
  rig,
}) => {
  const routes = { "/a%20game.sgf": `\ufeff${SGF}\r\n` };
  const { element, arcade } = await openElement(
    rig,
    '<pocket-arcade file="a game.sgf" at="2"></pocket-arcade>',
    routes,
  );
  await atStep(arcade, 2);
  await element.evaluate((embed) => embed.setAttribute("file", "gone.sgf"));
  assert.match(await arcade.scope.getByRole("alert").textContent(), /does not have a file.*gone\.sgf: HTTP 404/);

  const prose = await openElement(rig, `${spacer(9)}<pocket-arcade game="gomoku">Needs WebGL 2.</pocket-arcade>`);
  await prose.arcade.scope.getByRole("heading", { name: "Gomoku" }).waitFor();
});

test("the element opens binary files and old encodings, and names an archive and a file that is too large", async ({
  rig,
}) => {
  const bytes = (text) => (_, response) => response.end(Buffer.from(text, "latin1"));
  const routes = {
    "/a.lib": bytes(`\xffRenLib\xff\x03\x04${"\xff".repeat(10)}\x78\0\x69\x48Well played\0`),
    "/a.pos": bytes("\x03\x70\x62\x72"),
    "/a.rif": bytes(readFileSync("tests/data/database.rif", "latin1")),
    "/a.sgf": bytes("(;CA[gb2312];B[hh]C[\xba\xc3\xc6\xe5])"),
    "/a.zip": bytes("PK\x03\x04\0"),
    "/large.lib": bytes("\0".repeat(3_000_000)),
  };
  const { element, arcade } = await openElement(rig, '<pocket-arcade game="gomoku" at="end"></pocket-arcade>', routes);
  const expected = [
    ["a.lib", "Well played"],
    ["a.sgf", "好棋"],
    ["a.zip", "This is a ZIP file"],
    ["large.lib", "the limit is 1 MB"],
  ];
  for (const [file, words] of expected) {
    await element.evaluate((embed, name) => embed.setAttribute("file", name), file);
    await arcade.scope.getByText(words).filter({ visible: true }).waitFor();
  }
  for (const [file, opening] of Object.entries({ "a.pos?v=2": "h8 i9 j8", "a.rif": "h8 h9 i9" })) {
    await element.evaluate((embed, name) => embed.setAttribute("file", name), file);
    await arcade.scope.locator(".diagram svg").waitFor();
    assert.equal((await element.evaluate((embed) => embed.state())).detail.moves.slice(0, 3).join(" "), opening);
  }
});

test("a file that is empty or refused is named, and only a failed download offers another try", async ({ rig }) => {
  const body = (text) => (_, response) => response.end(text);
  const routes = {
    "/empty.sgf": body(""),
    "/a.zip": body("PK\x03\x04\0"),
    "/empty.lib": body(""),
    "/twice.sgf": body("(;B[hh];W[hh])"),
    "/blank.sgf": body(" \r\n"),
  };
  const { element, arcade } = await openElement(rig, '<pocket-arcade game="gomoku"></pocket-arcade>', routes);
  const expected = [
    ["empty.sgf", "“empty.sgf” holds no position", 0],
    ["a.zip", "This is a ZIP file", 0],
    ["empty.lib", "“empty.lib” holds no position", 0],
    ["twice.sgf", "ove 2", 0],
    ["blank.sgf", "“blank.sgf” holds no position", 0],
    ["gone.sgf", "HTTP 404", 1],
  ];
  for (const [file, words, retries] of expected) {
    await element.evaluate((embed, name) => embed.setAttribute("file", name), file);
    await arcade.scope.getByRole("alert").getByText(words).waitFor();
    assert.equal(await arcade.button("retry").count(), retries, file);
    assert.match(await arcade.scope.getByRole("heading").textContent(), retries ? /could not run/ : /cannot be shown/);
  }
});

test("Try again fetches a file whose download failed", async ({ rig }) => {
  let asked = 0;
  const routes = { "/a.sgf": (_, response) => (++asked < 3 ? response.writeHead(503).end() : response.end(SGF)) };
  const { arcade } = await openElement(
    rig,
    '<pocket-arcade game="gomoku" file="a.sgf" at="2"></pocket-arcade>',
    routes,
  );
  for (const tries of [2, 3]) {
    await arcade.button("retry").press("Enter");
    await poll(() => asked).toBe(tries);
  }
  await arcade.scope.locator(".diagram svg").waitFor();
  await atStep(arcade, 2);
});

test("the article hears a puzzle fail and succeed", async ({ rig }) => {
  const sgf = "(;AB[hh][ih][jh]AW[gg][ig][hi]PL[B](;B[kh];W[lh];B[gh])(;B[ii]BM[1];W[kh]))";
  const { figure, page } = await openFigure(rig, `?game=gomoku&mode=puzzle#sgf=${sgf}`);
  const heard = (name) => poll(() => page.evaluate(() => events.map(({ event }) => event))).toContain(name);
  await figure.command("input", { input: "i7" });
  await heard("failed");
  await figure.command("restart");
  await figure.command("input", { input: "k8" });
  await figure.until(({ detail }) => detail.moves.length === 2);
  await figure.command("input", { input: "g8" });
  await heard("solved");
});
