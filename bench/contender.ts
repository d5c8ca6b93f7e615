import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Chart } from "./charts.ts";
import type { Traffic } from "./hosts/charts.ts";
import type { Hosts } from "./hosts/start.ts";
import { commandLine, shellWords } from "./shell.ts";
import { type Command, type Result, timed } from "./timing.ts";

export interface Bench {
  folder: string;
  dist: string;
  charts: readonly Chart[];
  hosts: Hosts;
}

/** One thing to time. */
export interface Contender {
  /** Unique, and fit for a file name. */
  name: string;
  command: Command;
  /** Untimed shell commands: once, and before every run. */
  prime?: string;
  reset?: string;
  /** Whether it is a Node program whose children and memory are counted. */
  counted?: boolean;
  /** Throws unless the run did its work. */
  verify(result: Result, traffic: Traffic): void;
  /** In place of the run's own duration. */
  seconds?(): number;
}

export interface Usage extends Traffic {
  children: Record<string, number>;
  peakBytes: number;
}

const HOOK = fileURLToPath(new URL("usage-hook.cjs", import.meta.url));

/** A home of the contender's own, so that it has no cache but the one that it is meant to have. */
export function homeOf(bench: Bench, name: string): { home: string; env: NodeJS.ProcessEnv; empty: string } {
  const home = path.join(bench.folder, "homes", name);
  const env = { PATH: process.env.PATH, HOME: home, GIT_CONFIG_NOSYSTEM: "1" };
  return { home, env, empty: `${shellWords("rm", "-rf", home)} && ${shellWords("mkdir", "-p", home)}` };
}

function prepare(script: string | undefined): void {
  if (script) execFileSync("sh", ["-c", script], { stdio: "pipe", maxBuffer: 2 ** 28 });
}

async function verifiedRun({ hosts }: Bench, contender: Contender, command: Command): Promise<Result & Traffic> {
  prepare(contender.reset);
  const before = await hosts.traffic();
  const result = await timed(command);
  const after = await hosts.traffic();
  const traffic = { requests: after.requests - before.requests, bytes: after.bytes - before.bytes };
  try {
    contender.verify(result, traffic);
  } catch (cause) {
    const output = [result.stdout, result.stderr].map((text) => text.slice(-2000)).join("\n");
    throw new Error(`${contender.name} did not do its work (exit ${result.code}):\n${output}`, { cause });
  }
  return { ...result, ...traffic };
}

export async function secondsOf(bench: Bench, contender: Contender): Promise<number> {
  const { seconds } = await verifiedRun(bench, contender, contender.command);
  return contender.seconds?.() ?? seconds;
}

/** Primes the contender, and counts in a run of its own, so that counting slows no timed one. */
export async function rehearse(bench: Bench, contender: Contender): Promise<Usage | undefined> {
  prepare(contender.prime);
  if (!contender.counted) return undefined;
  const { command } = contender;
  const file = path.join(bench.folder, "usage.json");
  const hooked = { ...command, args: ["--require", HOOK, ...command.args], env: { ...command.env, BENCH_USAGE: file } };
  const { requests, bytes } = await verifiedRun(bench, contender, hooked);
  return { requests, bytes, ...JSON.parse(readFileSync(file, "utf8")) };
}

/** Shell commands that repeat one run of a primed contender. */
export function recipe({ name, reset, command }: Contender): string {
  return [`# ${name}`, ...(reset ? [reset] : []), commandLine(command)].join("\n");
}
