// What the command says to whoever runs it.

/** The command exits with 2 for such a fault, and with 1 for any other. */
export class WrongUsage extends Error {}

/** A file's name or a server's answer may hold characters that command a terminal, or turn its text round. */
const COMMANDS = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

export const say = (words: string): void => console.log(words.replace(COMMANDS, "\ufffd"));

/** Writes to standard error, since standard output may be a picture. */
export const note = (words: string): void => console.error(words.replace(COMMANDS, "\ufffd"));
