// Says what is wrong with a broker's address, or with an attempt to reach it. No message holds the login.

import type { BrokerRefusal } from "../../../web/protocol.ts";
import { parseBrokerAddress } from "../../../web/services/online/broker-address.ts";

export const TOPICS = "pocket-arcade/1/+";
const FORM = "wss://USER:PASSWORD@HOST:PORT/mqtt";
const PLAIN_MQTT_PORTS = ["1883", "8883"];
const USUAL_PORTS = "The provider's dashboard lists it as the WebSocket port, often 8084 or 8884.";

/** An attempt tells how far one connection came. */
export interface Attempt {
  isOpen: boolean;
  isClosed: boolean;
  hasAnswered: boolean;
  error?: NodeJS.ErrnoException;
  refusal?: BrokerRefusal | undefined;
}

export const isLoopback = ({ hostname }: URL): boolean => /^((.*\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

/** Gives the address without its login, or throws if no published page could use it. */
export function placeOf(address: string): URL {
  const scheme = /^(\w+):\/\//.exec(address)?.[1]?.toLowerCase();
  if (scheme !== "ws" && scheme !== "wss") {
    const fault = scheme
      ? `A browser cannot reach a broker by ${scheme}://.`
      : "The address does not start with wss://.";
    throw new Error(`${fault} Write it as ${FORM}, with the port for MQTT over WebSocket. ${USUAL_PORTS}`);
  }
  const { url } = parseBrokerAddress(address);
  const place = /^\w+:\/\/[^/]/.test(url) && URL.canParse(url) ? new URL(url) : undefined;
  if (!place || url.includes("#")) throw new Error(`The address is not of the form ${FORM}. Put it in quotes.`);
  // What was taken for the host is then a part of the password.
  if (`${place.pathname}${place.search}`.includes("@")) {
    throw new Error("It is unclear where the password ends. In it, write / as %2F, ? as %3F and @ as %40.");
  }
  if (scheme === "ws" && !isLoopback(place)) {
    throw new Error(
      `Live play needs a site on https://, and browsers do not let such a site reach ws://. Use wss://, with the broker's port for TLS. ${USUAL_PORTS}`,
    );
  }
  return Object.assign(place, { username: "", password: "" });
}

function explainStatus(status: number, { host, pathname }: URL): string {
  const answer = `${host} answered with HTTP ${status}`;
  if (status === 401 || status === 403) return `${answer}: it refuses this login, or does not serve ${pathname}.`;
  if (status === 429) return `${answer}: it has had too many requests. Try again later.`;
  if (status >= 500) return `${answer}: the web server is up, but the broker behind it is not.`;
  if (status >= 300 && status < 400)
    return `${answer}, a redirect, which browsers do not follow. Give the final address.`;
  const advice = pathname === "/mqtt" ? "Check the path and the port." : "Most brokers have it at /mqtt.";
  return `${answer}: there is no WebSocket at the path ${pathname}. ${advice}`;
}

function explainError({ code = "", message }: NodeJS.ErrnoException, place: URL): string {
  const { host, hostname, port, pathname } = place;
  const status = /^Unexpected server response: (\d+)/.exec(message)?.[1];
  if (status) return explainStatus(Number(status), place);
  if (code === "ENOTFOUND") return `DNS knows no host named ${hostname}. Check its spelling.`;
  if (code === "EAI_AGAIN") return `DNS did not answer for ${hostname}. Check this computer's network.`;
  if (/CERT|SIGNATURE|ISSUER/.test(code)) {
    return `The TLS certificate of ${host} is not to be trusted (${message.trim()}). Browsers would refuse it too.`;
  }
  if (PLAIN_MQTT_PORTS.includes(port)) {
    return `Port ${port} is for plain MQTT, which a browser cannot speak. Use the port for MQTT over WebSocket. ${USUAL_PORTS}`;
  }
  if (code === "ECONNREFUSED") {
    return `${host} refused the connection. Check that the broker runs, and ${port ? "its" : "add its"} port. ${USUAL_PORTS}`;
  }
  if (/^(EPROTO|ERR_SSL)/.test(code) || message.includes("TLS")) {
    return `${host} did not complete a TLS handshake. wss:// needs a port with TLS. ${USUAL_PORTS}`;
  }
  if (/^(ECONNRESET|EPIPE|HPE_)/.test(code)) {
    return `${host} hung up without opening a WebSocket. Check the path, ${pathname}, and the port. ${USUAL_PORTS}`;
  }
  if (message.includes("subprotocol")) return `${host} has a WebSocket at ${pathname}, but not one for MQTT.`;
  return `Cannot reach ${host}: ${message || code}.`;
}

export function explainAttempt(attempt: Attempt, place: URL, hasLogin: boolean): string {
  const { error, refusal, isOpen, isClosed, hasAnswered } = attempt;
  if (refusal === "login") {
    return hasLogin
      ? `The broker refused this login. Check the user and the password, and that the user may publish to ${TOPICS}.`
      : `The broker wants a login. Write the address as ${FORM}.`;
  }
  if (refusal === "topic") return `The broker refused the subscription. Allow subscribing to ${TOPICS}.`;
  if (refusal === "client")
    return "The broker refused the game's client. It must accept MQTT 3.1.1, with any client id.";
  if (!isOpen && error) return explainError(error, place);
  if (!isOpen) return `${place.host} did not answer in time. Check the port, and any firewall on the way.`;
  if (!hasAnswered) {
    return isClosed
      ? `${place.host} opened a WebSocket, and hung up on the game's greeting. Check the login, and that it speaks MQTT 3.1.1.`
      : `${place.host} has a WebSocket at ${place.pathname}, but no MQTT broker answers there.`;
  }
  return isClosed
    ? `The broker hung up before the subscription was granted. Allow subscribing to ${TOPICS}.`
    : "The server answered, but did not let the player in. The broker is unavailable or over its quota, or this is no MQTT broker.";
}
