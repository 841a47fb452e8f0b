import type { Text } from "./protocol.ts";

export type Strings = Record<string, string>;

/** Gives a text in the words of a language file. */
export function translate(text: Text, strings: Strings): string {
  if (typeof text === "string") return text;
  const [key, ...values] = text;
  return (strings[key] ?? key).replace(/\{(\d)\}/g, (_, index: string) => translate(values[+index] ?? "", strings));
}
