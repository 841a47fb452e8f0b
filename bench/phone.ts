// This file measures the script time of a frame on a slow phone, in each kind of play.

import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "playwright-core";
import { median, openGame, repeated, type Visit, visit } from "./rig.ts";

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const SLOWDOWN = 6;
const PLAY_MS = 4000;
const ROUNDS = 3;

type Move = (visit: Visit, turn: number) => Promise<unknown>;

function pressing(...keys: string[]): Move {
  return ({ page }, turn) => page.keyboard.press(keys[turn % keys.length] ?? "", { delay: 60 });
}

/** A finger lands on the board, slides a little and lifts. */
const sliding: Move = async ({ session }, turn) => {
  const [x, y] = [60 + ((turn * 67) % 200), 330 + ((turn * 53) % 180)];
  for (let step = 0; step < 6; step += 1) {
    const touchPoints = [{ x: x + step * 8, y }];
    await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    await sleep(50);
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
};

const STACKING = pressing("ArrowLeft", "x", "ArrowLeft", "Space", "ArrowRight", "ArrowRight", "z", "Space");

function cases(course: string): [name: string, link: string, move: Move][] {
  return [
    ["Blocks", "?game=blocks", STACKING],
    ["Blocks by Tap", "?game=blocks&touch=tap", sliding],
    ["Blocks against the computer", "?game=blocks&mode=versus&level=4", STACKING],
    ["Blocks for two", "?game=blocks&mode=local", pressing("a", "ArrowRight", "Space", "Enter", "d", "ArrowLeft")],
    ["Runner", "?game=runner", pressing("Space")],
    ["Runner's adventure", `?game=runner&mode=levels#course=${course}`, pressing("Space")],
    ["Gomoku with the loupe", "?game=gomoku&mode=local", sliding],
  ];
}

/** All script is counted, that of the inputs too, and shared among only those frames in which the game drew. */
function scriptTime(browser: Browser, url: string, move: Move): Promise<number> {
  const measure = async ({ page, session }: Visit): Promise<number> => {
    await openGame(page, url);
    await page.evaluate(() => probes.ask("start"));
    await sleep(1200);
    await session.send("Performance.enable");
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const frames = await page.evaluateHandle(() => {
      const seen = { frames: 0, draws: probes.draws.length };
      const count = (): void => {
        seen.frames += Number(probes.draws.length > seen.draws);
        seen.draws = probes.draws.length;
        requestAnimationFrame(count);
      };
      count();
      return seen;
    });
    const spent = async (): Promise<number> =>
      (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration")?.value ?? 0;
    const [before, end] = [await spent(), Date.now() + PLAY_MS];
    for (let turn = 0; Date.now() < end; turn += 1) await Promise.all([move({ page, session }, turn), sleep(250)]);
    return (1000 * ((await spent()) - before)) / (await frames.jsonValue()).frames;
  };
  return visit(browser, measure, PHONE);
}

/** `course` is a level of Runner that no key can end. */
export async function measurePhone(browser: Browser, base: string, course: string): Promise<void> {
  for (const [name, link, move] of cases(course)) {
    const times = await repeated(ROUNDS, () => scriptTime(browser, base + link, move));
    console.log(`${name}: ${median(times).toFixed(1)} ms of script a frame at ${SLOWDOWN} times slower`);
  }
}
