// The reader's language. The loader has a few strings of each, and the rest are fetched when they are needed.

import { parameter } from "../parameter.ts";
import type { Text } from "../protocol.ts";
import { type Strings, translate } from "../translate.ts";
import { once } from "./once.ts";
import type { Source } from "./page.ts";
import type { Storage } from "./storage.ts";

export interface Words {
  /** Follows the address, the player's preference and the browser, in that order. */
  choose(link: string, storage: Storage): void;
  /** Fetches one game's words in the chosen language, which is then in use. Without a game it fetches all words. */
  fetchFor(game?: string): Promise<void>;
  translate(text: Text): string;
  /** All that has been fetched of the language, for a Worker. */
  strings(): Strings;
}

export function openWords(source: Source): Words {
  let chosen = "en";
  /** The files that `strings` is made of, which are all of one language. */
  let fetched = { language: "", files: [] as string[] };
  let strings: Strings = {};

  const read = once(async (file): Promise<Strings> => (await source.asset(file)).json());

  function use(added: Strings): void {
    strings = added;
    document.documentElement.lang = added["boot.tag"] ?? "";
  }

  async function fetchFor(game = ""): Promise<void> {
    const language = chosen;
    const file = game ? `${game}.${language}.json` : `${language}.json`;
    if (fetched.files.includes(file)) return;
    const added = await read(file);
    if (language !== fetched.language) [fetched, strings] = [{ language, files: [] }, BOOT_STRINGS[language] ?? {}];
    fetched.files.push(file);
    use({ ...strings, ...added });
  }

  return {
    translate: (text) => translate(text, strings),
    strings: () => strings,
    choose(link: string, storage: Storage): void {
      const wishes = [parameter(link, "lang"), storage.get("preference:lang") ?? "", ...navigator.languages];
      const codes = wishes.flatMap((tag) => [tag.toLowerCase(), tag.toLowerCase().split(/[-_]/)[0] ?? ""]);
      chosen = codes.find((code) => Object.hasOwn(BOOT_STRINGS, code)) ?? "en";
      if (!fetched.language) use(BOOT_STRINGS[chosen] ?? {});
    },
    fetchFor,
  };
}
