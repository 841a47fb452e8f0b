// An article on one site with frames from another.

import { Arcade, poll } from "./arcade.mjs";

/** The same server under another site's name, which the test browser resolves to loopback. */
export const asBlog = (base) => base.replace("127.0.0.1", "blog.test");

export const frame = (src, attributes = 'width="480" height="520"') =>
  `<iframe title="Game" src="${src.replaceAll("&", "&amp;")}" style="border:0;display:block" ${attributes}></iframe>`;

export const spacer = (height) => `<div style="height:${height}px"></div>`;

/** Opens an article with `body`. Its `window.events` collects what the frames tell it. */
export async function openArticle(rig, body, { device, context, init, routes } = {}) {
  const html = `<!doctype html><meta name="viewport" content="width=device-width"><title>Article</title>
    <link rel="icon" href="data:,"><body style="margin:0">
    <script>events = []; addEventListener("message", ({ data }) => data.event && events.push(data))</script>
    <input id="before" aria-label="Notes">${body}<a id="after" href="#">After</a>${spacer(3000)}`;
  const page = await (context ?? (await rig.context(device))).newPage();
  if (init) await page.addInitScript(init);
  await page.goto(`${asBlog(await rig.serve({ "/post": html, ...routes }))}post`);
  const arcade = (index = 0) => new Arcade(page, page.locator("iframe").nth(index));
  return { page, arcade, scrolled: () => page.evaluate(() => scrollY) };
}

/** Gives how far the article has scrolled, once that has not changed for ten frames. No fake clock moves a scroll. */
export function scrolledAtRest(page) {
  return page.evaluate(async () => {
    for (let [last, still] = [scrollY, 0]; still < 10; [last, still] = [scrollY, last === scrollY ? still + 1 : 0]) {
      await new Promise(requestAnimationFrame);
    }
    return scrollY;
  });
}

/** Chromium routes input to another site's frame only some time after it shows or scrolls. */
export async function untilRouted(arcade) {
  await arcade.scope.locator("button:visible").first().waitFor();
  await inside(arcade, () => {
    window.pointed = false;
    addEventListener("pointermove", () => (window.pointed = true), { once: true });
  });
  await arcade.iframe.scrollIntoViewIfNeeded();
  await poll(async () => {
    const { x, y } = await arcade.centre(arcade.iframe);
    await arcade.page.mouse.move(x + Math.random() * 9, y);
    return inside(arcade, () => window.pointed);
  }).toBe(true);
}

export async function pressPlay(arcade, how = "click") {
  await untilRouted(arcade);
  await arcade.button("play")[how]();
}

/** Presses Play, and waits for the game to run. */
export async function play(arcade, how) {
  await pressPlay(arcade, how);
  return arcade.until("playing");
}

/** Runs `script` in an arcade's own document. */
export async function inside(arcade, script) {
  const scope = arcade.iframe ? await (await arcade.iframe.elementHandle()).contentFrame() : arcade.page;
  return scope.evaluate(script);
}
