// This file handles taps that a browser would make no click of.

/** Chromium spends the tap after a flick on stopping a fling, even where `touch-action` let nothing scroll. */
function stopFlings(root: HTMLElement, signal: AbortSignal): void {
  const onMove = (event: TouchEvent): void => {
    const isKept = event.target instanceof Element && event.target.closest("[data-keeps-swipes] :is(.stage, .pads)");
    if (isKept && event.cancelable) event.preventDefault();
  };
  root.addEventListener("touchmove", onMove, { signal, passive: false });
}

/** There is no click while another finger is down, as when one thumb holds a touch button. */
function clickBySecondFinger(root: HTMLElement, signal: AbortSignal): void {
  let hadCompany = false;
  root.addEventListener("touchstart", ({ touches }) => (hadCompany = touches.length > 1), { signal, passive: true });
  const onEnd = (event: TouchEvent): void => {
    if (!hadCompany) return;
    for (const { target, clientX, clientY } of event.changedTouches) {
      // The touch buttons follow each finger themselves.
      const button = target instanceof Element ? target.closest<HTMLElement>("button:not(.pad *)") : null;
      if (!button?.contains(document.elementFromPoint(clientX, clientY))) continue;
      if (event.cancelable) event.preventDefault();
      button.click();
    }
  };
  root.addEventListener("touchend", onEnd, { signal });
}

export function keepTaps(root: HTMLElement, signal: AbortSignal): void {
  stopFlings(root, signal);
  clickBySecondFinger(root, signal);
}
