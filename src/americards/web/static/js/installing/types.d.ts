// TypeScript's library for workers cannot be used beside the one for pages.

/** A whole page, which the room puts in front of worker.js. */
declare const OUT_OF_REACH: string;

interface WorkerScope {
  skipWaiting(): Promise<void>;
  oninstall(event: {
    waitUntil(work: Promise<unknown>): void;
    addRoutes?(routes: object[]): Promise<void>;
  }): void;
  onfetch(event: { request: Request; respondWith(page: Promise<Response>): void }): void;
}

/** Chromium's offer to install the app. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}
