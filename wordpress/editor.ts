// The block in WordPress's editor: the figure as readers get it, with three fields while it is selected.

/** `text` and `caption` are HTML. `block.php` says why. */
type Attributes = Record<"game" | "text" | "caption", string>;

interface Editing {
  attributes: Attributes;
  isSelected: boolean;
  setAttributes(changes: Partial<Attributes>): void;
}

/** The preview waits for a pause in the typing. */
const PAUSE_MS = 500;
const FIELDS_STYLE = {
  display: "grid",
  gap: 12,
  marginBottom: 12,
  padding: 16,
  background: "#fff",
  color: "#1e1e1e",
  font: "13px system-ui",
};

const { words, script } = pocketArcade;
const { createElement, useEffect, useRef } = wp.element;
const { SelectControl, TextareaControl, TextControl } = wp.components;

const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
const decoded = (html: string): string => html.replaceAll("&gt;", ">").replaceAll("&lt;", "<").replaceAll("&amp;", "&");

function showPreview(room: HTMLElement, { game, text, caption }: Attributes): void {
  // The post may be in an iframe of the editor, which needs the script itself.
  const post = room.ownerDocument;
  if (![...post.scripts].some(({ src }) => src === script)) {
    post.head.append(Object.assign(post.createElement("script"), { src: script }));
  }
  const element = post.createElement("pocket-arcade");
  element.setAttribute("game", game);
  if (caption) element.setAttribute("caption", decoded(caption));
  element.dataset.fence = "";
  element.append(Object.assign(post.createElement("pre"), { textContent: decoded(text) }));
  room.replaceChildren(element);
}

function Edit({ attributes, isSelected, setAttributes }: Editing): object {
  const room = useRef<HTMLElement>(null);
  useEffect(() => {
    const timer = setTimeout(() => room.current && showPreview(room.current, attributes), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [attributes]);
  const field = (name: keyof Attributes): object => ({
    label: words[name],
    value: decoded(attributes[name]),
    onChange: (value: string) => setAttributes({ [name]: escaped(value) }),
  });
  const options = Object.entries(words.games).map(([value, label]) => ({ value, label }));
  const fields = createElement(
    "div",
    { style: FIELDS_STYLE },
    createElement(SelectControl, { ...field("game"), options }),
    createElement(TextareaControl, { ...field("text"), help: words.text_help, spellCheck: false }),
    createElement(TextControl, field("caption")),
  );
  // An iframe would keep the click that selects the block.
  const preview = createElement("div", { ref: room, style: { pointerEvents: isSelected ? "auto" : "none" } });
  return createElement("div", wp.blockEditor.useBlockProps(), isSelected && fields, preview);
}

wp.blocks.registerBlockType("pocket-arcade/figure", {
  title: words.title,
  description: words.description,
  keywords: ["arcade", ...Object.values(words.games)],
  category: "embed",
  icon: "games",
  supports: { html: false, customClassName: false },
  edit: Edit,
  save: () => null,
});

export type {};
