// This service carries out the shell's requests for a live game.

import type { Page } from "../../boot/page.ts";
import type { Send } from "../../host/send.ts";
import type { OnlineReply, OnlineRequest } from "../../protocol.ts";
import { watchForDeploy } from "../deploys.ts";
import type { Channel } from "./channel.ts";
import { fetchConfig } from "./config.ts";

export interface Online {
  request(request: OnlineRequest): void;
  /** Drops the replies under way too. */
  close(): void;
}

/** A page that was reloaded without a network carries on once it has one. */
async function awaitConfig(onOffline: () => void): Promise<string | null> {
  try {
    return await fetchConfig();
  } catch (cause) {
    if (navigator.onLine) throw cause;
    onOffline();
    await new Promise((resolve) => addEventListener("online", resolve, { once: true }));
    return awaitConfig(onOffline);
  }
}

export function openOnline(page: Page, send: Send): Online {
  const deploy = watchForDeploy(page);
  let call = new AbortController();
  let channel: Promise<Channel> | undefined;

  function close(): void {
    call.abort();
    [call, channel] = [new AbortController(), undefined];
  }

  async function carryOut(request: OnlineRequest, closed: AbortSignal): Promise<void> {
    const reply = (value: OnlineReply): void => void (closed.aborted || send({ online: value }));
    if (request.type === "fetch_config") {
      const text = await awaitConfig(() => reply("disconnected"));
      reply({ config: { text, canEncrypt: Boolean(crypto.subtle) } });
    } else if (request.type === "publish") {
      await (await channel)?.publish(request.value.text);
    } else if (request.type === "stream") {
      await (await channel)?.stream(request.value.data);
    } else if (!STANDALONE) {
      // The import stands under this condition, so that the bundler drops it from `standalone.html`.
      channel = import("./live.ts").then(({ join }) => join(request.value, reply, closed));
      await channel;
      deploy.started();
    }
  }

  return {
    close,
    request(request: OnlineRequest): void {
      const closed = call.signal;
      carryOut(request, closed).catch((cause) => {
        if (closed.aborted) return;
        close();
        if (request.type === "join") deploy.failed("live.js");
        send({ service_failed: { service: "online", cause: cause instanceof Error ? cause.message : `${cause}` } });
      });
    },
  };
}
