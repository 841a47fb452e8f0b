// Walks through the screens that check the layout of each at many sizes.

import { expect } from "@playwright/test";
import { encoder } from "tetris-fumen";
import { RUN } from "./figures.mjs";
import { layoutFaults } from "./layout.mjs";
import { untranslated } from "./words.mjs";

export const SMALL = ["300x300", "358x480", "640x360", "667x375", "390x844"];

const PAGES = encodeURIComponent(encoder.encode([{ comment: "A long comment scrolls. ".repeat(20) }, {}]));
const THREAD = encodeURIComponent(`${"A long name ".repeat(3)}: #r=${RUN}\nmal: #r=AQ`);
export const WIN = "?game=gomoku&mode=local&moves=h8a1i8a2j8a3k8a4";
const COMMENT = `C[${"A+long+comment+scrolls.+".repeat(20)}]`;
const STUDY = `(;B[hh](;W[ig]BM[1]TR[hh]${COMMENT})(;W[ii];B[gg]))`;
const LESSON = `(;AB[aa]PL[B]${COMMENT}(;B[ih]${COMMENT})(;B[hh]BM[1]${COMMENT}))`;

/**
 * Each walk is a link, then keys, buttons (`@name`), and phases or buttons to wait for (`=name`, `?name`). `top-out`
 * ends a game of Blocks, and `look` checks the screen.
 */
export const WALKS = [
  "?game=chess look",
  "?today=1 look",
  "?game=blocks&mode=local look",
  "?today=1 look @runner =over look @today:next look",
  "? look @gomoku:modes look Escape @show:authors look @show:attachment look",
  "?game=blocks&mode=versus @show:settings look @show:advanced look Escape Escape @show:settings @try_handling look",
  "?game=blocks look @show:help look Escape @show:settings look @show:advanced @show:keys look Escape Escape Escape @show:modes look",
  `?game=blocks&mode=ultra&seed=daily Enter Space p look @show:more look Escape p top-out look
    @share look Escape @show:more @watch =over look @record:challenge look @menu =menu look @show:progress look Escape @show:games look
    @library:delete look`,
  "?game=blocks&mode=classic&cols=20&rows=8 look Enter look",
  "?game=blocks&mode=versus look Enter Space p look",
  "?game=blocks&mode=online look Escape look",
  "?game=blocks&mode=practice&board=...x....../xxx...xxxx/xxxx.xxxxx&queue=TIO look x p look @edit look @done look",
  "?game=blocks&mode=practice&board=xxxx....xx/xxxx...xxx/xxxx..xxxx/xxxx...xxx @perfect ?open look",
  "?game=blocks&mode=lessons&lesson=dt-cannon Space Space =over look @solution look @lessons look",
  `?game=blocks&mode=practice#fumen=${PAGES} look @edit look @page look`,
  "?game=blocks&mode=practice top-out look",
  "?game=runner&slow=1&debug=hits look Space p look @menu =menu look @show:settings @show:data look Escape Escape @show:authors @show:embed look @embed:hexo look @embed:options look @embed:publisher @embed:pictures look",
  `?leaderboard=1#text=${THREAD} look @leaderboard:embed look @leaderboard:race look`,
  "?game=runner&min_speed=13 Space =over look @watch p look",
  "?game=gomoku&side=white&rule=renju&size=13 look @show:more @show:settings look",
  `${WIN} look ${"ArrowRight ".repeat(4)} Enter =over look @review look`,
  "?game=gomoku&mode=review look",
  `?game=gomoku&mode=review#sgf=${STUDY} look @moves look @annotate look @notes look`,
  `?game=gomoku&mode=puzzle#sgf=${LESSON} look Enter =over look @solution look ArrowRight Enter =over look`,
  "?game=gomoku&mode=lessons&lesson=five look ArrowUp ArrowUp ArrowUp Enter look @lessons look",
  "?game=gomoku&mode=puzzle look",
  "?game=gomoku&mode=puzzle&puzzle=395 look",
  "?game=gomoku&mode=local&rule=renju&opening=taraguchi10&clock=600&moves=h8h9h6h10 look @extend look",
  "?game=gomoku&mode=review&moves=h8i9a1h9a3j9 @moves ?retry look Escape @line look",
  "?game=gomoku&mode=online look Enter look Escape look",
];

export async function look(arcade, sizes, screen) {
  for (const size of sizes) {
    const [width, height] = size.split("x").map(Number);
    await arcade.page.setViewportSize({ width, height });
    const faults = async () => {
      await arcade.page.evaluate(() => new Promise(requestAnimationFrame));
      return [...(await arcade.page.evaluate(layoutFaults)), ...(await untranslated(arcade))];
    };
    await expect.soft.poll(faults, { message: `${screen} at ${size}`, intervals: [25], timeout: 10_000 }).toEqual([]);
  }
  await arcade.page.setViewportSize({ width: 600, height: 700 });
}

export async function walk(rig, steps, context, sizes) {
  const [link, ...rest] = steps.trim().split(/\s+/);
  const arcade = await rig.open(link, { context });
  for (const [index, step] of rest.entries()) {
    if (step === "look") await look(arcade, sizes, `${link} after ${rest[index - 1] ?? "opening"}`);
    else if (step === "top-out") await arcade.topOut();
    else if (step.startsWith("@")) await arcade.button(step.slice(1)).click();
    else if (step.startsWith("?")) await arcade.button(step.slice(1)).waitFor();
    else if (step.startsWith("=")) await arcade.until(step.slice(1));
    else await arcade.press(step);
  }
  await arcade.page.close();
}

export const SETUPS = [
  ["in English by touch", { locale: "en-US", hasTouch: true }],
  ["in Chinese by touch", { locale: "zh-CN", hasTouch: true }],
  ["in English with a mouse", { locale: "en-US" }],
  ["in Chinese with a mouse", { locale: "zh-CN" }],
];

export const contextOf = (rig, options) =>
  rig.context({ ...options, reducedMotion: "reduce", viewport: { width: 600, height: 700 } });
