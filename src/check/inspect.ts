import { discover, type Fleet, filesReadBy } from "../flux/discover.ts";
import type { Cluster } from "../flux/graph.ts";
import { formatId, idOf } from "../kube/id.ts";
import { kindsOf, tryRead } from "../repo/content.ts";
import type { Home } from "../repo/history.ts";
import { isYaml } from "../repo/paths.ts";
import type { Tree } from "../repo/repository.ts";
import { once } from "../util/memoize.ts";
import type { Case } from "./affected.ts";
import { collect } from "./collect.ts";
import { type Departure, deletionDrafts, departuresOf, vanishedDraft } from "./departures.ts";
import type { Judgement } from "./judge.ts";
import { locating } from "./locating.ts";
import type { Draft } from "./policy.ts";
import { isErrorUnder } from "./policy.ts";
import type { Run } from "./run.ts";
import { createSite, type Site } from "./site.ts";
import type { Target } from "./target.ts";
import { verdictOn } from "./verdict.ts";

export interface Change {
  /** Undefined to check everything. */
  readonly base: Tree | undefined;
  readonly head: Tree;
  readonly files: readonly string[];
  readonly home: Home;
}

export interface Verdicted {
  readonly subject: Case;
  readonly judgement: Judgement;
  readonly drafts: Draft[];
  readonly milliseconds: number | undefined;
}

export interface Inspection {
  readonly results: readonly Verdicted[];
  readonly deletions: readonly Departure[];
  /** Every finding, those of no affected target too. */
  readonly drafts: readonly Draft[];
}

/** Finds what a change affects, renders it, and says what will go wrong and where. */
export async function inspect(
  run: Run,
  change: Change,
  wanted: (target: Target) => boolean = () => true,
): Promise<Inspection> {
  run.progress("Reading the repository");
  const before = change.base && discover(run.reader, change.base);
  const [base, head] = await Promise.all([before, discover(run.reader, change.head, before)]);
  const { sites, vanished } = pairClusters(run, base, head);
  const read = change.base ? head.clusters.map(filesReadBy) : [];
  const unread = change.files.filter(
    (file) =>
      isYaml(file) &&
      change.head.files.has(file) &&
      !read.some((files) => files.has(file)) &&
      kindsOf(tryRead(change.head.files, file)).size > 0,
  );

  const collected = await Promise.all(sites.map((site) => collect(run, site, { files: change.files, unread }, wanted)));
  const cases = collected.flatMap((part) => part.cases);
  const shared = once(
    async () => new (await import("./shared-patches.ts")).SharedPatches(run, sites, cases, change.files),
  );
  const judged = await run.limit.map(
    cases,
    async (subject): Promise<Verdicted> => ({
      subject,
      ...(await verdictOn(run, subject, shared)),
      milliseconds: collected.map(({ milliseconds }) => milliseconds.get(subject)).find(Boolean),
    }),
  );
  const results = withoutAftermath(run, judged);

  const deleted = collected.flatMap((part) => part.deletions);
  const deletions = (await run.limit.map(deleted, (deletion) => departuresOf(run, deletion))).flat();
  const others = await Promise.all([
    ...deletions.map((deletion) => deletionDrafts(deletion, change.head)),
    ...sites.map((site) => skippedDrafts(site, unread.length > 0)),
  ]);
  const gone = vanished.map((cluster) => vanishedDraft(cluster, head));
  return { results, deletions, drafts: [...results.flatMap(({ drafts }) => drafts), ...others.flat(), ...gone] };
}

/** A HelmRelease that the API server refuses never reaches Helm, and what its render shows follows from that one fault. */
function withoutAftermath(run: Run, results: readonly Verdicted[]): Verdicted[] {
  const placeOf = ({ cluster, target }: Draft): string => `${cluster} ${target && formatId(target)}`;
  const refusals = results
    .flatMap(({ subject, drafts }) => (subject.head.kind === "Kustomization" ? drafts : []))
    .filter(({ problem, preexisting }) => /^(unknown|invalid)-field$/.test(problem.rule) && !preexisting);
  const refused = new Set(refusals.filter((draft) => isErrorUnder(run.config, draft)).map(placeOf));
  return results.map((result) =>
    result.subject.head.kind === "HelmRelease"
      ? { ...result, drafts: result.drafts.filter((draft) => !refused.has(placeOf(draft))) }
      : result,
  );
}

function pairClusters(run: Run, base: Fleet | undefined, head: Fleet): { sites: Site[]; vanished: Cluster[] } {
  const lacks = (fleet: Fleet | undefined, { path }: Cluster): boolean =>
    !fleet?.clusters.some((other) => other.path === path);
  const vanished = base?.clusters.filter((cluster) => lacks(head, cluster)) ?? [];
  const appeared = head.clusters.filter((cluster) => lacks(base, cluster));
  // One that goes as one comes has moved, and its releases are no newer for that.
  const moved = vanished.length === 1 && appeared.length === 1 ? vanished[0] : undefined;
  const sites = head.clusters.map((cluster) =>
    createSite(run, cluster, base?.clusters.find(({ path }) => path === cluster.path) ?? moved, base !== undefined),
  );
  return { sites, vanished: vanished.filter(({ path }) => path !== ".") };
}

/** A Kustomization that is not built is named when it is new or changed, or when it may hide a changed file. */
async function skippedDrafts({ head, base }: Site, mayHide: boolean): Promise<Draft[]> {
  const drafts: Draft[] = [];
  for (const { entry, problem } of head.parts.skipped) {
    const preexisting =
      base?.parts.skipped.some(
        (other) => other.entry.text === entry.text && other.problem.message === problem.message,
      ) ?? false;
    if (preexisting && !(mayHide && problem.severity !== "notice")) continue;
    const { file, line } =
      (await locating()).locateField(entry, problem.at.kind === "field" ? problem.at.path : []) ?? {};
    drafts.push({ problem, preexisting, cluster: head.path, target: idOf(entry.object), file, line });
  }
  return drafts;
}
