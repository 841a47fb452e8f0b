// Pointer events become the shell's four phases. A pointer that came down on an element stays with it until it ends.

import type { PointerPhase } from "../protocol.ts";

export type Handlers = Record<string, (event: PointerEvent) => void>;

export function pointerHandlers(report: (phase: PointerPhase, event: PointerEvent) => void): Handlers {
  return {
    onPointerDown(event): void {
      if (event.button !== 0) return;
      report("down", event);
      // The capture comes last, since it throws for a pointer that is already gone.
      if (event.isTrusted) (event.target as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove: (event) => report("move", event),
    onPointerUp: (event) => report("up", event),
    onPointerCancel: (event) => report("cancel", event),
    onPointerLeave: (event) => report("cancel", event),
    // A long press would open a menu under the thumb.
    onContextMenu: (event) => event.preventDefault(),
  };
}
