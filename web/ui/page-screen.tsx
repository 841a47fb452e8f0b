// These screens have no game: the menu, Today, the leaderboard, and a refused address.

import type { JSX } from "preact";
import type { PageUi, ScreenUi } from "../protocol.ts";
import { useSurroundings } from "./context.ts";
import { Controls } from "./controls.tsx";
import { Logo } from "./logo.tsx";

export function PageScreen({ kind, page }: { kind: ScreenUi["type"]; page: PageUi }): JSX.Element {
  const { t } = useSurroundings();
  return (
    <main class={`page ${kind}`}>
      <header>
        <h1 tabIndex={-1}>{kind === "menu" ? <Logo name={t(page.title)} /> : t(page.title)}</h1>
        <p role={kind === "error" ? "alert" : undefined}>{t(page.status)}</p>
      </header>
      {page.lead.length > 0 && <Controls class="lead" controls={page.lead} />}
      {page.body.length > 0 && <Controls class="body" controls={page.body} />}
      {page.tiles.length > 0 && <Controls class="tiles" controls={page.tiles} />}
      <Controls class="row" controls={page.tools} />
    </main>
  );
}
