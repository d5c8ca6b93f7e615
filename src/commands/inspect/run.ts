import { availableParallelism } from "node:os";
import pLimit, { type LimitFunction } from "p-limit";
import type { Config } from "../../config/config.ts";
import type { Reader } from "../../flux/reader.ts";
import { Unknowns } from "../../flux/unknowns.ts";
import { createBuilder } from "../../kustomize/build.ts";
import type { Home } from "../../repo/history.ts";
import { remember } from "../../tools/memo.ts";
import type { Session } from "../session.ts";
import { installed } from "./platform.ts";

/** What every part of one inspection shares. */
export interface Run {
  readonly session: Session;
  readonly config: Config;
  readonly reader: Reader;
  /** Enough targets at once to keep the cores busy while charts arrive, and few enough to bound the memory. */
  readonly limit: LimitFunction;
  /** The rules that judge a render do not run. */
  readonly renderOnly: boolean;
  /** The report holds each target's changes. */
  readonly diff: boolean;
  progress(text: string): void;
}

const builders = new WeakMap<Session, Reader["build"]>();

export function createRun(
  session: Session,
  config: Config,
  home: Home,
  aims: Partial<Pick<Run, "renderOnly" | "diff">> = {},
): Run {
  const reader: Reader = {
    home,
    config,
    secrets: session.runtime.secrets,
    unknowns: new Unknowns(),
    parsed: new Map(),
    build: remember(builders, session, () => createBuilder(session.runtime, session.sources)),
    expand: async (set, providers) =>
      (await import("../../render/resource-set.ts")).expandResourceSet(session, set, providers),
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
