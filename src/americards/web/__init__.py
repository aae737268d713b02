"""The room over HTTP: routes, the socket, pages and the browser code."""
