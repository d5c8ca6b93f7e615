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
import type { Flaw } from "./closure.ts";
import { type KustomizeResult, runKustomize } from "./run.ts";
import { type BuildInput, joinOutputs, splitBuild } from "./split.ts";
import { type Gap, SOURCE_MOUNT, Stage } from "./stage.ts";

export type Build = (KustomizeResult | { kind: "flawed"; flaw: Flaw }) & { gaps: readonly Gap[] };

export interface BuildRequest extends BuildInput {
  /** False if a Secret's value is among the inputs. */
  readonly cacheable: boolean;
}

/** Builds folders in private copies. Equal inputs are built once, whichever cluster or end of the change asks. */
export function createBuilder(runtime: Runtime, sources: Sources): (request: BuildRequest) => Promise<Build> {
  const builds = new Map<string, Promise<KustomizeResult>>();

  const run = async (files: FileSet, folder: string, key: string, cacheable: boolean): Promise<KustomizeResult> => {
    const cached = cacheable ? runtime.cache.get(key) : undefined;
    if (cached) return { kind: "built", text: cached.toString() };
    const scratch = runtime.scratch();
    const root = path.join(scratch, SOURCE_MOUNT);
    const result = await runKustomize(runtime, path.join(root, folder), root, () =>
      writeFileSet(files, files.paths, scratch),
    );
    runtime.discard(scratch);
    if (result.kind === "failed") return { kind: "failed", reason: result.reason.replaceAll(scratch, "") };
    if (cacheable && !mayHoldSecretValues(result.text)) runtime.cache.put(key, result.text);
    return result;
  };

  const buildWhole = async ({ source, closure, folder }: BuildInput, cacheable: boolean): Promise<Build> => {
    const { files, gaps, flaws } = await Stage.of(sources, source, closure);
    const flaw = flaws.find(({ kind }) => kind !== "missing");
    if (flaw) return { kind: "flawed", flaw, gaps };
    const staged = memoryFileSet(files);
    const parts = staged.paths.flatMap((file) => [file, contentDigest(staged.read(file))]);
    const key = `build:${digestOf([childOf(SOURCE_MOUNT, folder), ...parts])}`;
    return { ...(await memoize(builds, key, () => run(staged, folder, key, cacheable))), gaps };
  };

  return async (request) => {
    const split = splitBuild(request);
    const parts = split ? [split.main, ...split.asides] : [];
    const built = await Promise.all(parts.map((part) => buildWhole(part, request.cacheable)));
    const [main, ...asides] = built.flatMap((each) => (each.kind === "built" ? each.text : []));
    // A failure is always the whole build's, so that it names the user's own files and lines.
    if (main === undefined || asides.length < parts.length - 1) return buildWhole(request, request.cacheable);
    return { kind: "built", text: joinOutputs(main, asides), gaps: [] };
  };
}
