// Every component needs these things from the page that is running.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Page } from "../boot/page.ts";
import type { Send } from "../host/send.ts";
import type { Command, Control, Text, Widget } from "../protocol.ts";

export interface Surroundings {
  t(text: Text): string;
  send: Send;
  notify(text: Text): void;
  page: Pick<Page, "posters" | "picture" | "asset" | "workerUrl" | "fetchAllWords">;
}

/** A `ControlOf` is a control whose widget is of one kind. */
export type ControlOf<Kind extends Widget["type"]> = Control & { widget: Extract<Widget, { type: Kind }> };

export const SurroundingsContext = createContext<Surroundings>(undefined as never);

export const useSurroundings = (): Surroundings => useContext(SurroundingsContext);

/** Gives the function that sends a control's command with a value. */
export function useCommand(command: Command | undefined): (value: string) => void {
  const { send } = useSurroundings();
  return (value) => command && send({ command: { command, value } });
}
