// This file reads a broker's address as a site's owner writes it. A password may hold characters that a URL would not
// allow there.

import type { Greeting } from "./mqtt-packets.ts";

export interface BrokerAddress {
  url: string;
  login: Greeting["login"];
}

/** The login is the shortest start that leaves a host, perhaps a port, and a path with no `#`. */
const ADDRESS = /^(\w+:\/\/)(?:(.*?)@)??((?:\[[^\]]*\]|[^:@/?#]+)(?::\d*)?(?:[/?][^#]*)?)$/s;

/** Text that is no valid percent-encoding, such as `100%`, stands for itself. */
function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function parseBrokerAddress(address: string): BrokerAddress {
  const [, scheme, credentials, place] = ADDRESS.exec(address) ?? [];
  if (!credentials) return { url: address, login: undefined };
  const [name = "", ...rest] = credentials.split(":");
  const [user, password] = [decoded(name), decoded(rest.join(":"))];
  // The login stays in the URL, for a web server in front of the broker that asks for it too.
  const url = `${scheme}${encodeURIComponent(user)}:${encodeURIComponent(password)}@${place}`;
  return { url, login: { user, password } };
}
