// The client of a live game is fetched when first needed. It signs, encrypts and connects; the wasm decides the rest.

import type { OnlineReply, OnlineRequest } from "../../protocol.ts";
import { type Channel, openChannel } from "./channel.ts";
import { deriveRoom, newSecret } from "./room.ts";
import { claimSigner } from "./seat.ts";

const PULSE_MS = 1000;

/** The channel lasts until `closed`. */
export async function join(
  { brokers, secret: given, keys }: Extract<OnlineRequest, { type: "join" }>["value"],
  reply: (reply: OnlineReply) => void,
  closed: AbortSignal,
): Promise<Channel> {
  const secret = given ?? newSecret();
  const room = await deriveRoom(secret);
  const signer = await claimSigner(room.topic, keys, closed);
  reply({ identity: { secret, id: signer.id, key: signer.key } });
  const channel = await openChannel(brokers, room, signer, reply, closed);
  const pulse = setInterval(reply, PULSE_MS, "pulse" satisfies OnlineReply);
  closed.addEventListener("abort", () => clearInterval(pulse));
  return channel;
}
