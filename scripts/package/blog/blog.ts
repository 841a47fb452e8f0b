// A blog's options, checked.

import type { BlogOptions } from "../options.ts";
import type { FenceSettings } from "./fence.ts";

export interface Blog extends Pick<FenceSettings, "defaults"> {
  folder: string;
  /** This is the text of `config.json`, if the options name a broker. */
  config: string | undefined;
}

export const withSlash = (address: string): string => address.replace(/\/?$/, "/");

/** Gives the address of the arcade's folder in a site that is served at `root`. */
export const baseOf = (root: string, { folder }: Blog): string =>
  `${withSlash(root).replace(/^(?!\/|\w+:)/, "/")}${folder}/`;

function refusal(name: string, value: unknown, accepted: string): Error {
  return new Error(`Pocket Arcade's option “${name}” cannot be “${value}”. It accepts ${accepted}.`);
}

function brokerAddress(value: unknown): string {
  const address = `${value}`.trim();
  if (/^wss?:\/\/[^/]/i.test(address)) return address;
  // A build's log may be read by more people than the author thinks, so a login is left out.
  throw refusal(
    "broker",
    address.replace(/^(\w+:\/\/)?.*@/, "$1"),
    "a WebSocket address, such as wss://example.com/mqtt",
  );
}

export function readBlog({ defaults, broker, folder = "arcade", ...others }: BlogOptions = {}): Blog {
  const [unknown] = Object.keys(others);
  if (unknown) throw new Error(`Pocket Arcade has no option “${unknown}”. It takes defaults, broker and folder.`);
  const path = `${folder}`.replace(/^\.?\/|\/$/g, "");
  if (!/^[\w-]+(\/[\w-]+)*$/.test(path)) throw refusal("folder", folder, "a folder of the site, such as “games”");
  // A variable of the environment that is not set names no broker.
  const brokers = [broker].flat().filter(Boolean).map(brokerAddress);
  const config = `${JSON.stringify({ broker: Array.isArray(broker) ? brokers : brokers[0] })}\n`;
  return { defaults, folder: path, config: brokers.length ? config : undefined };
}
