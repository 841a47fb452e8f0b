// Firefox and WebKit through WebDriver, on a virtual display, since Playwright drives only its own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { locate } from "../../../scripts/shell.ts";
import { freePorts } from "../../../scripts/stock-brokers.ts";
import { useGeckodriver } from "../../../scripts/test-tools.ts";
import { retry } from "./arcade.mjs";
import { needs } from "./browser.mjs";

const prefs = {
  "webgl.force-enabled": true,
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": 9,
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": 9,
};
const ENGINES = {
  // The proxy leads nowhere, which keeps Firefox's own background requests on this machine.
  Firefox(hasScripts) {
    needs("firefox-esr");
    useGeckodriver();
    const options = { binary: locate("firefox-esr", "firefox"), prefs: { ...prefs, "javascript.enabled": hasScripts } };
    return ["geckodriver", { "moz:firefoxOptions": options }];
  },
  // The driver itself needs scripts, so only those of the page are turned off.
  WebKit(hasScripts) {
    needs("webkit2gtk-driver");
    const args = ["--automation", `--enable-javascript-markup=${hasScripts}`];
    return ["WebKitWebDriver", { "webkitgtk:browserOptions": { args } }];
  },
};

/** Gives a function that sends WebDriver commands. Everything ends with the test. */
export async function startEngine(rig, name, { hasScripts = true } = {}) {
  needs("xvfb");
  const [program, alwaysMatch] = ENGINES[name](hasScripts);
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1100x900x24", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const DISPLAY = `:${Number(await once(screen.stdout, "data"))}`;
  const [port] = await freePorts(1);
  const driver = spawn(locate(program), [`--port=${port}`], { stdio: "ignore", env: { ...process.env, DISPLAY } });
  let session = "";
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  rig.defer(async () => {
    await send("", undefined, "DELETE").catch(() => {});
    driver.kill();
    screen.kill();
  });
  await retry(() => send("/status"));
  session = `/session/${(await send("/session", { capabilities: { alwaysMatch } })).sessionId}`;
  return send;
}
