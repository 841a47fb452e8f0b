// Work that a game's view hands to the browser, by name: `Request::Call` in, `View::reply` out.

import type { Page } from "../boot/page.ts";
import type { Send } from "../protocol.ts";
import { openEngine } from "./engine.ts";
import { openOnline } from "./online/open.ts";

export interface Service {
  send(message: string): void;
  close(): void;
}

export interface ServiceContext {
  page: Page;
  /** Both do nothing once the service is closed. */
  reply(message: string): void;
  fail(cause: unknown): void;
}

/** A dynamic `import()` of a local file becomes a bundle of its own, fetched on first use. */
const SERVICES: Record<string, (context: ServiceContext) => Promise<Service>> = {
  engine: openEngine,
  online: openOnline,
};

export interface Services {
  call(request: { service: string; message: string }): void;
  /** Closes one service, or with an empty name all of them. */
  hangUp(service: string): void;
}

export function openServices(page: Page, send: Send, signal: AbortSignal): Services {
  const open = new Map<string, { context: ServiceContext; service: Promise<Service> }>();

  function hangUp(name: string): void {
    for (const [own, { service }] of open) {
      if (name && own !== name) continue;
      open.delete(own);
      service.then((opened) => opened.close()).catch(() => {});
    }
  }

  function start(name: string): void {
    const isOpen = (): boolean => open.get(name)?.context === context;
    const context: ServiceContext = {
      page,
      reply: (message) => void (isOpen() && send({ type: "reply", service: name, message })),
      fail(cause: unknown): void {
        if (!isOpen()) return;
        // The next call starts it afresh.
        hangUp(name);
        send({ type: "reply", service: name, failure: cause instanceof Error ? cause.message : String(cause) });
      },
    };
    open.set(name, { context, service: SERVICES[name]?.(context) ?? Promise.reject(new Error(`no service ${name}`)) });
  }

  signal.addEventListener("abort", () => hangUp(""));
  return {
    hangUp,
    call({ service: name, message }): void {
      if (!open.has(name)) start(name);
      const entry = open.get(name);
      entry?.service.then((service) => open.get(name) === entry && service.send(message)).catch(entry.context.fail);
    },
  };
}
