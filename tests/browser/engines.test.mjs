import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { retry } from "./support/arcade.mjs";
import { frame } from "./support/article.mjs";
import { test } from "./support/browser.mjs";
import { colours } from "./support/probes.mjs";
import { startEngine } from "./support/webdriver.mjs";

const [SPACE, ENTER] = ["\uE00D", "\uE006"];
/** A key, and what it must bring about. */
const GAMES = {
  blocks: [SPACE, ({ score }) => score > 0],
  runner: [SPACE, ({ detail }, start) => detail.player.y !== start.detail.player.y],
  gomoku: [ENTER, ({ detail }) => detail.moves.length === 2],
};

const ASK = `const done = arguments[0], id = Math.random();
  addEventListener("message", ({ data }) => data.id === id && data.state && done(data.state));
  (frames[0] ?? window).postMessage({ type: "pocket-arcade", id, command: "state" }, "*");
  setTimeout(() => done({}), 1500);`;

const ASK_FOR_GIF = `const done = arguments[0];
  addEventListener("message", ({ data }) => (data.picture ?? data.error) && done(data.picture ?? data.error));
  postMessage({ type: "pocket-arcade", id: 1, command: "picture", format: "gif" }, "*");`;

for (const engine of ["Firefox", "WebKit"]) {
  test(`in ${engine} each game loads, takes real input and draws, alone and framed, and a Worker makes a GIF @release`, async ({
    rig,
  }) => {
    const post = ({ url }, response) =>
      response
        .writeHead(200, { "content-type": "text/html" })
        .end(`<!doctype html>${frame(`${base}${url.slice(5)}&id=framed`)}`);
    const base = await rig.serve({ "/post": post });
    const send = await startEngine(rig, engine);
    const state = () => send("/execute/async", { script: ASK, args: [] });
    const until = (holds, what) =>
      retry(
        async () => {
          const now = await state();
          assert.ok(holds(now), `Gave up waiting for ${what}`);
          return now;
        },
        { timeout: 60_000 },
      );
    const act = async (source, actions) => {
      // Firefox's driver sends input to one document only, where WebKit's sends it to the window.
      const enters = engine === "Firefox" && (await send("/url")).includes("/post");
      if (enters) await send("/frame", { id: 0 });
      await send("/actions", { actions: [{ id: source.type, ...source, actions }] });
      if (enters) await send("/frame/parent", {});
    };
    const press = (value) =>
      act({ type: "key" }, [
        { type: "keyDown", value },
        { type: "pause", duration: 80 },
        { type: "keyUp", value },
      ]);
    const click = (x, y) =>
      act({ type: "pointer" }, [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]);

    for (const [game, [key, worked]] of Object.entries(GAMES)) {
      for (const framed of [false, true]) {
        const name = `${game} ${framed ? "framed" : "alone"}`;
        await send("/url", { url: `${framed ? `${base.replace("127.0.0.1", "localhost")}post` : base}?game=${game}` });
        await until(({ phase }) => phase === (framed ? "poster" : "ready"), `${name} to load`);
        if (framed) await click(240, 200);
        else if (game !== "gomoku") await press(ENTER);
        const start = await until(
          ({ phase }) => phase === "playing" || (!framed && game === "gomoku"),
          `${name} to start`,
        );
        await retry(async () => {
          const now = await press(key).then(state);
          assert.ok(worked(now, start) || now.detail.moves?.length > 2, `${name} takes no key`);
        });
        // A strip through the middle of the page, which is of one colour unless the canvas draws.
        const shot = PNG.sync.read(Buffer.from(await send("/screenshot"), "base64"));
        const [width, height] = framed ? [480, 520] : [shot.width, shot.height];
        const middle = new PNG({ width: width >> 2, height: height >> 1 });
        PNG.bitblt(shot, middle, (width * 3) >> 3, height >> 2, middle.width, middle.height, 0, 0);
        assert.ok(colours(middle) > 1, name);
      }
    }

    await send("/url", { url: `${base}?game=gomoku&mode=review&engine=0&moves=h8i9&caption=Words` });
    await until(({ step }) => step, "a study to load");
    assert.match(await send("/execute/async", { script: ASK_FOR_GIF, args: [] }), /^data:image\/gif;base64,R0lGODlh/);
  });
}
