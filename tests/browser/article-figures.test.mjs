// Figures that a site's build has drawn, and that step in the article itself.

import assert from "node:assert/strict";
import { expect } from "@playwright/test";
import MarkdownIt from "markdown-it";
import { Arcade, poll } from "./support/arcade.mjs";
import { asBlog, frame, inside, openArticle, pressPlay, spacer } from "./support/article.mjs";
import { DESKTOP, PHONE, test } from "./support/browser.mjs";
import { FUMEN, fence, RUN, SGF, TREE } from "./support/figures.mjs";

const THEME = `<style>body { max-width: 700px; margin: auto !important; font: 17px/1.7 Georgia, serif; color: #222 }
  a { color: #0550ae } [hidden] { display: none !important } .dark, [data-theme=dark] { background: #111 }
  :is(.dark, [data-theme=dark]) body { color: oklch(0.9 0 0) } :is(.dark, [data-theme=dark]) a { color: #8cf }</style>`;

async function render(markdown, options) {
  const { default: arcade } = await import("../../lib/markdown-it.js");
  return new MarkdownIt({ html: true }).use(arcade, options).render(markdown);
}

/** Opens a post whose arcade is on another site, and gives the paths that it has asked that site for. */
async function openPost(rig, markdown, { theme = THEME, ...options } = {}) {
  const asked = [];
  const base = await rig.serve({}, { onRequest: ({ url }) => asked.push(url.split(/-\w{10}\.|\?/)[0]) });
  const article = await openArticle(rig, theme + (await render(markdown, { base })), options);
  const element = article.page.locator("pocket-arcade").first();
  const press = (name) => element.locator(`[data-button="${name}"]`).click();
  return { ...article, asked, element, press, state: () => element.evaluate((arcade) => arcade.state()) };
}

const moves = ({ detail }) => detail.moves.join(" ");

test("it steps by buttons, keys, swipes and methods, as in an iframe, and fetches nothing but the script", async ({
  rig,
}) => {
  const { page, element, press, state, asked } = await openPost(rig, fence("gomoku at=1", SGF), { device: PHONE });
  await page.evaluate(() => addEventListener("step", ({ detail }) => events.push(detail.step.at)));
  for (const name of ["forward", "last", "back", "first"]) await press(name);
  for (const key of ["End", "ArrowLeft", "Home", "ArrowRight"]) await page.keyboard.press(key);
  await expect(element.locator(".comment")).toHaveText("<b>One</b> & only.");
  const finger = new Arcade(page);
  await finger.swipe(await finger.centre(element.locator(".diagram")), -90, 5);
  await element.evaluate((arcade) => Promise.all([arcade.step(), arcade.seek("end"), arcade.step(-9), arcade.seek(3)]));
  assert.deepEqual(await page.evaluate(() => events), [2, 4, 3, 0, 4, 3, 0, 1, 2, 3, 4, 0, 3]);
  await assert.rejects(
    element.evaluate((arcade) => arcade.seek("soon")),
    /“to” cannot be “soon”/,
  );
  await assert.rejects(
    element.evaluate((arcade) => arcade.step(1.5)),
    /“by” cannot be “1.5”/,
  );
  assert.match(await element.locator(".diagram").getAttribute("aria-label"), /^Move 3.*h8/);
  assert.deepEqual([asked, page.frames().length], [["/embed.js"], 1]);

  const framed = await openArticle(
    rig,
    frame(`${rig.base}?game=gomoku&mode=review&at=3#sgf=${encodeURIComponent(SGF)}`),
  );
  assert.deepEqual(await state(), await framed.arcade().until(({ step }) => step));
});

test("variations are entered and left, in the article and in an iframe, and Play takes over in one", async ({
  rig,
}) => {
  const post = await openPost(rig, fence("gomoku at=1 engine=0", TREE), { device: PHONE });
  const framed = await openArticle(rig, frame(`${rig.base}?game=gomoku&mode=review&engine=0&at=1#sgf=${TREE}`));
  for (const [scope, state, game] of [
    [post.element, post.state, post.arcade()],
    [framed.arcade().scope, () => framed.arcade().state(), framed.arcade()],
  ]) {
    const reached = [];
    for (const name of ["2. h9?", "Last step", "3. c13", "Back a step", "Main line", "2. h9?", "Forward a step"]) {
      await scope.getByRole("button", { name }).press("Enter");
      reached.push(moves(await state()));
    }
    assert.deepEqual(reached, ["h8 h9", "h8 h9 i8 g8", "h8 h9 c13", "h8 h9", "h8 i9", "h8 h9", "h8 h9 i8"]);
    await scope.getByRole("button", { name: "Play" }).press("Enter");
    assert.equal(moves(await game.until("playing")), "h8 h9 i8");
    await game.button("figure").press("Enter");
    await expect(scope.getByRole("button", { name: "2. h9?" })).toHaveAttribute("aria-pressed", "true");
    assert.equal(moves(await state()), "h8 h9 i8");
  }
  assert.equal(post.page.frames().length, 1);
  assert.ok(!post.asked.some((path) => path.includes("figure")), post.asked.join());
});

test("nothing moves when the script arrives, or from step to step", async ({ rig }) => {
  const blocks = [
    fence('gomoku at=1 caption="A caption that is long enough to take two lines on a phone, if not on a desktop"', SGF),
    fence("gomoku", TREE),
    fence("gomoku controls=none theme=dark", SGF),
    fence("gomoku width=300 background=123", "h8 i9"),
    fence("gomoku height=320 caption=Short", SGF),
    fence("blocks controls=minimal", FUMEN),
    fence("runner caption=Jump", RUN),
    fence("blocks mode=sprint", ""),
    fence("runner width=400 height=310", ""),
  ];
  for (const device of [PHONE, DESKTOP]) {
    const html = (await render(blocks.join("\nText.\n\n"))).replace(/<script.*<\/script>/, "");
    const { page } = await openArticle(rig, THEME + html, { device });
    const places = () =>
      page.evaluate(() =>
        [...document.querySelectorAll("figure, #after")].map((box) =>
          Math.round(box.getBoundingClientRect().top + scrollY),
        ),
      );
    const boxes = (selector) =>
      page
        .locator(selector)
        .evaluateAll((all) =>
          all
            .slice(0, 6)
            .map((svg) => ["x", "y", "width"].map((side) => Math.round(svg.getBoundingClientRect()[side]))),
        );
    const [before, posters] = [await places(), await boxes("svg[role=img]")];
    await page.addScriptTag({ url: `${rig.base}embed.js` });
    assert.deepEqual([await places(), await boxes(".diagram svg")], [before, posters]);
    await page.$$eval("pocket-arcade", (all) => Promise.all(all.map((arcade) => arcade.state())));
    assert.deepEqual(await places(), before, "the iframes have loaded");
    for (const to of [0, 1, 3, "end"]) {
      await page.evaluate(
        (step) => Promise.all([...document.querySelectorAll("[data-steps]")].map((arcade) => arcade.seek(step))),
        to,
      );
      assert.deepEqual(await places(), before);
    }
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }
});

test("an element is as tall as its attribute or a style sheet says, and its iframe fills it", async ({ rig }) => {
  const sizes = ["", 'height="100"', 'height="700"', 'style="height:333px"', 'style="min-height:600px"'];
  const elements = sizes.map((size) => `<pocket-arcade game="blocks" ${size}></pocket-arcade>`).join("");
  const { page } = await openArticle(rig, `<script src="${rig.base}embed.js"></script>${elements}`);
  await page.$$eval("pocket-arcade", (all) => Promise.all(all.map((arcade) => arcade.state())));
  for (const selector of ["pocket-arcade", "iframe"]) {
    const heights = await page.locator(selector).evaluateAll((all) => all.map((box) => box.offsetHeight));
    assert.deepEqual(heights, [560, 300, 700, 333, 600], selector);
  }
});

test("a figure in an element's iframe takes its own height unless it is given one, and makes room to play", async ({
  rig,
}) => {
  const figure = (size) => `<pocket-arcade game="blocks" ${size}>${FUMEN}</pocket-arcade>`;
  const body = `<script src="${rig.base}embed.js"></script>${figure("")}${figure('height="400"')}`;
  const { page, arcade } = await openArticle(rig, body, { device: PHONE });
  const heights = () => page.$$eval("pocket-arcade", (all) => all.map((element) => element.offsetHeight));
  for (const index of [0, 1]) await arcade(index).until(({ step }) => step);
  const [own, given] = await heights();
  const { height } = await arcade().scope.locator(".diagram svg").boundingBox();
  assert.deepEqual([Math.abs(own - height - 50) < 3, given], [true, 400], `${own} for ${height}`);
  for (const index of [0, 1]) await arcade(index).command("start");
  assert.deepEqual(await heights(), [700, 400]);
  await arcade().button("figure").press("Enter");
  await poll(heights).toEqual([own, 400]);

  const low = await openArticle(rig, spacer(550) + body, { device: PHONE });
  await pressPlay(low.arcade(), "tap");
  await low.arcade().until("playing");
  const game = await low.arcade().iframe.boundingBox();
  assert.ok(game.y + game.height <= PHONE.viewport.height + 1, "the game's buttons are in sight");
});

const SWITCHES = {
  "a class": () => document.documentElement.classList.add("dark"),
  "a data attribute": () => (document.documentElement.dataset.theme = "dark"),
  "color-scheme": () => (document.documentElement.style.colorScheme = "dark"),
};

for (const [name, turnDark] of Object.entries(SWITCHES)) {
  test(`figures and games follow a dark switch that is ${name}, unless a theme is given, and keep their step`, async ({
    rig,
  }) => {
    const markdown = [
      fence("gomoku at=1", SGF),
      fence("gomoku theme=light", SGF),
      fence("runner at=9", RUN),
      fence("runner", ""),
      fence("runner theme=light", ""),
    ];
    const theme = name === "color-scheme" ? "<style>body { font-family: Georgia }</style>" : THEME;
    const { page, element, press, state, arcade } = await openPost(rig, markdown.join(""), {
      theme,
      device: { viewport: { width: 800, height: 2400 } },
    });
    const isTextLight = (comment) =>
      comment.evaluate((words) => {
        const context = new OffscreenCanvas(1, 1).getContext("2d");
        context.fillStyle = getComputedStyle(words).color;
        context.fillRect(0, 0, 1, 1);
        return context.getImageData(0, 0, 1, 1).data[1] > 128;
      });
    const darkness = async () => [
      ...(await Promise.all([0, 1].map((index) => isTextLight(page.locator(".comment").nth(index))))),
      ...(await Promise.all(
        [0, 1, 2].map((index) => inside(arcade(index), () => document.documentElement.dataset.theme === "dark")),
      )),
    ];
    await press("forward");
    await arcade(0).command("step", { by: 5 });
    await arcade(1).command("start");
    await arcade(2).state();
    assert.deepEqual(await darkness(), [false, false, false, false, false]);
    const accent = () =>
      element.locator('[data-button="play"]').evaluate((play) => getComputedStyle(play).backgroundColor);
    const lightAccent = await accent();
    await page.evaluate(turnDark);
    await poll(darkness).toEqual([true, false, true, true, false]);
    assert.notEqual(await accent(), lightAccent);
    assert.deepEqual([(await state()).step.at, (await arcade(0).state()).step.at], [2, 14]);
    assert.notEqual((await arcade(1).state()).phase, "poster");
    for (const words of [element.locator(".comment"), arcade(0).scope.locator(".comment")]) {
      assert.match(await words.evaluate((comment) => getComputedStyle(comment).fontFamily), /^Georgia/);
    }
  });
}

test("under the manual's policy for an article it steps, and Play opens a board for a finger", async ({ rig }) => {
  const html = `<!doctype html><meta name="viewport" content="width=device-width"><body>${await render(fence("gomoku at=2", SGF), { base: rig.base })}`;
  const policy = `default-src 'none'; script-src ${rig.base}; frame-src ${rig.base}; require-trusted-types-for 'script'`;
  const post = (_, response) =>
    response.writeHead(200, { "content-type": "text/html", "content-security-policy": policy }).end(html);
  const page = await (await rig.context(PHONE)).newPage();
  await page.goto(`${asBlog(await rig.serve({ "/post": post }))}post`);
  for (const name of ["forward", "play"]) await page.locator(`[data-button="${name}"]`).tap();
  const game = new Arcade(page, page.locator("iframe"));
  assert.equal((await game.until("playing")).step.at, 3);
  const { width, height } = await game.scope.locator("canvas").boundingBox();
  assert.ok(Math.min(width, height) >= 340, `${width} × ${height}`);
});

test("commands that need the wasm fetch it, and a script's new attributes are followed", async ({ rig }) => {
  const { page, element, state } = await openPost(rig, fence("gomoku at=2 engine=0", SGF));
  await element.evaluate((arcade) => arcade.step());
  const picture = await element.evaluate((arcade) => arcade.picture("svg"));
  assert.match(await (await fetch(picture)).text(), /The longest comment/);
  await element.evaluate((arcade) => arcade.setAttribute("theme", "dark"));
  assert.deepEqual([(await state()).step.at, page.frames().length], [3, 1]);
  await expect(element.locator("figure.card")).toHaveCSS("color-scheme", "dark");

  const played = await element.evaluate((arcade) => Promise.all([arcade.input("a1"), arcade.state()]));
  assert.deepEqual(played.map(moves), ["h8 i9 g9 a1", "h8 i9 g9 a1"]);
  await element.evaluate((arcade) => arcade.setAttribute("src", "?game=gomoku&moves=c3"));
  assert.equal(moves(await state()), "c3");

  const other = await openPost(rig, fence("gomoku", SGF));
  assert.equal((await other.element.evaluate((arcade, fumen) => arcade.load(fumen), FUMEN)).game, "blocks");
});

test("it survives being moved or copied, loops in sight, and leaves the keys to the article out of sight", async ({
  rig,
}) => {
  const { page, element, press, state, scrolled } = await openPost(
    rig,
    fence("gomoku at=1", SGF) + fence("gomoku loop at=0", SGF),
  );
  await poll(() =>
    page.evaluate(async () => (await document.querySelectorAll("pocket-arcade")[1].state()).step.at),
  ).toBeGreaterThan(0);
  await page.evaluate(() => (document.querySelector("figure").innerHTML += ""));
  await press("forward");
  await page.evaluate(() => scrollTo(0, 2000));
  await page.keyboard.press("Home");
  await poll(scrolled).toBe(0);
  assert.equal((await state()).step.at, 2);
  // An optimiser that merges shapes leaves the steps nothing to refer to.
  await element.evaluate((arcade) => {
    arcade.querySelector("svg").lastElementChild.firstElementChild.remove();
    arcade.parentElement.append(arcade);
  });
  assert.deepEqual([(await state()).step.at, page.frames().length], [1, 2]);
});

test("an author's words stay text, and steps that someone has forged run nothing", async ({ rig }) => {
  const words = `{{ 1 + 1 }} {% raw %} {#a} <img src=x onerror=alert(1)> it's 100% "so" &amp; a+b=c 棋`;
  const markdown = fence(
    `gomoku at=1 caption="${words.replaceAll('"', '\\"')}"`,
    `(;B[hh]C[${words}\n\nMore.];W[ii]LB[jj:<&])`,
  );
  assert.doesNotMatch((await render(markdown)).trim().split("\n").slice(1).join("\n"), /\{[{%#]|<img|\n/);
  const { element, press, arcade } = await openPost(rig, markdown + spacer(9));
  assert.deepEqual(await element.locator(".caption, .comment").allTextContents(), [words, `${words}\n\nMore.`]);
  await press("forward");
  assert.ok((await element.locator(".diagram text").allTextContents()).includes("<&"));
  await press("back");
  await press("play");
  assert.equal((await arcade().until("playing")).detail.comment, `${words}\n\nMore.`);

  const forged = (await render(markdown, { base: rig.base })).replaceAll(
    "use href=#",
    "use onload=alert(1) href=javascript:",
  );
  const { page } = await openArticle(rig, forged);
  await page.locator('[data-button="forward"]').click();
  assert.doesNotMatch(await page.locator(".diagram").innerHTML(), /onload|javascript:/);
});

test("a block with only parameters is a game, the buttons speak the article's language, and a fault names its line", async ({
  rig,
}) => {
  const markdown = `${fence("blocks seed=3", "mode=sprint")}<div lang="zh-CN">\n\n${fence("gomoku", "at=1\nh8 i9")}\n</div>`;
  const { page, element } = await openPost(rig, markdown);
  const { mode, seed } = await element.evaluate((arcade) => arcade.start());
  assert.deepEqual([mode, seed], ["sprint", 3]);
  await expect(page.locator("[lang=zh-CN] [data-button=play]")).toHaveText("开始");
  await expect(page.locator("[lang=zh-CN] .track span")).toHaveText("1 / 2");
  for (const [block, reason] of [
    [fence("gomoku", "(;B[hh];W[hh])"), /gomoku block at line 3: .*ove 2/],
    [fence("blocks mode=sprnt", ""), /blocks block at line 3: “mode” cannot be “sprnt”/],
    [fence("runner height=tall", ""), /“height” cannot be “tall”/],
    [fence("gomoku", "Dear reader"), /no position, study or record/],
  ]) {
    await assert.rejects(render(`Text.\n\n${block}`), reason);
  }
});
