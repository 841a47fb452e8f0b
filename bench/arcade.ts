// These measurements apply to the arcade alone.

import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "playwright-core";
import { median, openGame, repeated, visit } from "./rig.ts";

/** Counts draw calls in two seconds of each state in which nothing moves. */
export function stillFrames(browser: Browser, base: string): Promise<string> {
  const cases: [name: string, path: string, prepare: () => Promise<unknown>][] = [
    ["menu", "", async () => {}],
    ["paused", "?game=runner", () => probes.ask("start").then(() => probes.ask("pause"))],
    ["waiting for a move", "?game=gomoku", () => probes.ask("start")],
    ["offscreen", "framed.html", () => probes.ask("start").then(() => scrollTo(0, 2000))],
  ];
  return visit(browser, async ({ page }) => {
    const counts: string[] = [];
    for (const [name, path, prepare] of cases) {
      await (path.endsWith(".html") ? page.goto(base + path) : openGame(page, base + path));
      await page.evaluate(prepare);
      await sleep(1500);
      const drawn = (): Promise<number> => (page.frames().at(-1) ?? page).evaluate(() => probes.draws.length);
      const before = await drawn();
      await sleep(2000);
      counts.push(`${name} ${(await drawn()) - before}`);
    }
    return counts.join(", ");
  });
}

/** Counts how many of 40 keys and 40 touches in Blocks were drawn by the first animation frame after them. */
export function inputLatency(browser: Browser, base: string): Promise<string> {
  return visit(browser, async ({ page, session }) => {
    await openGame(page, `${base}?game=blocks&mode=practice`);
    const delays = await page.evaluateHandle(() => {
      const found: number[] = [];
      const onPress = ({ timeStamp }: Event): void => {
        const before = probes.draws.length;
        // This frame is asked for after the game's own listener has run, so it comes after the game's frame.
        requestAnimationFrame(
          () => probes.draws.length > before && found.push((probes.draws[before] ?? 0) - timeStamp),
        );
      };
      for (const event of ["keydown", "pointerdown"]) addEventListener(event, onPress);
      return found;
    });
    for (let press = 0; press < 80; press += 1) {
      const box = await page.locator(`[data-button="${press % 2 ? "left" : "right"}"]`).boundingBox();
      if (press < 40) await page.keyboard.press(press % 2 ? "ArrowLeft" : "ArrowRight");
      else if (box) {
        await session.send("Input.dispatchTouchEvent", {
          type: "touchStart",
          touchPoints: [{ x: box.x + 20, y: box.y + 20 }],
        });
        await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      }
      await sleep(70);
    }
    const found = await delays.jsonValue();
    return `${found.length} of 80 in the next frame, median ${median(found).toFixed(1)} ms to the draw call`;
  });
}

/** Measures seconds from the poster's Play to the `start` event, at 1.6 Mbit/s with 150 ms of latency. */
export function timeToPlay(browser: Browser, base: string): Promise<number> {
  return visit(browser, async ({ page, session }) => {
    await page.goto(`${base}framed.html`);
    await session.send("Network.enable");
    const speed = 1.6e6 / 8;
    await session.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 150,
      downloadThroughput: speed,
      uploadThroughput: speed,
    });
    const timing = await page.evaluateHandle(() => ({
      seconds: new Promise<number>((resolve) => {
        let pressedAt = 0;
        frames[0]?.addEventListener("pointerup", () => (pressedAt = performance.now()));
        addEventListener(
          "message",
          ({ data }) => data.event === "start" && resolve((performance.now() - pressedAt) / 1000),
        );
      }),
    }));
    await page.frameLocator("iframe").locator('[data-button="play"]').click();
    return timing.evaluate(({ seconds }) => seconds);
  });
}

/**
 * Measures the wasm's memory in MB after 10, 30 and 60 minutes of play on a sped-up clock, with random keys and
 * restarts.
 */
export function memoryOverAnHour(browser: Browser, base: string, game: string): Promise<string> {
  return visit(browser, async ({ page }) => {
    await page.addInitScript(() => {
      // The wasm still builds every frame; only the software rasteriser is spared.
      Object.assign(WebGL2RenderingContext.prototype, { drawElementsInstanced(): void {}, clear(): void {} });
      Object.assign(window, { AudioContext: undefined });
    });
    await openGame(page, `${base}?game=${game}`);
    const sizes = await page.evaluate(async () => {
      let now = performance.now();
      let frame: FrameRequestCallback | undefined;
      await new Promise(requestAnimationFrame);
      performance.now = (): number => now;
      window.requestAnimationFrame = (callback): number => {
        frame = callback;
        return 1;
      };
      const keys = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space", "Enter"];
      const found: number[] = [];
      for (let tenth = 1; tenth <= 36_000; tenth += 1) {
        now += 100;
        const code = keys[Math.floor(Math.random() * keys.length)];
        for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code, key: code }));
        frame?.(now);
        if (tenth % 50 === 0 && (await probes.ask("state")).phase === "over") await probes.ask("restart");
        // Real time lets each save be committed before the next, which a sped-up clock does not.
        const isSaving = (): boolean => Object.keys(localStorage).some((key) => key.includes("unfiled:"));
        while (tenth % 50 === 0 && isSaving()) await new Promise((resolve) => setTimeout(resolve));
        if ([6000, 18_000, 36_000].includes(tenth)) found.push(probes.memory.buffer.byteLength / 1e6);
      }
      return found;
    });
    return sizes.map((size) => size.toFixed(1)).join(", ");
  });
}

/**
 * Measures milliseconds to resume `record` from a save, and to seek to its last tick from its start, with the memory
 * after.
 */
export async function resumeAndSeek(browser: Browser, base: string, game: string, record: string): Promise<string> {
  const resume = (): Promise<number> =>
    visit(browser, async ({ page }) => {
      await openGame(page, base);
      const mode = game === "blocks" ? "marathon" : "endless";
      await page.evaluate(
        ([key = "", value = ""]) => localStorage.setItem(key, value),
        [`pocket-arcade:save:?game=${game}&mode=${mode}`, record],
      );
      // Version 1's key serves every release, since it is migrated when the page loads.
      await openGame(page, base);
      return page.evaluate(async () => {
        while ((await probes.ask("state")).phase !== "menu");
        const start = performance.now();
        document.querySelector<HTMLElement>('[data-button^="library:continue"]')?.click();
        if ((await probes.ask("state")).phase !== "paused") throw new Error("the save did not open");
        return performance.now() - start;
      });
    });
  let memory = 0;
  const seek = (): Promise<number> =>
    visit(browser, async ({ page }) => {
      await openGame(page, `${base}#r=${record}`);
      const spent = await page.locator('input[type="range"]').evaluate(async (slider: HTMLInputElement) => {
        const start = performance.now();
        slider.valueAsNumber = Number(slider.max) - 1;
        slider.dispatchEvent(new Event("input"));
        const spent = performance.now() - start;
        if ((await probes.ask("state")).tick !== Number(slider.max) - 1) throw new Error("the seek did not arrive");
        return spent;
      });
      memory = await page.evaluate(() => probes.memory.buffer.byteLength / 1e6);
      return spent;
    });
  const [resumed, sought] = [median(await repeated(3, resume)), median(await repeated(3, seek))];
  return `resume ${resumed.toFixed(0)} ms, seek ${sought.toFixed(0)} ms, ${memory.toFixed(1)} MB`;
}
