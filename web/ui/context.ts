// What every component needs from the page that is running.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Send, Text } from "../protocol.ts";

export interface Surroundings {
  t(text: Text): string;
  send: Send;
  notify(text: Text): void;
  posters: Record<string, string>;
}

export const SurroundingsContext = createContext<Surroundings>(undefined as never);

export const useSurroundings = (): Surroundings => useContext(SurroundingsContext);
