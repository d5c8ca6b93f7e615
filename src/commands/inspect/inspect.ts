import { notChecked } from "../../findings/open-problems.ts";
import type { Problem } from "../../findings/problem.ts";
import { describeRef, type ObjectRef, refId } from "../../findings/report.ts";
import type { Draft } from "../../findings/settle.ts";
import { buildFailed } from "../../flux/build-problems.ts";
import type { Cluster } from "../../flux/cluster.ts";
import { discover, type Fleet, filesReadBy } from "../../flux/discover.ts";
import { isOfKind } from "../../flux/kinds.ts";
import { refOf } from "../../kube/object.ts";
import { kindsOf } from "../../repo/content.ts";
import type { Home } from "../../repo/history.ts";
import { isYaml } from "../../repo/paths.ts";
import type { Tree } from "../../repo/repository.ts";
import { deletedRelease } from "../../rules/data-loss.ts";
import { once } from "../../tools/memo.ts";
import type { Location } from "../locate/locate.ts";
import type { Case, Deletion } from "./affected.ts";
import { withOtherCharts, withOtherVersions, withUndefinedInputs } from "./certainty.ts";
import { collect } from "./collect.ts";
import { evaluate } from "./evaluate.ts";
import { firstSupposition, type Judgement, judge, problemsAtBase, sameCause } from "./judge.ts";
import type { Evaluation } from "./render-release.ts";
import type { Run } from "./run.ts";
import { createSite, type Site } from "./site.ts";
import type { Target } from "./target.ts";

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
  readonly deletions: readonly (Deletion & { evaluation: Evaluation })[];
  /** Every finding, those of no affected target too. */
  readonly drafts: readonly Draft[];
}

/** Positions need a second YAML library, which a run without findings never loads. */
const locating = once(() => import("../locate/locate.ts"));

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
      kindsOf(change.head.files.read(file)).size > 0,
  );

  const collected = await Promise.all(sites.map((site) => collect(run, site, { files: change.files, unread }, wanted)));
  const cases = collected.flatMap((part) => part.cases);
  const shared = once(async () => new (await import("./shared-patches.ts")).SharedPatches(run, sites, cases));
  const results = await run.limit.map(cases, async (subject): Promise<Verdicted> => {
    let judgement = await judge(run, subject, await firstSupposition(run, subject));
    for (const refine of [withOtherCharts, withOtherVersions, withUndefinedInputs])
      judgement = await refine(run, subject, judgement);

    const atBase = once(() => problemsAtBase(run, subject, judgement));
    const drafts: Draft[] = [];
    for (const found of [...judgement.problems, ...remarksOn(subject, judgement)]) {
      const isDeadPatch = found.rule === "patch-unmatched" || found.rule === "patch-no-effect";
      const weighed = isDeadPatch
        ? await (await shared()).weigh(subject, judgement, found, change.files)
        : { problem: found, old: false };
      if (!weighed) continue;
      const { problem, old } = weighed;
      const preexisting = old || (await atBase()).some((other) => sameCause(other, problem));
      const { file, line } = (await (await locating()).locate(subject, problem.at)) ?? {};
      drafts.push({
        problem,
        preexisting,
        cluster: subject.site.head.path,
        target: blamed(subject, problem),
        file,
        line,
      });
    }
    return {
      subject,
      judgement,
      drafts,
      milliseconds: collected.map(({ milliseconds }) => milliseconds.get(subject)).find(Boolean),
    };
  });

  const deletions = await run.limit.map(
    collected.flatMap((part) => part.deletions),
    async (deletion) => {
      const conditions = {
        platform: await deletion.site.platform(),
        role: "base",
        upgrade: true,
        probe: false,
        apis: [],
      } as const;
      return { ...deletion, evaluation: await evaluate(run, deletion.base, conditions) };
    },
  );
  const others = await Promise.all([
    ...deletions.map((deletion) => deletionDrafts(deletion, change.head)),
    ...sites.map((site) => skippedDrafts(site, unread.length > 0)),
  ]);
  const gone = vanished.map((cluster) => vanishedDraft(cluster, head));
  return { results, deletions, drafts: [...results.flatMap(({ drafts }) => drafts), ...others.flat(), ...gone] };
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

/** A fault in a Flux object is reported on that object, which is where people look for it, not on what applies it. */
function blamed({ head }: Case, { at, rule }: Problem): ObjectRef {
  const ownFault = head.kind === "Kustomization" && at.kind === "object" && rule !== "apply-refused";
  return ownFault && ["HelmRelease", "FluxInstance", "Kustomization"].includes(at.object.kind)
    ? at.object
    : refOf(head.object);
}

/** What was left out of a check that otherwise ran. */
function remarksOn({ head, history }: Case, judgement: Judgement): Problem[] {
  const { snapshot } = judgement.head;
  if (!snapshot) return [];
  const whole = { kind: "field", path: [] } as const;
  const remarks: Problem[] = [];
  if (history === "existing" && !judgement.base?.snapshot) {
    const message =
      "Base could not be fetched or rendered, so what this change makes immutable or deletes was not checked.";
    remarks.push(notChecked("base", whole, message, "Nothing, if this change is the repair."));
  }
  for (const { object } of head.kind === "HelmRelease" ? snapshot.manifests : []) {
    if (!isOfKind(object, "Kustomization") && !isOfKind(object, "ResourceSet")) continue;
    const message = `The chart renders ${describeRef(refOf(object))}, which is not followed.`;
    remarks.push(
      notChecked(
        refId(refOf(object)),
        whole,
        message,
        "If it applies a folder of this repository, list that under clusters in .flux-preflight.yaml.",
      ),
    );
  }
  return remarks;
}

async function deletionDrafts(
  { site, base, pruned, evaluation }: Inspection["deletions"][number],
  head: Tree,
): Promise<Draft[]> {
  if (!pruned || base.kind !== "HelmRelease") return [];
  const unknown = notChecked(
    "deleted",
    { kind: "field", path: [] },
    "This release is deleted, and could not be rendered at base, so what its uninstall deletes is not known.",
    "Look at helm get manifest before the merge.",
  );
  const problems = evaluation.snapshot ? deletedRelease(evaluation.snapshot) : [unknown];
  const place: Location | undefined = problems.length > 0 ? (await locating()).locateField(base.entry, []) : undefined;
  // The line is base's, so it holds only in a file that has not changed.
  const stays =
    place && head.files.has(place.file) && head.files.read(place.file) === site.base?.parts.tree.files.read(place.file);
  return problems.map((problem) => ({
    problem,
    cluster: site.head.path,
    target: refOf(base.object),
    file: place?.file,
    line: stays ? place.line : undefined,
  }));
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
    drafts.push({ problem, preexisting, cluster: head.path, target: refOf(entry.object), file, line });
  }
  return drafts;
}

function vanishedDraft({ path, units }: Cluster, head: Fleet): Draft {
  const [root] = units;
  const file = root && [...root.plan.closure.files.keys()].at(-1);
  const stillNamed = head.syncPaths().includes(path);
  const problem = buildFailed(
    "cluster",
    { kind: "file", file: file ?? path },
    stillNamed
      ? `A FluxInstance still syncs ${path}, which this change removes, so Flux will apply nothing more there.`
      : `${path} was a cluster's entry folder and is none after this change. If that cluster still syncs it, Flux will stop, or prune what it applied.`,
    "Point the cluster at its new folder as this merges. Nothing, if the cluster is retired.",
  );
  return {
    problem: stillNamed ? problem : { ...problem, severity: "warning" },
    cluster: path,
    target: root && refOf(root.object),
    file,
  };
}
