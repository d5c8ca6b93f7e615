import { setTimeout as sleep } from "node:timers/promises";
import { findOnPath, gitConfigVariable } from "../exec/environment.ts";
import type { ProcessResult } from "../exec/processes.ts";
import type { Tool } from "../runtime/types.ts";
import { LIMITS, UnreachableError, UsageError } from "../util/errors.ts";
import { once } from "../util/memoize.ts";
import { decodeNames } from "./paths.ts";

export interface GitOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  github?: { serverUrl: string; token: string };
}

const FETCH_CONFIG = ["gc.auto=0", "maintenance.auto=false", "http.lowSpeedLimit=1", "http.lowSpeedTime=30"];
export const FETCH = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules"];
const RETRY_MS = [300, 1200];
const REFUSED =
  /not our ref|unadvertised|couldn't find remote ref|Authentication failed|could not read|not found|: 40\d/i;

const lines = (items: Iterable<string>): string => [...items].map((item) => `${item}\n`).join("");

/** Undefined on a machine without Git. Every command gets the token, because any may fetch in a partial clone. */
export function openGit(tool: Tool, { cwd, env, github }: GitOptions): Git | undefined {
  if (findOnPath("git", env).length === 0) return undefined;
  const variables = once(async () => {
    const url = `${github?.serverUrl}/`;
    // GitHub refuses two Authorization headers, so the token is added only if actions/checkout stored none.
    const stored = github && (await new Git(tool, cwd).ask("config", "--get-urlmatch", "http.extraheader", url));
    if (!github || /^authorization:/im.test(stored ?? "")) return gitConfigVariable(env, FETCH_CONFIG);
    const login = Buffer.from(`x-access-token:${github.token}`).toString("base64");
    const http = [`http.${url}.extraheader=AUTHORIZATION: basic ${login}`, `http.${url}.followRedirects=false`];
    return gitConfigVariable(env, [...FETCH_CONFIG, ...http]);
  });
  return new Git(async (args, options) => tool(args, { ...options, env: await variables() }), cwd);
}

/** Git commands in one folder. They may add objects, but change no ref, index or file. */
export class Git {
  readonly #tool: Tool;
  readonly #cwd: string;

  /** The remote from which a partial clone gets the objects that it lacks. */
  readonly #promisor = once(async () => {
    const remotes = await this.ask("config", "--bool", "--get-regexp", "^remote\\..*\\.promisor$");
    return /^remote\.(.*)\.promisor true$/m.exec(remotes ?? "")?.[1];
  });

  constructor(tool: Tool, cwd: string) {
    this.#tool = tool;
    this.#cwd = cwd;
  }

  in(cwd: string): Git {
    return new Git(this.#tool, cwd);
  }

  run(args: readonly string[], stdin?: string): Promise<ProcessResult> {
    return this.#tool(args, { cwd: this.#cwd, stdin });
  }

  /** The trimmed output, or undefined if the command fails. */
  async ask(...args: string[]): Promise<string | undefined> {
    const { code, stdout } = await this.run(args);
    return code === 0 ? stdout.toString().trim() : undefined;
  }

  async output(args: readonly string[], stdin?: string): Promise<Buffer> {
    const { code, stdout, stderr } = await this.run(args, stdin);
    if (code !== 0) throw new UsageError(`git ${args[0]} failed: ${stderr.trim()}`);
    return stdout;
  }

  /** The records of a command that was given `-z`. */
  async records(...args: string[]): Promise<string[]> {
    const output = decodeNames(await this.output(args));
    return output.split("\0").slice(0, -1);
  }

  /** Runs a command that contacts a remote, with retries. Throws `UnreachableError` if it fails. */
  async remote(args: readonly string[], wanted: string, stdin?: string): Promise<string> {
    for (let attempt = 0; ; attempt++) {
      const { code, stdout, stderr } = await this.run(args, stdin);
      if (code === 0) return stdout.toString();
      const wait = RETRY_MS[attempt];
      if (wait === undefined || REFUSED.test(stderr)) {
        const reason = stderr.trim().replace(/(?<=:\/\/)[^/\s]*@/g, "");
        throw new UnreachableError(`Git could not fetch ${wanted}: ${reason}`);
      }
      await sleep(wait);
    }
  }

  /** Fetches in one request those blobs of `commit` that a partial clone lacks. Git itself would make one for each. */
  async prefetch(commit: string, ids: ReadonlySet<string>): Promise<void> {
    const remote = ids.size > 0 && (await this.#promisor());
    if (!remote) return;
    const objects = await this.ask("rev-list", "--objects", "--no-walk", "--missing=print", commit, "--");
    const missing = objects?.match(/(?<=^\?)\w+/gm)?.filter((id) => ids.has(id)) ?? [];
    // Git before 2.29 lacks --stdin, and is left to fetch by itself.
    if (missing.length === 0 || !(await this.run(["fetch", "-h"])).stdout.includes("stdin")) return;
    const flags = ["--no-write-fetch-head", "--filter=blob:none", "--stdin", "--", remote];
    const args = ["-c", "fetch.negotiationAlgorithm=noop", ...FETCH, ...flags];
    await this.remote(args, "the files that this partial clone lacks", lines(missing));
  }

  async blobSizes(ids: ReadonlySet<string>): Promise<Map<string, number>> {
    const sizes = new Map<string, number>();
    if (ids.size === 0) return sizes;
    const headers = await this.output(["cat-file", "--buffer", "--batch-check"], lines(ids));
    for (const header of headers.toString().trim().split("\n")) {
      const [id = "", type, bytes] = header.split(" ");
      if (type !== "blob") throw new UsageError(`This clone lacks the Git object ${id}. Fetch it, and try again.`);
      sizes.set(id, Number(bytes));
    }
    return sizes;
  }

  /** Blobs by id. A blob past the file limit is left out, so that it fails only if it is read. */
  async blobs(ids: ReadonlySet<string>): Promise<Map<string, Buffer>> {
    const blobs = new Map<string, Buffer>();
    const batches: Map<string, number>[] = [];
    let room = -1;
    for (const [id, size] of await this.blobSizes(ids)) {
      if (size > LIMITS.fileBytes) continue;
      if (size > room) {
        batches.push(new Map());
        room = LIMITS.fileBytes;
      }
      room -= size;
      batches.at(-1)?.set(id, size);
    }
    for (const batch of batches) {
      const stream = await this.output(["cat-file", "--buffer", "--batch"], lines(batch.keys()));
      let end = -1;
      for (const [id, size] of batch) {
        const start = stream.indexOf("\n", end + 1) + 1;
        end = start + size;
        blobs.set(id, stream.subarray(start, end));
      }
    }
    return blobs;
  }
}
