// The bundle that is fetched for a figure, a picture or a text to load.

import "../styles/figure.css";
import type { FigureTools } from "../boot/page.ts";
import { fetchSiteFile } from "../site-files.ts";
import { FigureService } from "./service.ts";
import { showFigure } from "./view.ts";

const isDark = (): boolean => document.documentElement.dataset.theme === "dark";

export const tools: FigureTools = {
  show(page, { module, translate, files }, play) {
    const service = new FigureService(module, translate, files);
    const opened = service.open(page.link);
    return opened && showFigure(page, service, opened, play);
  },
  read: ({ module, translate }, text, parameters) => new FigureService(module, translate).read(text, parameters),
  textOfBase64: async (base64, page) => (await import("./rare-file.ts")).textOfBase64(base64, page),
  async picture({ module, translate, files }, order) {
    const { makePicture } = await import("./pictures.ts");
    return makePicture(new FigureService(module, translate, files), order, isDark());
  },
  gif: async (parts, order) => (await import("./gif.ts")).makeGif(parts, order, isDark()),
  fetchFile: fetchSiteFile,
};
