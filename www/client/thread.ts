// One run of the engine: in a worker or, where none may run, on the page's thread.
import { transfer, wrap, type Remote } from "comlink";
import host from "virtual:host";
import wasm from "virtual:wasm";
import { compileOnce } from "../lib/packed.js";
import { checkBrowser } from "./browser.js";
import type { FrameRequest } from "../worker/frame.js";
import type { Host, Outcome } from "../worker/host.js";
import type { Session } from "../worker/session.js";

export class Thread {
  #worker: Worker | undefined;
  /** Wrapped, since a promise would take a remote object for another promise. */
  readonly #started: Promise<{ remote: Remote<Host> }>;

  constructor(onCrash: () => void) {
    this.#started = this.#start(onCrash);
    // Each call tells of a failure to start, and there may be no call.
    this.#started.catch(() => {});
  }

  async #start(onCrash: () => void): Promise<{ remote: Remote<Host> }> {
    checkBrowser();
    try {
      return await this.#startInWorker(onCrash);
    } catch {
      this.stop();
      return startOnThisThread();
    }
  }

  /** A worker that the page's policy forbids may throw, or only fire `error`. */
  async #startInWorker(onCrash: () => void): Promise<{ remote: Remote<Host> }> {
    const script = new Blob([`(${host})()`], { type: "text/javascript" });
    const worker = (this.#worker = new Worker(URL.createObjectURL(script)));
    const remote = wrap<Host>(worker);
    const refused = new Promise<never>((_, reject) => {
      worker.onerror = worker.onmessageerror = (event: Event) => {
        event.preventDefault();
        reject(event);
      };
    });
    const compiling = compileOnce(wasm, (packed) =>
      Promise.race([refused, remote.compile(packed)]),
    );
    await Promise.race([refused, compiling.then((module) => remote.start(module))]);
    worker.onerror = (event) => {
      event.preventDefault();
      onCrash();
    };
    return { remote };
  }

  async call(id: number, method: keyof Session, args: unknown[]): Promise<Outcome> {
    const { remote } = await this.#started;
    const spare = method === "frame" && (args[0] as FrameRequest).spare;
    return remote.call(id, method, transfer(args, spare ? [spare] : []));
  }

  stop(): void {
    this.#worker?.terminate();
  }
}

/** Calls still go through a message channel, so that events get their turn between slices. */
async function startOnThisThread(): Promise<{ remote: Remote<Host> }> {
  const { port1, port2 } = new MessageChannel();
  host(port1);
  const remote = wrap<Host>(port2);
  await remote.start(await compileOnce(wasm, (packed) => remote.compile(packed)));
  return { remote };
}
