// A page goes out of sight, and comes back.

/** A page that comes with its data may be out of date by then. @param {() => void} refresh */
export function onReturn(refresh) {
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  // Back may also load the page as the browser has cached it.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (visit?.type === "back_forward") refresh();
}

/** Keep the screen on. Browsers allow it only over HTTPS, and let go whenever the page is hidden. */
export function stayAwake(isWanted = () => true) {
  const ask = () => isWanted() && !document.hidden && navigator.wakeLock?.request().catch(() => {});
  document.addEventListener("visibilitychange", ask);
  ask();
}
