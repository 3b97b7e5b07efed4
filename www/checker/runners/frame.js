// Runs in the sandboxed frame. It starts the worker and hands it the page's port; the reader's
// code never runs here, where it could navigate or hang the page.
addEventListener(
  "message",
  ({ data: source, ports }) => {
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    new Worker(url).postMessage(null, ports);
  },
  { once: true },
);
