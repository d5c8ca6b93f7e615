import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export interface Program {
  name: string;
  file: string;
  version: string;
}

const TOOLS = ["etcd", "kube-apiserver", "kube-controller-manager", "git", "openssl"];
export const COMPONENTS = ["source-controller", "kustomize-controller", "helm-controller", "source-watcher"];

export const newestFirst = (a: string, b: string): number => b.localeCompare(a, "en", { numeric: true });

/** A controller cannot print its version, so the version comes from a file name such as `helm-controller-v1.6.2`. */
function findPrograms(name: string): Program[] {
  const pattern = new RegExp(`^${name}(?:-v(\\d+\\.\\d+\\.\\d+))?$`);
  return (process.env.PATH ?? "")
    .split(path.delimiter)
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder).flatMap((file) => {
        const match = pattern.exec(file);
        return match ? [{ name, file: path.join(folder, file), version: match[1] ?? "(unknown)" }] : [];
      }),
    )
    .sort((a, b) => newestFirst(a.version, b.version));
}

export const missingPrograms = (): string[] =>
  [...TOOLS, ...COMPONENTS, "flux-operator"].filter((name) => findPrograms(name).length === 0);

/** The newest program that is not of a later minor version than `image`, else the oldest. */
export function programFor(name: string, image = ""): Program {
  const minor = /:v(\d+\.\d+)\./.exec(image)?.[1];
  const programs = findPrograms(name);
  const program = programs.find(({ version }) => !minor || newestFirst(`${minor}.999`, version) < 0) ?? programs.at(-1);
  if (!program) throw new Error(`${name} is not on PATH.`);
  return program;
}

export const kubeVersion = (): string =>
  execFileSync("kube-apiserver", ["--version"], { encoding: "utf8" }).replace(/^\D+|\s+$/g, "");

const children = new Set<ChildProcess>();
process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
});

export const flagsOf = (flags: Record<string, unknown>): string[] =>
  Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`);

/** A child process, which ends with the harness at the latest. It inherits no environment but PATH. */
export class Daemon {
  readonly #child: ChildProcess;
  readonly #log: string;

  constructor(file: string, args: string[], log: string, env: NodeJS.ProcessEnv = {}) {
    const output = openSync(log, "w");
    this.#log = log;
    this.#child = spawn(file, args, {
      stdio: ["ignore", output, output],
      env: { PATH: process.env.PATH, GOGC: "300", ...env },
    });
    closeSync(output);
    children.add(this.#child);
    this.#child.once("exit", () => children.delete(this.#child));
  }

  get running(): boolean {
    return children.has(this.#child);
  }

  get log(): string {
    return readFileSync(this.#log, "utf8");
  }

  /** Waits until `isReady` holds, and throws with the end of the log if the process exits first. */
  async started(isReady: () => Promise<boolean>): Promise<void> {
    await until(async () => !this.running || (await isReady().catch(() => false)), 300);
    if (!this.running) throw new Error(`${this.#child.spawnfile} did not start:\n${this.log.slice(-1500)}`);
  }

  async stop(): Promise<void> {
    if (!this.running) return;
    this.#child.kill("SIGKILL");
    await once(this.#child, "exit");
  }
}

export async function until(holds: () => unknown, seconds = 90): Promise<void> {
  for (const deadline = Date.now() + seconds * 1000; !(await holds()); await sleep(100)) {
    if (Date.now() > deadline) throw new Error(`Waited ${seconds} s for ${holds}`);
  }
}
