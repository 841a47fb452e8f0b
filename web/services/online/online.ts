// The service behind a live game. It signs, encrypts and connects; the wasm decides everything else.
//
//   From the wasm                      To the wasm
//   open                               identity SECRET ID KEY
//   open SECRET KEY…                   connected TIME, disconnected TIME
//   send LOG, send LOG SEAL            pulse TIME, packet TIME TEXT

import type { Service } from "../index.ts";
import { type Channel, openChannel } from "./channel.ts";
import { deriveRoom, newSecret } from "./room.ts";
import { claimSigner } from "./seat.ts";

const PULSE_MS = 1000;

export function openLive(brokers: string[], reply: (text: string) => void, fail: (cause: unknown) => void): Service {
  const closed = new AbortController();
  const report = (event: string, text = ""): void => reply(`${event} ${Math.round(performance.now())} ${text}`);
  let channel: Channel | undefined;

  async function open([secret = newSecret(), ...keys]: string[]): Promise<void> {
    const room = await deriveRoom(secret);
    const signer = await claimSigner(room.topic, keys, closed.signal);
    if (closed.signal.aborted) return;
    reply(`identity ${secret} ${signer.id} ${signer.key}`);
    const opened = await openChannel(brokers, room, signer, report);
    if (closed.signal.aborted) return opened.close();
    channel = opened;
    const pulse = setInterval(report, PULSE_MS, "pulse");
    closed.signal.addEventListener("abort", () => clearInterval(pulse));
  }

  return {
    send(message: string): void {
      const [verb, ...words] = message.split(" ");
      if (verb === "open") open(words).catch(fail);
      else channel?.publish(words.join(" ")).catch(fail);
    },
    close(): void {
      closed.abort();
      channel?.close();
    },
  };
}
