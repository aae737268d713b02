// The socket that brings views, and brings itself back when it drops.

import { byId } from "../lib/dom.js";

const REFUSED = 4404;

/** @param {string} id @param {(view: View<any>) => void} onView */
export function connect(id, onView, attempt = 0) {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${id}/socket`);
  socket.onmessage = ({ data }) => {
    attempt = 0;
    byId("offline").hidden = true;
    onView(JSON.parse(data));
  };
  socket.onclose = ({ code }) => {
    if (code === REFUSED) return location.reload(); // the page says why
    byId("offline").hidden = attempt === 0;
    setTimeout(() => connect(id, onView, attempt + 1), Math.min(250 * 2 ** attempt, 3000));
  };
}
