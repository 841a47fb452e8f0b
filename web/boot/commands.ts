// The commands of the embedding page, from its message to our answer.

import { dataUrl } from "../blobs.ts";
import type { Answer, PageCommand, PictureFormat } from "../protocol.ts";
import { describe } from "./failure.ts";
import type { Figures } from "./figures.ts";
import type { Page } from "./page.ts";

export const TYPE = "pocket-arcade";
const FORMATS: PictureFormat[] = ["svg", "png", "gif"];

type Fields = Record<string, unknown>;
/** `release` lets the next command begin before this one is answered. */
type Handler = (fields: Fields, release: () => void) => Promise<Fields>;

/** Accepts a number or a word. Anything else is named by its type, which no command accepts. */
const textOf = (value: unknown = ""): string => (/^(string|number)$/.test(typeof value) ? `${value}` : typeof value);

/** `carryOut` gives a command to whatever shows now: the poster, a figure or the game. */
export function listenForCommands(
  page: Page,
  figures: Figures,
  carryOut: (command: PageCommand) => Promise<Answer>,
): void {
  async function ask(command: PageCommand): Promise<unknown> {
    const { type, value } = await carryOut(command);
    if (type === "error") throw { text: value };
    return value;
  }
  const state = async (command: PageCommand): Promise<Fields> => ({ state: await ask(command) });

  async function picture({ format = "svg" }: Fields, release: () => void): Promise<Fields> {
    const known = FORMATS.find((name) => name === textOf(format).toLowerCase());
    if (!known) throw { text: ["boot.format", textOf(format).slice(0, 40)] };
    const [link, shown] = [String(await ask("link")), await state("state")];
    // What it shows is settled now, and a pause must not wait for the seconds that a GIF takes.
    release();
    return { picture: await dataUrl(await figures.picture({ link, format: known })), ...shown };
  }

  async function load({ text }: Fields): Promise<Fields> {
    const link = await figures.read(textOf(text));
    if (!link) throw { text: ["figure.nothing"] };
    return state({ open: { link } });
  }

  const handlers: Record<string, Handler> = {
    start: () => state("start"),
    pause: () => state("pause"),
    resume: () => state("resume"),
    restart: () => state("restart"),
    state: () => state("state"),
    seek: ({ to }) => state({ seek: { to: textOf(to) } }),
    step: ({ by }) => state({ step: { by: textOf(by) } }),
    input: ({ input }) => state({ input: { input: textOf(input) } }),
    load,
    picture,
    focus: () => state("focus"),
  };

  async function answer(fields: Fields, release: () => void): Promise<Fields> {
    const name = textOf(fields.command);
    const handler = Object.hasOwn(handlers, name) ? handlers[name] : undefined;
    if (!handler) throw { text: ["boot.command", name.slice(0, 40), Object.keys(handlers).join(", ")] };
    return handler(fields, release);
  }

  // Commands are carried out in the order in which they came, whatever each has to fetch first.
  let queue = Promise.resolve();
  addEventListener("message", ({ source: sender, data }: MessageEvent) => {
    if (sender !== parent || data?.type !== TYPE || data.command === undefined) return;
    const takeTurn = (release: () => void): Promise<void> =>
      answer(data, release)
        .catch((cause) => ({ error: page.translate(describe(cause)) }))
        .then((fields) => page.post({ id: data.id, ...fields }))
        .finally(release);
    queue = queue.then(() => new Promise((release) => void takeTurn(release)));
  });
}
