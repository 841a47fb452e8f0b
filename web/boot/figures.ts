// Fetches what figures and pictures need, when one is first asked for.

import { parameter } from "../parameter.ts";
import { ALL_FIGURES, EXPLORABLES } from "../programs.ts";
import { ATTACHMENT_PARAMETERS, POSITION_PARAMETERS } from "../protocol.ts";
import { compileShared, hasOwnWasm } from "./compile.ts";
import { type Explained, failedDownload } from "./failure.ts";
import type { Figure, FigureParts, FigureTools, Page, PictureOrder, Source } from "./page.ts";
import type { Words } from "./words.ts";

export interface Figures {
  /** Shows the figure of the page's address, if it has one. */
  show(play: () => void): Promise<Figure | undefined>;
  /** The link that opens a link, a record or a file, if the text is one of those. */
  read(text: string): Promise<string | undefined>;
  /** The page's address, with the game that the element has put in its fragment. */
  resolve(): Promise<string>;
  picture(order: PictureOrder): Promise<Blob>;
}

/** Judged without any wasm, so that a plain poster fetches none. */
export function mayHoldFigure(link: string): boolean {
  const everywhere = link.replace("#", "&");
  return ["r", "explain", "text", "file", "missing", ...POSITION_PARAMETERS].some((name) =>
    parameter(everywhere, name),
  );
}

export function openFigures(page: Page, source: Source, words: Words): Figures {
  async function fetchParts(game = "", link = ""): Promise<[FigureTools, FigureParts]> {
    const explains = parameter(link, "explain");
    // A game's explorables alone can read no file.
    const needsReader = explains && ATTACHMENT_PARAMETERS.some((name) => parameter(link, name));
    const alone = hasOwnWasm(source, game) && !needsReader ? game : "";
    const name = alone ? `${explains ? EXPLORABLES : ALL_FIGURES}-${game}` : ALL_FIGURES;
    const [tools, module] = await Promise.all([
      source.figureTools(),
      compileShared(source, name),
      words.fetchFor(alone),
      explains && words.fetchFor(EXPLORABLES),
    ]);
    return [tools, { module, translate: page.translate, files: [] }];
  }

  /** A figure that turns out to need a file of the site is tried again with that. */
  async function draw<Result>(
    game: string,
    link: string,
    use: (tools: FigureTools, parts: FigureParts) => Result,
  ): Promise<Result> {
    const [tools, parts] = await fetchParts(game, link);
    for (;;) {
      try {
        return await use(tools, parts);
      } catch (cause) {
        const path = (cause as { wanted?: string } | undefined)?.wanted;
        if (path === undefined || parts.files.some((file) => file.path === path)) throw cause;
        // A file that the player has dropped on the page is not the site's.
        const base64 = path.includes("/tried.") && page.storage.get("tried:file");
        parts.files.push(base64 ? { path, base64 } : await tools.fetchFile(path, page));
      }
    }
  }

  async function gif(tools: FigureTools, { module, files }: FigureParts, order: PictureOrder): Promise<Blob> {
    // A page with no origin of its own cannot pass a compiled module to its Worker.
    const needsBytes = STANDALONE || origin === "null";
    const wasm = needsBytes ? await (await source.asset(`${ALL_FIGURES}.wasm`)).arrayBuffer() : module;
    return tools.gif(
      { workerUrl: await source.workerUrl("gif-worker.js"), wasm, strings: words.strings(), files },
      order,
    );
  }

  return {
    show: (play) => draw(parameter(page.link, "game"), page.link, (tools, parts) => tools.show(page, parts, play)),
    async read(text: string): Promise<string | undefined> {
      const [tools, parts] = await fetchParts();
      return tools.read(parts, text, []);
    },
    async resolve(): Promise<string> {
      const [query, fragment] = page.link.split("#");
      const { text: plain, base64, file, missing, ...others } = Object.fromEntries(new URLSearchParams(fragment));
      const retry = (): void => page.post({ wantsFile: true });
      if (missing) throw { text: failedDownload(missing), retry } satisfies Explained;
      const game = parameter(page.link, "game");
      // A refusal needs the game's words, which come with its parts.
      const text = base64 === undefined ? plain : await (await fetchParts(game))[0].textOfBase64(base64, page);
      if (text === undefined) return page.link;
      const parameters = [...new URLSearchParams(query), ...Object.entries(others)];
      const link = await draw(game, "", (tools, parts) => tools.read(parts, text, parameters));
      if (!link && file) throw { text: ["figure.no_game", file], isFinal: true } satisfies Explained;
      // Content that holds no game is a fallback.
      return link ?? `${query}#${new URLSearchParams(others)}`;
    },
    picture: async (order) =>
      await draw("", order.link, (tools, parts) =>
        order.format === "gif" ? gif(tools, parts, order) : tools.picture(parts, order),
      ),
  };
}
