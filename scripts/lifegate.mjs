#!/usr/bin/env node
// The `lifegate` command: serves the built playground to this computer.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";
import { serveRuntimes } from "./runtimes.mjs";

const HOST = "127.0.0.1";
const DEFAULT_PORT = 8080;
const USAGE = `Usage: lifegate [--port NUMBER]\nServes the Lifegate playground on ${HOST}.`;

function stop(message) {
  console.error(message);
  process.exit(1);
}

function readOptions() {
  try {
    const options = { port: { type: "string", short: "p" }, help: { type: "boolean", short: "h" } };
    return parseArgs({ options }).values;
  } catch (error) {
    stop(`${error.message}\n${USAGE}`);
  }
}

const { port, help } = readOptions();
if (help) {
  console.log(USAGE);
  process.exit(0);
}
if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 65536)) {
  stop(`--port must be a number from 0 to 65535, not "${port}".`);
}

const site = fileURLToPath(new URL("../dist/site", import.meta.url));
const [files, runtimes] = [sirv(site, { dev: true }), serveRuntimes()];
const server = createServer((request, response) => {
  const missing = () => response.writeHead(404).end();
  // A page that is being written on another port may embed the checker.
  if (request.url.startsWith("/runtimes/")) response.setHeader("access-control-allow-origin", "*");
  // The npm package leaves the checker's runtimes out of the site.
  files(request, response, () => runtimes(request, response, missing));
});
let trying = Number(port ?? DEFAULT_PORT);
server.on("error", (error) => {
  if (error.code !== "EADDRINUSE") stop(error.message);
  if (port !== undefined) stop(`Port ${port} is in use. Choose another with --port.`);
  server.listen(++trying, HOST);
});
server.on("listening", () => console.log(`Lifegate: http://${HOST}:${server.address().port}/`));
server.listen(trying, HOST);
