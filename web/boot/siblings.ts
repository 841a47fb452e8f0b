// The figures of one article share one download of their wasm, which spares half a megabyte for each.

type Compiling = Promise<WebAssembly.Module>;

interface Sharing {
  /** Modules go by the file's hashed name, so that two releases on one site never mix. */
  pocketArcadeModules?: Map<string, Compiling>;
}

/** Those of elements lie in shadow trees, and can be found only in a page of this site. */
function frames(): unknown[] {
  const elements = frameElement?.ownerDocument.querySelectorAll("pocket-arcade") ?? [];
  return [
    ...Array.from({ length: parent.length }, (_, index) => parent[index]),
    ...Array.from(elements, (element) => element.shadowRoot?.querySelector("iframe")?.contentWindow),
  ];
}

function offeredBy(frame: unknown, file: string): Compiling | undefined {
  try {
    return (frame as Sharing | undefined)?.pocketArcadeModules?.get(file);
  } catch {
    // It is another site's iframe.
    return undefined;
  }
}

/** Takes a module from another iframe of the page. If none has it, or that one fails or goes, this one compiles it. */
export async function shared(file: string, compile: () => Compiling): Compiling {
  const offers = frames().map((frame) => offeredBy(frame, file));
  const offer = offers.find(Boolean);
  const module = offer && (await offer.catch(() => undefined));
  if (module) return module;
  const compiling: Compiling = new Promise((resolve, reject) => {
    compile().then(resolve, reject);
    addEventListener("pagehide", reject, { once: true });
  });
  const self = window as Sharing;
  self.pocketArcadeModules ??= new Map();
  self.pocketArcadeModules.set(file, compiling);
  return compiling;
}
