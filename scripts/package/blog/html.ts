// Text as HTML that stays text, in a page and in any template that the page passes through afterwards.

const entity = (character: string): string => `&#${character.charCodeAt(0)};`;

/** Vue, Nunjucks and Liquid read `{{`, `{%` and `{#`. Markdown ends a block of HTML at a blank line. */
export const inert = (markup: string): string => markup.replace(/\{(?=[{%#])|[\r\n]/g, entity);

/** Escapes the content of an element, or the value of an attribute in single quotes. */
export const escapeHtml = (text: string): string => inert(text.replace(/[&<>']/g, entity));

/** Gives the attributes that have a value. */
export const attributes = (values: Record<string, string | number | undefined>): string =>
  Object.entries(values)
    .flatMap(([name, value]) => (value === undefined ? [] : ` ${name}='${escapeHtml(`${value}`)}'`))
    .join("");
