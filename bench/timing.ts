import { spawn } from "node:child_process";
import { cpus, loadavg } from "node:os";

export interface Command {
  program: string;
  args: readonly string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
}

export interface Result {
  code: number | null;
  stdout: string;
  stderr: string;
  seconds: number;
}

export function timed({ program, args, cwd, env }: Command): Promise<Result> {
  return new Promise((resolve, reject) => {
    const start = performance.now();
    const child = spawn(program, args, { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    child.stdout.on("data", (chunk) => stdout.push(chunk));
    child.stderr.on("data", (chunk) => stderr.push(chunk));
    child.on("error", reject).on("close", (code) => {
      const seconds = (performance.now() - start) / 1000;
      resolve({ code, seconds, stdout: Buffer.concat(stdout).toString(), stderr: Buffer.concat(stderr).toString() });
    });
  });
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? Number.NaN) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2;
}

/** Runs each contender once a round, so that a busy spell of the machine falls on all alike. */
export async function interleavedMedians<T>(
  contenders: readonly T[],
  rounds: number,
  measure: (contender: T, round: number) => Promise<number>,
): Promise<Map<T, number>> {
  const samples = new Map(contenders.map((contender) => [contender, [] as number[]]));
  for (let round = 1; round <= rounds; round++) {
    for (const [contender, values] of samples) values.push(await measure(contender, round));
  }
  return new Map([...samples].map(([contender, values]) => [contender, median(values)]));
}

export function describeMachine(): string {
  return `${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}, Node ${process.version}`;
}
