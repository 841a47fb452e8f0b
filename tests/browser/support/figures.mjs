// Things to show as figures.

export const SGF =
  "(;B[hh]C[<b>One</b> & only.];W[ig];B[gg]TR[hh]LB[ii:A]C[The longest comment of them all, which takes a second line.];W[ii])";
export const STUDY = `?game=gomoku&mode=review#sgf=${encodeURIComponent(SGF)}`;
/** This fumen has three pages. */
export const FUMEN = "v115@vhCRQJUmBKpB";
/** This run lasts more than 15 seconds. */
export const RUN = "ATAGcnVubmVyAQEEbW9kZQdjbGFzc2ljB5EJGXZLaLeMav7w-gHwMvCDAvDnAfBB8GTVc7tY";
/** Two variations leave the main line of this study, and a third leaves the first. */
export const TREE =
  "(;B[hh](;W[ig](;B[gg];W[ii])(;B[jf]))(;W[hg]BM[1]C[Too close.](;B[ih];W[gh])(;B[cc]C[Far away.])))";

export const fence = (info, text) => ["```", info, "\n", text, "\n```\n"].join("");
