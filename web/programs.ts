// The names of the wasms that do not belong to one game.

/** The page with every game, the menu and its tools. */
export const ALL_GAMES = "arcade";
/** The figure with every game, which also writes pictures. */
export const ALL_FIGURES = "figure";
/** The reader of files that are no plain text. */
export const READER = "reader";
