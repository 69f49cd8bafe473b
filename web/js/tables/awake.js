/** @import { Seat } from "./seat.js" */
import { watch } from "../ui/dom.js";

/** A phone that was left at a table is allowed to sleep in the end. */
const FORGOTTEN_MS = 30 * 60_000;

/** Keep the screen on at a table, where the browser allows it. @param {Seat} seat @param {AbortSignal} signal */
export function stayAwake(seat, signal) {
  if (!navigator.wakeLock) return;
  /** @type {WakeLockSentinel | null} The browser releases it whenever the tab is hidden. */
  let lock = null;
  let asking = false;
  const wanted = () => !signal.aborted && !document.hidden && !seat.lost && seat.quiet < FORGOTTEN_MS;

  async function update() {
    if (wanted() && !asking && (!lock || lock.released)) {
      asking = true;
      // A phone that is saving its battery refuses, and so does Safari except just after a tap or a key.
      lock = await navigator.wakeLock.request("screen").catch(() => null);
      asking = false;
    }
    if (!wanted()) lock?.release();
  }
  update();
  watch(seat.watchers, update, signal);
  for (const type of ["visibilitychange", "touchend", "click", "keydown"])
    document.addEventListener(type, update, { signal, capture: true });
  signal.addEventListener("abort", update);
}
