// Serves the built playground to this computer.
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

/** The port that the command line asks for, if any. */
export function readPort() {
  const { port, help } = readOptions();
  if (help) {
    console.log(USAGE);
    process.exit(0);
  }
  if (port === undefined) return undefined;
  if (!(/^\d+$/.test(port) && Number(port) < 65536)) {
    stop(`--port must be a number from 0 to 65535, not "${port}".`);
  }
  return Number(port);
}

/** Requests for the checker's runtimes wait for the promise `building`, if there is one. */
export function serve(port, building) {
  const site = fileURLToPath(new URL("../dist/site", import.meta.url));
  const [files, runtimes] = [sirv(site, { dev: true }), serveRuntimes()];
  const server = createServer(async (request, response) => {
    const missing = () => response.writeHead(404).end();
    if (request.url.startsWith("/runtimes/")) {
      // A page that is being written on another port may embed the checker.
      response.setHeader("access-control-allow-origin", "*");
      await building;
    }
    // The npm package leaves the checker's runtimes out of the site.
    files(request, response, () => runtimes(request, response, missing));
  });
  let trying = port ?? DEFAULT_PORT;
  server.on("error", (error) => {
    if (error.code !== "EADDRINUSE") stop(error.message);
    if (port !== undefined) stop(`Port ${port} is in use. Choose another with --port.`);
    server.listen(++trying, HOST);
  });
  server.on("listening", () => console.log(`Lifegate: http://${HOST}:${server.address().port}/`));
  server.listen(trying, HOST);
}
