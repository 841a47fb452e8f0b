import assert from "node:assert/strict";
import { Arcade, poll } from "./support/arcade.mjs";
import { PHONE, test } from "./support/browser.mjs";

async function openPage(rig, name, options) {
  const page = await (await rig.context({ ...PHONE, ...options })).newPage();
  await page.goto(rig.base + name);
  return page;
}

test("each article has its diagrams without scripts, and with them every figure opens and follows the scroll", async ({
  rig,
}) => {
  const index = await openPage(rig, "article.html", { javaScriptEnabled: false });
  const names = await Promise.all((await index.locator("main li a").all()).map((link) => link.getAttribute("href")));
  assert.equal(names.length, 3);
  for (const name of names) {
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
