import { availableParallelism } from "node:os";
import pLimit, { type LimitFunction } from "p-limit";
import type { Config } from "../config/config.ts";
import type { BuildContext } from "../flux/context.ts";
import { Placeholders } from "../flux/placeholders.ts";
import { createBuilder } from "../kustomize/build.ts";
import type { Home } from "../repo/history.ts";
import { memoize } from "../util/memoize.ts";
import type { CommandContext } from "./context.ts";
import { installed } from "./platform.ts";

/** What every part of one inspection shares. */
export interface Run {
  readonly session: CommandContext;
  readonly config: Config;
  readonly reader: BuildContext;
  /** Enough targets at once to keep the cores busy while charts arrive, and few enough to bound the memory. */
  readonly limit: LimitFunction;
  /** The rules that judge a render do not run. */
  readonly renderOnly: boolean;
  /** The report holds each target's changes. */
  readonly diff: boolean;
  progress(text: string): void;
}

const builders = new WeakMap<CommandContext, BuildContext["build"]>();

export function createRun(
  session: CommandContext,
  config: Config,
  home: Home,
  aims: Partial<Pick<Run, "renderOnly" | "diff">> = {},
): Run {
  const reader: BuildContext = {
    home,
    config,
    secrets: session.runtime.secrets,
    placeholders: new Placeholders(),
    parsed: new Map(),
    build: memoize(builders, session, () => createBuilder(session.runtime, session.sources)),
    expand: async (set, providers) =>
      (await import("../operator/resource-set.ts")).expandResourceSet(session, set, providers),
    installedFlux: async (cluster) => (await installed(run, cluster)).flux,
  };
  const run: Run = {
    session,
    config,
    reader,
    renderOnly: aims.renderOnly ?? false,
    diff: aims.diff ?? false,
    progress: (text) => session.settings.progress?.(text),
    limit: pLimit(8 + 4 * availableParallelism()),
  };
  return run;
}
