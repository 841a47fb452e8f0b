// An explorable that a site's build has drawn. When it is first touched, an unseen iframe fetches its wasm and lends it,
// so that the article's own Content-Security-Policy need allow none.

import type { Lent } from "../figure/view.ts";
import type { Exploration, Moment } from "../protocol.ts";
import type { Explorer } from "../viewer/exploring.ts";
import type { StepsInArticle } from "./drawn-steps.ts";
import type { ArcadeState } from "./types.ts";

/** `borrow` gives the window of such an iframe, once that shows the figure. */
export function wakeable(
  drawn: StepsInArticle,
  exploration: Exploration,
  borrow: () => Promise<Window>,
): StepsInArticle {
  let lent: Lent | undefined;
  let waking: Promise<void> | undefined;
  let moment: Moment | undefined;
  let at = drawn.start.at;

  async function fetchWasm(): Promise<void> {
    try {
      lent = ((await borrow()) as Window & { explorable: Lent }).explorable;
      moment = lent.go({ variation: 0, at }).moment;
    } finally {
      waking = undefined;
    }
  }

  const explorer: Explorer = {
    exploration,
    wake() {
      if (!lent) waking ??= fetchWasm();
      return waking;
    },
    poke: (poke) => lent?.poke(poke),
  };
  return {
    ...drawn,
    explorer,
    show(place, diagram) {
      ({ at } = place);
      const svg = diagram.querySelector("svg");
      if (!lent || !svg) return drawn.show(place, diagram);
      const shown = lent.go(place);
      ({ moment } = shown);
      svg.replaceChildren(...lent.draw());
      return shown.words;
    },
    state: () => (moment?.state as ArcadeState | undefined) ?? drawn.state(),
    link: () => moment?.link,
  };
}
