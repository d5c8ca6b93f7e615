import path from "node:path";
import { writeFileSet } from "../files/archive.ts";
import { type FileSet, memoryFileSet } from "../files/file-set.ts";
import { contentDigest } from "../repo/content.ts";
import { childOf } from "../repo/paths.ts";
import type { Runtime } from "../runtime/types.ts";
import { mayHoldSecretValues } from "../secrets/secret-data.ts";
import type { Sources } from "../sources/types.ts";
import { digestOf } from "../util/digest.ts";
import { memoize } from "../util/memoize.ts";
import type { Closure, Flaw } from "./closure.ts";
import { type KustomizeResult, runKustomize } from "./run.ts";
import { type Gap, SOURCE_MOUNT, Stage } from "./stage.ts";

export type Build = (KustomizeResult | { kind: "flawed"; flaw: Flaw }) & { gaps: readonly Gap[] };

export interface BuildRequest {
  source: FileSet;
  closure: Closure;
  folder: string;
  /** False if a Secret is among the inputs. */
  cacheable: boolean;
}

/** Builds folders in private copies. Equal inputs are built once, whichever cluster or end of the change asks. */
export function createBuilder(runtime: Runtime, sources: Sources): (request: BuildRequest) => Promise<Build> {
  const builds = new Map<string, Promise<KustomizeResult>>();

  const run = async (files: FileSet, folder: string, key: string, cacheable: boolean): Promise<KustomizeResult> => {
    const cached = cacheable ? runtime.cache.get(key) : undefined;
    if (cached) return { kind: "built", text: cached.toString() };
    const scratch = runtime.scratch();
    writeFileSet(files, files.paths, scratch);
    const root = path.join(scratch, SOURCE_MOUNT);
    const result = await runKustomize(runtime, path.join(root, folder), root);
    if (result.kind === "failed") return { kind: "failed", reason: result.reason.replaceAll(scratch, "") };
    if (cacheable && !mayHoldSecretValues(result.text)) runtime.cache.put(key, result.text);
    return result;
  };

  return async ({ source, closure, folder, cacheable }) => {
    const { files, gaps, flaws } = await Stage.of(sources, source, closure);
    const flaw = flaws.find(({ kind }) => kind !== "missing");
    if (flaw) return { kind: "flawed", flaw, gaps };
    const staged = memoryFileSet(files);
    const parts = staged.paths.flatMap((file) => [file, contentDigest(staged.read(file))]);
    const key = `build:${digestOf([childOf(SOURCE_MOUNT, folder), ...parts])}`;
    return { ...(await memoize(builds, key, () => run(staged, folder, key, cacheable))), gaps };
  };
}
