import { realpathSync } from "node:fs";
import { sep } from "node:path";
import type { Runtime } from "../runtime/types.ts";

export type KustomizeResult = { kind: "built"; text: string } | { kind: "failed"; reason: string };

/**
 * Builds a folder with the load restrictor off, as Flux does; confining the build is the caller's job.
 * Paths in a failure's reason are relative to `root`.
 */
export async function runKustomize(
  runtime: Runtime,
  folder: string,
  root = folder,
  prepare?: () => void,
): Promise<KustomizeResult> {
  const args = ["build", "--load-restrictor", "LoadRestrictionsNone", "."];
  const { code, stdout, stderr } = await runtime.kustomize(args, { cwd: folder, prepare });
  if (code === 0) return { kind: "built", text: stdout.toString() };
  return { kind: "failed", reason: cleanReason(stderr, root) || `kustomize ended with exit code ${code}` };
}

function cleanReason(stderr: string, root: string): string {
  // A panic's stack trace says nothing about the input.
  let text = stderr.replace(/(?<!\n)\n+goroutine \d+ \[[\s\S]*/, "").replace(/^# Warning: .*\n?/gm, "");
  for (const path of [realpathSync(root), root]) text = text.replaceAll(`${path}${sep}`, "").replaceAll(path, ".");
  return text.replace(/^Error: /m, "").trim();
}
