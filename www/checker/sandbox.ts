// A worker that runs the reader's code, inside a frame from which it can reach nothing.
import type { Attempt } from "./runner.js";
import type { Runnable } from "./languages.js";
import { bareRun, PRINT_SHOWN, type RunOptions } from "./run.js";
import frameScript from "./runners/frame.js?raw";
import type { Job } from "./runners/service.js";
import type { Files, Reply, Request } from "./runners/worker.js";

// The sandbox attribute gives the frame an origin of its own, with no storage and no way into the
// page. This policy, which its worker inherits, leaves it nothing that it may fetch.
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

// Steps decide what is slow. These clocks are for what steps cannot see, such as a regular
// expression that never ends, and are far beyond what a slow phone needs.
const FRAME_SECONDS = 20;
const START_SECONDS = 300;
const COMPILE_SECONDS = 120;
/** A run that is watched may first have to be compiled again. */
const runSeconds = ({ limit, watch }: RunOptions) =>
  Math.max(Math.round(limit / 60_000), 15) + (watch ? COMPILE_SECONDS : 0);

export class Sandbox {
  private readonly frame = document.createElement("iframe");
  private readonly port: MessagePort;
  private interrupt?: () => void;

  constructor(workerScript: string) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    Object.assign(this.frame, {
      hidden: true,
      sandbox: "allow-scripts",
      srcdoc: `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${frameScript}</script>`,
      onload: () => {
        this.frame.contentWindow?.postMessage(workerScript, "*", [port2]);
        // A frame that a page has moved loads again, without its worker.
        this.frame.onload = () => this.stop();
      },
    });
    // Sites that change pages without a reload replace `<body>`, which would end the worker.
    document.documentElement.append(this.frame);
  }

  /** Whether it can take a job. Once it has been stopped or removed, it never can again. */
  get alive(): boolean {
    return this.frame.isConnected;
  }

  async start(language: Runnable, files: Files): Promise<void> {
    if (!(await this.reply(FRAME_SECONDS))) {
      throw new Error("This page or browser would not start the sandbox that your code runs in.");
    }
    this.post({ language, files });
    const reply = await this.reply(START_SECONDS);
    if (reply?.type === "ready") return;
    this.stop();
    throw new Error(`The runtime did not start. ${reply?.type === "failed" ? reply.message : ""}`);
  }

  /**
   * One job at a time. `onStarted` is called when compiling is over. If the worker has to be ended,
   * the runs that it had finished are lost, and only the one that it was at is given.
   */
  async run(job: Job, onStarted: () => void): Promise<Attempt[]> {
    const { tasks } = job;
    let printed = "";
    const print = (text: string) => (printed = (printed + text).slice(0, PRINT_SHOWN + 1));
    this.post(job);
    let reply = await this.reply(COMPILE_SECONDS);
    const early = reply?.type !== "started";
    if (!early) onStarted();
    let [task] = tasks;
    while (reply?.type === "started") {
      [task, printed] = [tasks[reply.task], ""];
      reply = await this.reply(runSeconds(task.options), print);
    }

    if (reply?.type === "done") {
      const attempts: Attempt[] = reply.runs.map((run, at) => ({ ...run, input: tasks[at].input }));
      if (reply.broken) {
        attempts.at(-1)!.killed = true;
        this.stop();
      }
      return attempts;
    }
    this.stop();
    const late = early
      ? `Compiling took over ${COMPILE_SECONDS} seconds.`
      : `Stopped after ${runSeconds(task.options)} seconds, though its steps had not run out.`;
    const message = reply?.type === "failed" ? reply.message : late;
    const kind = reply || early ? "error" : "slow";
    const { input } = task;
    return [{ ...bareRun(input, { kind, message, early }), input, printed, killed: true }];
  }

  /** Removing the frame ends its worker, even in the middle of an endless loop. */
  stop(): void {
    this.port.close();
    this.frame.remove();
    this.interrupt?.();
  }

  private post(request: Request): void {
    this.port.postMessage(request);
  }

  /** The next reply that is not printing, or nothing if time runs out or the sandbox is stopped. */
  private reply(seconds: number, print?: (text: string) => void): Promise<Reply | undefined> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.stop(), seconds * 1000);
      const finish = (reply?: Reply) => {
        clearTimeout(timer);
        resolve(reply);
      };
      this.interrupt = finish;
      this.port.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (data.type === "print") print?.(data.text);
        else finish(data);
      };
      if (!this.alive) finish();
    });
  }
}
