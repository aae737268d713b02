// The service worker. It keeps no cache: every page comes from the room, or is OUT_OF_REACH.

const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));
const NO_ROOM = [502, 504]; // a proxy's answers; the room explains its own 503
const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; connect-src 'self'";

function outOfReach() {
  const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": POLICY };
  return new Response(OUT_OF_REACH, { status: 503, headers });
}

worker.oninstall = (event) => {
  worker.skipWaiting();
  // Where a browser can, files and calls go straight to the network and do not wait for this script.
  const direct = ["/static/*", "/api/*"].map((pathname) => ({
    condition: { urlPattern: { pathname } },
    source: "network",
  }));
  event.waitUntil(Promise.resolve(event.addRoutes?.(direct)).catch(() => {}));
};

worker.onfetch = (event) => {
  const { mode, method, url } = event.request;
  const isDownload = new URL(url).pathname.startsWith("/api/");
  if (mode !== "navigate" || method !== "GET" || isDownload) return;
  const checked = (/** @type {Response} */ page) =>
    NO_ROOM.includes(page.status) ? outOfReach() : page;
  event.respondWith(fetch(event.request).then(checked, outOfReach));
};
