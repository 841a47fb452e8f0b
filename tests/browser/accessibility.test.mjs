import assert from "node:assert/strict";
import { expect } from "@playwright/test";
import axe from "axe-core";
import { frame, inside, openArticle } from "./support/article.mjs";
import { DESKTOP, PHONE, test } from "./support/browser.mjs";
import { RUN } from "./support/figures.mjs";
import { untranslated } from "./support/words.mjs";

/** Fails the test, without ending it, on axe's findings and on any message that shows as its key. */
async function audit(arcade, screen) {
  if (await inside(arcade, () => !window.axe)) await inside(arcade, axe.source);
  const { violations } = await inside(arcade, () => window.axe.run({ iframes: false, resultTypes: ["violations"] }));
  const findings = violations.map(({ id, nodes }) => `${id} in ${nodes[0].html} ${nodes[0].failureSummary}`);
  expect.soft([...findings, ...(await untranslated(arcade))], screen).toEqual([]);
}

/** Each walk is a link, then buttons to press (`@name`), keys and `top-out`, with an audit after every button and at the end. */
const WALKS = [
  ["", "@blocks:modes", "Escape", "@show:settings", "@show:data"],
  ["", "@show:authors", "@show:embed", "@embed:hexo", "@embed:options"],
  ["?today=1"],
  ["?game=chess"],
  [`?leaderboard=1#text=ann:+${RUN}%0Amal:+${RUN.slice(0, 30)}`, "@leaderboard:embed"],
  [
    "?game=blocks",
    "@show:help",
    "Escape",
    "@show:settings",
    "@show:advanced",
    "@show:keys",
    "@key:left",
    "Escape",
    "Escape",
    "@show:modes",
  ],
  ["?game=blocks", "@start", "@pause", "@show:more", "@restart", "top-out", "@share", "Escape", "@show:more", "@watch"],
  ["?game=blocks&mode=practice", "@edit"],
  ["?game=runner", "@start", "@pause", "@show:settings"],
  ["", "@show:authors", "@show:attachment"],
  ["?game=gomoku", "@show:more", "@show:settings", "@show:advanced"],
  ["?game=blocks", "@show:settings", "@try_handling"],
  [
    "?game=gomoku&mode=local",
    "Enter",
    "@pause",
    "@resume",
    "@resign",
    "@menu",
    "@show:games",
    "Escape",
    "@show:progress",
  ],
  ["?game=gomoku&mode=review&moves=h8i9j8"],
  ["?game=gomoku&mode=puzzle"],
  ["?game=gomoku&mode=online"],
];

for (const [name, device] of Object.entries({
  "light, English, desktop": { ...DESKTOP, colorScheme: "light" },
  "dark, Chinese, phone @release": { ...PHONE, deviceScaleFactor: 1, colorScheme: "dark", locale: "zh-CN" },
})) {
  test(`axe-core finds nothing on any screen: ${name}`, async ({ rig }) => {
    for (const [link, ...steps] of WALKS) {
      const arcade = await rig.open(link, { device: { ...device, reducedMotion: "reduce" } });
      await audit(arcade, link);
      for (const step of steps) {
        if (!step.startsWith("@")) {
          await (step === "top-out" ? arcade.topOut() : arcade.press(step));
          continue;
        }
        await arcade.button(step.slice(1)).click();
        // A game runs on until the menu's wasm has come.
        if (step === "@menu") await arcade.until("menu");
        // The answer comes once the library has been read.
        await audit(await arcade.loaded(), `${link} ${step}`);
      }
      await arcade.page.close();
    }
    const { arcade } = await openArticle(rig, frame(`${rig.base}?game=blocks`), { device });
    await audit(arcade(), "the poster");
  });
}

test("an embedder's own colours never take the contrast below AA", async ({ rig }) => {
  for (const colours of ["accent=yellow&background=999", "accent=navy&background=666", "accent=777&theme=dark"]) {
    await audit(await rig.open(`?${colours}`), colours);
  }
});

test("the keyboard alone reaches every button with a visible focus, and a dialog gives the focus back", async ({
  rig,
}) => {
  const arcade = await rig.open("?game=blocks");
  const focus = () =>
    arcade.page.evaluate(() => {
      const element = document.activeElement;
      const visible =
        getComputedStyle(element).outlineStyle !== "none" ||
        getComputedStyle(element, "::after").borderStyle === "solid";
      return `${element.dataset.button ?? element.className}${visible ? "" : " (unseen)"}`;
    });
  const reached = [];
  while (reached.at(-1) !== "show:help" && reached.length < 20) reached.push(await arcade.press("Tab").then(focus));
  assert.deepEqual(reached, [
    "menu",
    "show:modes",
    "preference:sound",
    "page:fullscreen",
    "show:more",
    "stage",
    "start",
    "show:help",
  ]);
  await arcade.press("Enter", "Tab");
  assert.equal(await focus(), "close");
  await arcade.press("Escape");
  assert.equal(await focus(), "show:help");
  await arcade.press("Shift+Tab", "Enter");
  assert.equal(await focus(), "stage");
});

test("nothing hides the announcements from a screen reader while a dialog is open", async ({ rig }) => {
  const arcade = await rig.open("?game=gomoku&mode=local");
  await arcade.button("moves").click();
  await arcade.page.getByLabel("Type a move").fill("c3");
  await arcade.press("Enter");
  await expect(arcade.spoken).toContainText("Black plays c3");
  // VoiceOver ignores every live region outside an `aria-modal` element.
  assert.equal(await arcade.page.locator("[aria-modal], [inert] [role=log], [inert] [role=status]").count(), 0);
});

test("a pause and the result are announced, and reduced motion stops the page's animations @clock", async ({ rig }) => {
  const arcade = await rig.open("?game=runner", { device: { ...DESKTOP, reducedMotion: "reduce" } });
  await arcade.press("Space", "p");
  await expect(arcade.spoken).toContainText("Paused");
  assert.equal(
    await arcade.page.evaluate(() => getComputedStyle(document.querySelector(".card")).animationName),
    "none",
  );
  await arcade.press("p", "ArrowDown");
  const { score } = await arcade.runUntil("over");
  await expect(arcade.spoken).toContainText(`${score}A new best!`);
});
