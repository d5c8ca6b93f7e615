import { type ChildProcess, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { attempt, LIMITS, LimitError, UnreachableError } from "../util/errors.ts";

export interface Launch {
  env: NodeJS.ProcessEnv;
  cwd?: string;
  stdin?: string | Uint8Array;
  /** Starts a process group, so that the program's own children end with it and cannot prompt on the terminal. */
  group?: boolean;
  maxBytes?: number;
  maxMs?: number;
  /** Enforced only on Linux. */
  maxMemoryBytes?: number;
  /** Kills the child. */
  signal?: AbortSignal;
}

export interface ProcessResult {
  code: number;
  stdout: Buffer;
  stderr: string;
}

export interface Processes {
  run(file: string, args: readonly string[], launch: Launch): Promise<ProcessResult>;
  /** Kills every child at once and refuses new ones. Resolves when all have gone. */
  end(): Promise<void>;
}

function kill(child: ChildProcess, group: boolean): void {
  // This throws if the child has already exited.
  attempt(() => (group && child.pid ? process.kill(-child.pid, "SIGKILL") : child.kill("SIGKILL")));
  // A grandchild that inherited the pipes must not keep us waiting.
  child.stdout?.destroy();
  child.stderr?.destroy();
}

const MEMORY_POLL_MS = 100;

/** Zero on a system without /proc. */
function residentBytes({ pid }: ChildProcess): number {
  const status = attempt(() => readFileSync(`/proc/${pid}/status`, "latin1")) ?? "";
  return Number(/^VmRSS:\s*(\d+)/m.exec(status)?.[1] ?? 0) * 1024;
}

export function createProcesses(): Processes {
  const running = new Map<Promise<unknown>, () => void>();
  let ended = false;

  const run: Processes["run"] = async (file, args, launch) => {
    const name = path.basename(file, ".exe");
    const interrupted = (): Error => new UnreachableError(`The run ended before ${name} had finished.`);
    if (ended) throw interrupted();
    const { env, cwd, stdin, maxBytes = LIMITS.outputBytes, maxMs = LIMITS.processMs, maxMemoryBytes } = launch;
    const group = Boolean(launch.group) && process.platform !== "win32";
    const unstarted = (error: unknown): Error =>
      new UnreachableError(`${name} could not be started (${(error as NodeJS.ErrnoException).code}).`);

    let child: ChildProcess;
    try {
      const stdio = [stdin === undefined ? "ignore" : "pipe", "pipe", "pipe"] as const;
      child = spawn(file, args, { env, cwd, detached: group, windowsHide: true, stdio: [...stdio] });
    } catch (error) {
      throw unstarted(error);
    }

    let failure: Error | undefined;
    const stop = (error: Error): void => {
      failure ??= error;
      kill(child, group);
    };
    let bytes = 0;
    const [stdout, stderr] = [child.stdout, child.stderr].map((stream) => {
      const chunks: Buffer[] = [];
      stream?.on("data", (chunk: Buffer) => {
        bytes += chunk.length;
        if (bytes <= maxBytes) chunks.push(chunk);
        else stop(new LimitError(`The output of ${name} is past the limit of ${maxBytes / 2 ** 20} MiB.`));
      });
      return chunks;
    }) as [Buffer[], Buffer[]];
    const timer = setTimeout(() => stop(new LimitError(`${name} ran past the limit of ${maxMs / 1000} s.`)), maxMs);
    // Helm prints nothing until it has rendered everything, so an endless template shows only in its memory.
    const watch =
      maxMemoryBytes &&
      setInterval(() => {
        if (residentBytes(child) > maxMemoryBytes)
          stop(new LimitError(`The memory of ${name} is past the limit of ${maxMemoryBytes / 2 ** 20} MiB.`));
      }, MEMORY_POLL_MS);
    // A child may exit without reading its input; its exit code reports any failure.
    child.stdin?.on("error", () => {}).end(stdin);

    const closed = new Promise<number | null>((resolve) => {
      child.on("close", resolve).on("error", (error) => {
        failure ??= unstarted(error);
        resolve(null);
      });
    });
    running.set(closed, () => stop(interrupted()));
    launch.signal?.addEventListener("abort", () => stop(interrupted()));
    const code = await closed;
    running.delete(closed);
    clearTimeout(timer);
    clearInterval(watch);
    if (failure) throw failure;
    if (code === null) throw new UnreachableError(`${name} was killed by ${child.signalCode}.`);
    return { code, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() };
  };

  return {
    run,
    async end(): Promise<void> {
      ended = true;
      for (const stop of running.values()) stop();
      await Promise.all(running.keys());
    },
  };
}

/** Go's runtime exits with this code. A `panic` does too, but Flux's controllers report that as a failed build. */
const CRASHED = 2;

/** A crash says nothing about the input, so it must not read as the tool's refusal of it. */
export function requireNoCrash(name: string, result: ProcessResult): ProcessResult {
  const cause =
    result.code === CRASHED && /^(?:fatal error: |SIG[A-Z]+: |runtime\/cgo: ).{0,80}/m.exec(result.stderr)?.[0];
  if (!cause) return result;
  if (cause.includes("stack overflow")) throw new LimitError(`${name} recursed past the limit of its stack.`);
  if (cause.includes("memory")) throw new LimitError(`${name} ran past the limit of this machine's memory.`);
  throw new UnreachableError(`${name} crashed (${cause}).`);
}
