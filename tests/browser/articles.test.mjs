import assert from "node:assert/strict";
import { Arcade, poll } from "./support/arcade.mjs";
import { PHONE, test } from "./support/browser.mjs";

async function openPage(rig, name, options) {
  const page = await (await rig.context({ ...PHONE, ...options })).newPage();
  await page.goto(rig.base + name);
  return page;
}

test("each article on play has its diagrams without scripts, and with them every figure opens and follows the scroll", async ({
  rig,
}) => {
  const index = await openPage(rig, "article.html", { javaScriptEnabled: false });
  const names = await Promise.all((await index.locator("main li a").all()).map((link) => link.getAttribute("href")));
  assert.equal(names.length, 5);
  for (const name of names.slice(3)) {
    await index.goto(rig.base + name);
    const page = await openPage(rig, name);
    const elements = await page.locator("pocket-arcade").all();
    assert.ok(elements.length >= 3);
    assert.equal(await index.locator("figure svg[role=img]:visible").count(), elements.length);
    for (const element of elements) assert.ok((await element.evaluate((embed) => embed.state())).step, name);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), name);

    const figure = page.locator(".scrolly pocket-arcade");
    for (const paragraph of await page.locator("[data-step]").all()) {
      await paragraph.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top + 10 - 0.75 * innerHeight));
      const wanted = Number(await paragraph.getAttribute("data-step"));
      await poll(() => figure.evaluate(async (embed) => (await embed.state()).step.at)).toBe(wanted);
    }
  }
});

for (const [index, lang] of [
  ["article.html", "en"],
  ["article.zh.html", "zh"],
]) {
  test(`each tutorial of ${index} has explorables that answer in its language, and ends in its game`, async ({
    rig,
  }) => {
    const cards = await (await openPage(rig, index)).locator("main li a:has(img)").all();
    assert.equal(cards.length, 3);
    for (const card of cards) {
      await card.locator("img").evaluate((image) => image.decode());
      const page = await openPage(rig, await card.getAttribute("href"));
      assert.ok(
        await page.evaluate(() =>
          [document.documentElement, ...document.querySelectorAll("pre")].every(
            (box) => box.scrollWidth <= box.clientWidth,
          ),
        ),
      );
      const explorables = await page.locator("pocket-arcade[data-steps]").all();
      assert.ok(explorables.length >= 3);
      for (const element of explorables) {
        const [drawn, live] = await element.evaluate(async (arcade) => [
          await arcade.state(),
          await arcade.input("reset"),
        ]);
        assert.deepEqual(live, drawn);
        assert.equal(/\p{Script=Han}/u.test(live.detail.comment), lang === "zh");
      }
      const game = page.locator("pocket-arcade").last();
      await game.scrollIntoViewIfNeeded();
      assert.match((await game.evaluate((arcade) => arcade.start())).record, /^[\w-]{20,}$/);
      await page.locator("nav a[lang]").click();
      assert.equal((await page.locator("html").getAttribute("lang")).startsWith("zh"), lang !== "zh");
    }
  });
}

test("the Gomoku article's puzzle is won by the combination that it teaches", async ({ rig }) => {
  const page = await openPage(rig, "article-four-three.html");
  await page.locator('[data-button="play"]').last().tap();
  const puzzle = new Arcade(page, page.locator("iframe"));
  for (const [index, input] of ["f7", "g6", "h5"].entries()) {
    await puzzle.command("input", { input });
    await puzzle.until(({ detail }) => detail.moves.length === 2 * index + 2);
  }
  const { white } = (await puzzle.state()).detail;
  await puzzle.command("input", { input: white.includes("i4") ? "d9" : "i4" });
  await puzzle.until(({ detail }) => detail.goal === "solved");
});
