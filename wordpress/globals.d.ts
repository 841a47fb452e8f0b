// What the editor's page gives `editor.ts`. WordPress's own types would bring hundreds of packages for these few.

/** `block.php` writes this. */
declare const pocketArcade: { script: string; words: typeof import("./words.json")["en"] };

declare const wp: {
  blocks: { registerBlockType(name: string, settings: object): void };
  blockEditor: { useBlockProps(): object };
  components: Record<"SelectControl" | "TextareaControl" | "TextControl", object>;
  element: {
    createElement(type: string | object, properties: object, ...children: unknown[]): object;
    useEffect(effect: () => () => void, inputs: unknown[]): void;
    useRef<Value>(initial: Value | null): { current: Value | null };
  };
};
