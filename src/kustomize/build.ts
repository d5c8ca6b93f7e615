import path from "node:path";
import { writeFileSet } from "../files/archive.ts";
import { memoryFileSet } from "../files/file-set.ts";
import { contentDigest } from "../repo/content.ts";
import { childOf } from "../repo/paths.ts";
import type { Runtime } from "../runtime/types.ts";
import { mayHoldSecretValues } from "../secrets/secret-data.ts";
import type { Sources } from "../sources/types.ts";
import { digestOf } from "../util/digest.ts";
import { memoize } from "../util/memoize.ts";
import { type Flaw, resourceFilesOf } from "./closure.ts";
import { restoreSpecs } from "./crd-specs.ts";
import { createPool, type Staged } from "./pool.ts";
import { type KustomizeResult, runKustomize } from "./run.ts";
import { type BuildInput, splitBuild } from "./split.ts";
import { type Gap, SOURCE_MOUNT, Stage } from "./stage.ts";

export type Build = (KustomizeResult | { kind: "flawed"; flaw: Flaw }) & { gaps: readonly Gap[] };

export interface BuildRequest extends BuildInput {
  /** False if a Secret's value is among the inputs. */
  readonly cacheable: boolean;
}

/** Builds folders in private copies. Equal inputs are built once, whichever cluster or end of the change asks. */
export function createBuilder(runtime: Runtime, sources: Sources): (request: BuildRequest) => Promise<Build> {
  const builds = new Map<string, Promise<KustomizeResult>>();

  const run = async ({ files, folder }: Staged): Promise<KustomizeResult> => {
    const scratch = runtime.scratch();
    const write = (): void => writeFileSet(files, files.paths, scratch);
    const root = path.join(scratch, folder === "" ? "" : SOURCE_MOUNT);
    const result = await runKustomize(runtime, path.join(scratch, folder), root, write);
    runtime.discard(scratch);
    return result.kind === "failed" ? { kind: "failed", reason: result.reason.replaceAll(scratch, "") } : result;
  };
  const runPooled = createPool(run);

  const build = async (input: BuildInput, cacheable: boolean, isolated = false): Promise<Build> => {
    const { files, gaps, flaws } = await Stage.of(sources, input.source, input.closure);
    const flaw = flaws.find(({ kind }) => kind !== "missing");
    if (flaw) return { kind: "flawed", flaw, gaps };
    const staged = { files: memoryFileSet(files), folder: childOf(SOURCE_MOUNT, input.folder) };
    const parts = staged.files.paths.flatMap((file) => [file, contentDigest(staged.files.read(file))]);
    const key = `build:${digestOf([staged.folder, ...parts])}`;
    const result = await memoize(builds, key, async (): Promise<KustomizeResult> => {
      const cached = cacheable ? runtime.cache.get(key) : undefined;
      if (cached) return { kind: "built", text: cached.toString() };
      const built = await (isolated ? runPooled(staged, resourceFilesOf(input.closure)) : run(staged));
      if (cacheable && built.kind === "built" && !mayHoldSecretValues(built.text)) runtime.cache.put(key, built.text);
      return built;
    });
    return { ...result, gaps };
  };

  return async ({ cacheable, ...whole }) => {
    const split = splitBuild(whole);
    if (!split) return build(whole, cacheable);
    const built = await Promise.all([
      build(split.main, cacheable, split.isolated),
      ...split.asides.map((aside) => build(aside, cacheable)),
    ]);
    const [main, ...asides] = built.flatMap((each) => (each.kind === "built" ? each.text : []));
    // A failure is always the whole build's, so that it names the user's own files and lines.
    if (main === undefined || asides.length < split.asides.length) return build(whole, cacheable);
    return { kind: "built", text: restoreSpecs(main, asides), gaps: [] };
  };
}
