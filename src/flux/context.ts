import { Placeholders } from "../kube/placeholder.ts";
import { type Build, type BuildRequest, createBuilder } from "../kustomize/build.ts";
import { outlineOf } from "../kustomize/outline.ts";
import type { Home } from "../repo/history.ts";
import type { NetworkRuntime } from "../runtime/runtime.ts";
import { contextOf } from "../sources/sources.ts";
import type { Context } from "../sources/types.ts";
import { memoized } from "../util/memoize.ts";

/** What building a repository needs. Both ends of a change share it, so that equal work is done once. */
export interface BuildContext extends Context {
  readonly home: Home;
  readonly placeholders: Placeholders;
  /** Built documents by their text. */
  readonly parsed: Map<string, unknown>;
  build(request: BuildRequest): Promise<Build>;
}

const builderOf = memoized(createBuilder);

export function createBuildContext({ runtime }: { runtime: NetworkRuntime }, home: Home): BuildContext {
  const { sources } = contextOf(runtime);
  const build = builderOf(runtime, sources);
  return { runtime, sources, home, placeholders: new Placeholders(), parsed: new Map(), build };
}

/** For a walk that only learns which files each cluster reads. An outline that fails says nothing of the whole. */
export function outlining(context: BuildContext): BuildContext {
  const build: BuildContext["build"] = async (request) => {
    const outline = await context.build({ ...request, ...outlineOf(request) });
    return outline.kind === "built" ? outline : context.build(request);
  };
  return { ...context, build };
}
