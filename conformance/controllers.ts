import { mkdirSync } from "node:fs";
import path from "node:path";
import type { KubeObject } from "./objects.ts";
import { Daemon, flagsOf, type Program } from "./programs.ts";

interface Controller {
  program: Program;
  args: string[];
  daemon: Daemon;
  metrics: string;
}

/** The Flux controllers of one case, by the name of their Deployment. */
export class Controllers {
  /** `NAME VERSION` of each program that ran. */
  readonly versions = new Set<string>();
  readonly #running = new Map<string, Controller>();
  readonly #folder: string;
  readonly #envOf: (program: string) => NodeJS.ProcessEnv;
  readonly #stopping: Promise<void>[] = [];
  readonly #port: number;
  /** A controller keeps its ports when it restarts, since an artifact's URL holds one. */
  readonly #names: string[] = [];

  /** Each controller takes two loopback ports, from `port` on. */
  constructor(folder: string, port: number, envOf: (program: string) => NodeJS.ProcessEnv) {
    this.#folder = folder;
    this.#port = port;
    this.#envOf = envOf;
  }

  /** Starts a controller, or restarts it if the program or its arguments differ. */
  run(name: string, program: Program, args: string[] = []): void {
    const old = this.#running.get(name);
    if (old?.program.file === program.file && String(old.args) === String(args)) return;
    this.stop(name);
    if (!this.#names.includes(name)) this.#names.push(name);
    const port = this.#port + 2 * this.#names.indexOf(name);
    const [metrics, storage] = [`127.0.0.1:${port}`, `127.0.0.1:${port + 1}`];
    const home = path.join(this.#folder, name);
    mkdirSync(path.join(home, "data"), { recursive: true });
    // By default every listener binds all interfaces. These flags come last, so they override a case's.
    const flags = {
      "log-level": "info",
      "metrics-addr": metrics,
      "health-addr": "0",
      "enable-leader-election": false,
      "requeue-dependency": "1s",
      "max-retry-delay": "3s",
      ...(program.name === "flux-operator" ? { "web-server-port": 0 } : { "events-addr": "" }),
      ...(program.name.startsWith("source-") && {
        "storage-path": path.join(home, "data"),
        "storage-addr": storage,
        "storage-adv-addr": storage,
      }),
    };
    const env = {
      ...this.#envOf(program.name),
      HOME: home,
      TMPDIR: home,
      // flux-operator exits unless it is in FIPS mode, and would send events to a Service's name.
      ...(program.name === "flux-operator" && { GODEBUG: "fips140=on", NOTIFICATIONS_DISABLED: "true" }),
    };
    const commandLine = [...args.filter((arg) => arg !== "--"), ...flagsOf(flags)];
    const daemon = new Daemon(program.file, commandLine, `${home}.log`, env);
    this.#running.set(name, { program, args, daemon, metrics });
    this.versions.add(`${program.name} ${program.version}`);
  }

  stop(name: string): void {
    const controller = this.#running.get(name);
    if (controller) this.#stopping.push(controller.daemon.stop());
    this.#running.delete(name);
  }

  async stopAll(): Promise<void> {
    for (const name of this.#running.keys()) this.stop(name);
    await Promise.all(this.#stopping);
  }

  state(name: string): "starting" | "working" | "stopped" {
    const daemon = this.#running.get(name)?.daemon;
    if (!daemon?.running) return "stopped";
    return daemon.log.includes("Starting workers") ? "working" : "starting";
  }

  get starting(): boolean {
    return [...this.#running.keys()].some((name) => this.state(name) === "starting");
  }

  /** The last words of each controller that exited by itself. */
  crashes(): [string, string][] {
    return [...this.#running]
      .filter(([, { daemon }]) => !daemon.running)
      .map(([name, { daemon }]) => {
        const line = daemon.log.trim().split("\n").at(-1) ?? "";
        return [name, line.startsWith("{") ? JSON.parse(line).error : line];
      });
  }

  /** The error in a controller's last log line about an object, if that has one. */
  lastError({ kind, metadata: { name, namespace } }: KubeObject): string | undefined {
    const subject = JSON.stringify({ [kind]: { name, namespace } }).slice(1, -1);
    const line = [...this.#running.values()]
      .flatMap(({ daemon }) => daemon.log.split("\n"))
      .findLast((text) => text.includes(subject));
    return line && JSON.parse(line).error;
  }

  /** Whether any controller has work in its queue or in hand, by its own metrics. */
  async busy(): Promise<boolean> {
    const answers = [...this.#running.values()]
      .filter(({ daemon }) => daemon.running)
      .map(({ metrics }) => fetch(`http://${metrics}/metrics`).then((reply) => reply.text()));
    const texts = await Promise.all(answers).catch(() => undefined);
    return (
      texts?.some((text) => /^(workqueue_depth|controller_runtime_active_workers)\{.*\} [1-9]/m.test(text)) ?? true
    );
  }
}
