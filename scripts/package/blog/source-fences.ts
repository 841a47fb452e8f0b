// This file finds the games' fenced blocks in Markdown that no generator has parsed yet.

import MarkdownIt from "markdown-it";
import { type Fence, gameOf } from "./fence.ts";

export interface SourceFence extends Fence {
  line: number;
  /** These are the block's lines as they were written. */
  lines: string[];
  /** This is what stands before the opening backticks: the marks of quotes and lists, and spaces. */
  prefix: string;
}

const LINE_END = /\r\n?|\n/;
/** Hexo takes a block right under a tag such as `<details>`, so only comments and verbatim elements hide one. */
const ORDINARY_TAG = /^([ \t>]*)<(?!!--|(?:pre|script|style|textarea)\b)/gim;
/** This is one of the characters that Unicode keeps for a program's own use. */
const MASK = "\uFDD2";

const parser = new MarkdownIt({ html: true }).disable("inline");

export function findFences(markdown: string): SourceFence[] {
  const lines = markdown.split(LINE_END);
  const masked = markdown.replace(/^\uFEFF/, "").replace(ORDINARY_TAG, `$1${MASK}`);
  return parser.parse(masked, {}).flatMap(({ type, info, content, markup, map }) => {
    if (type !== "fence" || !map || !gameOf(info)) return [];
    const [prefix = ""] = lines[map[0]]?.split(markup) ?? [];
    return { info, content: content.replaceAll(MASK, "<"), line: map[0] + 1, lines: lines.slice(...map), prefix };
  });
}

/** Gives the Markdown with other lines in the place of each block. */
export function replaceFences(markdown: string, replace: (fence: SourceFence) => string[]): string {
  const lines = markdown.split(LINE_END);
  const replacements = findFences(markdown).map((fence) => [fence, replace(fence)] as const);
  for (const [fence, others] of replacements.toReversed()) lines.splice(fence.line - 1, fence.lines.length, ...others);
  return replacements.length ? lines.join("\n") : markdown;
}
