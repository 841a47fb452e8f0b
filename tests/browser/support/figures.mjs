// Things to show as figures.

export const SGF =
  "(;B[hh]C[<b>One</b> & only.];W[ig];B[gg]TR[hh]LB[ii:A]C[The longest comment of them all, which takes a second line.];W[ii])";
export const STUDY = `?game=gomoku&mode=review#sgf=${encodeURIComponent(SGF)}`;
/** This fumen has three pages. */
export const FUMEN = "v115@vhCRQJUmBKpB";
/** This run lasts more than 15 seconds. */
export const RUN = "ATAGcnVubmVyAQEEbW9kZQdjbGFzc2ljB5EJGXZLaLeMav7w-gHwMvCDAvDnAfBB8GTVc7tY";
