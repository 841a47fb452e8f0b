// `pocket-arcade broker` tries a broker, and then names it to the site.

import { parseBrokerAddress } from "../../../web/services/online/broker-address.ts";
import { isLoopback, placeOf, TOPICS } from "./broker-faults.ts";
import { findSetting } from "./broker-setting.ts";
import { tryBroker } from "./broker-trial.ts";
import { saveFile } from "./save-file.ts";
import { note, say } from "./terminal.ts";

export async function setUpBroker(typed: string, folder: string | undefined): Promise<void> {
  // Windows' command prompt leaves single quotes in place.
  const address = typed.trim().replace(/^'(.*)'$/s, "$1");
  const place = placeOf(address);
  const { login } = parseBrokerAddress(address);
  const setting = findSetting(folder);

  const { deliversWills } = await tryBroker(address, place);
  say(`${place.host} works: two players met on a game's topic, and heard each other.`);
  if (!deliversWills) note("It delivers no wills, so a player learns some seconds later that the other has left.");
  if (isLoopback(place))
    note("Only pages on this computer can reach this address. Your readers need a public wss:// one.");

  if (!setting) {
    throw new Error(
      "Nothing was written, since no arcade or plugin was found here. Run this in your site's folder, or name the arcade's folder after the address.",
    );
  }
  if (setting.kind === "plugin") {
    // A query may hold a token.
    const [user, query] = [login ? "USER:PASSWORD@" : "", place.search && "?QUERY"];
    const shown = `${place.protocol}//${user}${place.host}${place.pathname}${query}`;
    say(`The plugin writes config.json at each build. Give it the address in ${setting.file}:\n`);
    say(`  ${setting.line(`{ broker: ${JSON.stringify(shown)} }`)}\n`);
    if (user || query) say("Fill in the words in capitals as you typed them.");
  } else {
    saveFile(setting.file, `${JSON.stringify({ ...setting.config, broker: address }, null, 2)}\n`);
    say(`${setting.file} now names it. Publish the site to offer live games.`);
    if (!setting.hasArcade) note("That folder holds no arcade yet. Exporting one to it will keep this file.");
  }
  if (login) {
    say(
      `The login in config.json is public: any visitor can read it. Use it for nothing else, and allow it only ${TOPICS}.`,
    );
  }
}
