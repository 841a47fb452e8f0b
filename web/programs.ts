// Names that the build and the host share.

/** The page with every game, the menu and its tools. */
export const ALL_GAMES = "arcade";
/** The figure with every game, which also writes pictures. */
export const ALL_FIGURES = "figure";
/** With a game's name after it, this is the wasm of that game's explorables. Alone it names their words. */
export const EXPLORABLES = "explorables";
/** The reader of files that are no plain text. */
export const READER = "reader";

/** A path that starts so names a game's own data, which is an asset of the build and no file of the site's owner. */
export const DATA = "data/";
