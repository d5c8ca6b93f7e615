import type { ProcessResult } from "../exec/processes.ts";
import type { Tool } from "../runtime/types.ts";
import { UsageError } from "../util/errors.ts";
import { LIMITS } from "../util/limits.ts";

/** Read-only Git commands in one folder. */
export class Git {
  readonly #tool: Tool;
  readonly #cwd: string;

  constructor(tool: Tool, cwd: string) {
    this.#tool = tool;
    this.#cwd = cwd;
  }

  run(args: readonly string[], stdin?: string): Promise<ProcessResult> {
    return this.#tool(args, { cwd: this.#cwd, stdin, env: { GIT_OPTIONAL_LOCKS: "0", LC_ALL: "C" } });
  }

  /** The trimmed output, or undefined if Git says no. */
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
    return (await this.output(args)).toString().split("\0").slice(0, -1);
  }

  /** Blobs by id. One past the file limit is left out, and fails only if it is read. */
  async blobs(ids: readonly string[]): Promise<Map<string, Buffer>> {
    const blobs = new Map<string, Buffer>();
    if (ids.length === 0) return blobs;
    const headers = (await this.output(["cat-file", "--batch-check"], `${ids.join("\n")}\n`)).toString();
    const batches: { id: string; size: number }[][] = [];
    let room = -1;
    for (const header of headers.trim().split("\n")) {
      const [id = "", type, bytes] = header.split(" ");
      if (type !== "blob") throw new UsageError(`This clone lacks the Git object ${id}. Fetch it, and try again.`);
      const size = Number(bytes);
      if (size > LIMITS.fileBytes) continue;
      if (size > room) {
        batches.push([]);
        room = LIMITS.fileBytes;
      }
      room -= size;
      batches.at(-1)?.push({ id, size });
    }
    for (const batch of batches) {
      const stream = await this.output(["cat-file", "--batch"], batch.map(({ id }) => `${id}\n`).join(""));
      let end = -1;
      for (const { id, size } of batch) {
        const start = stream.indexOf("\n", end + 1) + 1;
        end = start + size;
        blobs.set(id, stream.subarray(start, end));
      }
    }
    return blobs;
  }
}
