import { isDeepStrictEqual } from "node:util";
import { policiesOf } from "../apply/pod-security.ts";
import { provisionChanges } from "../apply/provisions.ts";
import { editedAdmission } from "../apply/rehearsal/admission.ts";
import { bearsOn } from "../apply/rehearsal/submissions.ts";
import { kindDefinedBy } from "../cluster/apis.ts";
import { type ClusterChange, without } from "../cluster/change.ts";
import { type Cluster, yieldsTargets } from "../cluster/cluster.ts";
import { namedBy, needsOf } from "../cluster/needs.ts";
import type { RenderResult } from "../cluster/render.ts";
import { installedBy } from "../cluster/summary.ts";
import {
  isResumed,
  kustomizationTarget,
  mayReferTo,
  patchPathsOf,
  suspendedBy,
  type Target,
} from "../cluster/target.ts";
import type { Waiver } from "../config/config.ts";
import { providedName } from "../flux/graph.ts";
import { chartFoldersAbove } from "../flux/relevance.ts";
import type { Kustomization, Resource } from "../flux/resource.ts";
import { localChart } from "../helm/chart/local.ts";
import { isFluxGroup } from "../kube/apis.ts";
import { HASH_SUFFIX, SOURCE_GROUP } from "../kube/flux-kinds.ts";
import { formatId, type ResourceId } from "../kube/id.ts";
import { type KeyPath, type KubeObject, valueAt } from "../kube/object.ts";
import { isCoreKind, covers as isProviderOf } from "../kube/references.ts";
import { WORKLOAD_KINDS } from "../kube/workload.ts";
import { findField } from "../locate/field.ts";
import { mentions, textOf, tryRead } from "../repo/content.ts";
import { nameOf } from "../repo/paths.ts";
import type { Tree } from "../repo/repository.ts";
import { RULES } from "../rules/index.ts";
import { dataOf } from "../secrets/secret-data.ts";
import { memoize } from "../util/memoize.ts";
import { removesMutator } from "./assumptions/outside-git.ts";
import { makesUse, sharersOf } from "./assumptions/shared-patch.ts";
import { type DiscoveredCluster, openClusters } from "./discover.ts";
import { pairKustomizations, type RepositoryChange } from "./ends.ts";
import { covers, isRaised } from "./policy.ts";
import { reachedElsewhere } from "./reach.ts";
import { changedCharts, changedInputs } from "./scope.ts";
import { pairTargets, type Selection, type TargetPair } from "./select.ts";

type Wanted = (pair: TargetPair) => boolean | Promise<boolean>;

/** The Kustomizations to look in, and which of their targets to check. */
interface Search {
  holders(kustomization: Kustomization): boolean;
  wanted: Wanted;
}

/**
 * The untouched targets in which a change may cause a finding all the same. This is what lets `check --base` report
 * everything that `--all` would: each `on…` function follows one way in which a target relies on something outside it.
 */
export async function selectDependents(
  clusters: readonly DiscoveredCluster[],
  selections: readonly Selection[],
  edited: readonly ClusterChange[],
  change: RepositoryChange,
  rehearse = false,
): Promise<Selection[]> {
  const sharers = await onSharedPatches(clusters, edited);
  const found = clusters.map(async (discovered): Promise<Selection[]> => {
    const index = selections.findIndex((selection) => selection.discovered === discovered);
    if (index < 0 && sharers.length === 0) return [];
    const known = selections[index] ?? { ...(await discovered.open()), discovered, scope: [], removed: [] };
    const selection = { ...known, pairs: [], earlier: edited[index] };
    const { head, base, earlier } = selection;
    if (!base || discovered.vanished) return [selection];
    const own = earlier
      ? [
          onSettings(head, base),
          onSuspension(base),
          onCrds(earlier),
          onProviders(earlier),
          onMutators(earlier),
          onPodSecurity(earlier, base),
          rehearse ? await onAdmission(earlier) : [],
          await onEmittedInputs(selection, change),
          await onOtherRepositories(selection, change),
        ]
      : [];
    return [{ ...selection, pairs: await search(selection, [...own.flat(), ...sharers]) }];
  });
  return (await Promise.all(found)).flat();
}

async function search(selection: Selection, searches: readonly Search[]): Promise<TargetPair[]> {
  if (searches.length === 0) return [];
  const all = pairKustomizations({ head: selection.head.graph, base: selection.base?.graph });
  const selected = new Set(selection.earlier?.targets.map((target) => target.head.target));
  const found: TargetPair[] = [];
  for (const { holders, wanted } of searches) {
    selection.head.graph.need(selection.head.graph.deferred.filter(holders));
    // Changed Kustomizations come along, so that a release which moves between two is paired.
    const { pairs } = await pairTargets(
      selection,
      all.filter(({ changed, head }) => changed || (head && holders(head))),
    );
    const candidates = pairs.filter(({ head }) => !selected.has(head));
    const answers = await Promise.all(candidates.map(wanted));
    for (const pair of candidates.filter((_, index) => answers[index])) {
      selected.add(pair.head);
      found.push({ ...pair, dependent: true, history: "unknown" });
    }
  }
  return found;
}

const holdsReleases = ({ inputIndex }: Kustomization): boolean =>
  inputIndex.hasRemotes || inputIndex.mayYield("HelmRelease") || inputIndex.mayYield("FluxInstance");

/** The keys of the config that are compared in another way. An edit of any other rechecks the whole cluster. */
const COMPARED = [
  "path",
  "root",
  "clusters",
  "rules",
  "waivers",
  "variables",
  "kubeVersion",
  "fluxVersion",
  "apiVersions",
];

function settingsOf({ config, path, platform }: Cluster): unknown {
  const layers = [config, config.clusters.find((cluster) => cluster.path === path) ?? {}];
  return [platform, ...layers.flatMap(Object.entries).filter(([key]) => !COMPARED.includes(key))];
}

/** Every target relies on the cluster's settings and on the rules that are on, and a waived one on its waiver. */
function onSettings(head: Cluster, base: Cluster): Search[] {
  const isStricter = RULES.some(({ id }) => isRaised(id, base.config, head.config));
  if (isStricter || !covers(base.config, head.path) || !isDeepStrictEqual(settingsOf(head), settingsOf(base)))
    return [{ holders: () => true, wanted: () => true }];
  const keyOf = ({ reason: _reason, line: _line, ...waived }: Waiver): string => JSON.stringify(waived);
  const kept = new Set(head.config.waivers?.map(keyOf));
  const lifted = new Set(base.config.waivers?.filter((waiver) => !kept.has(keyOf(waiver))).map(({ target }) => target));
  const isLifted = ({ id }: { id: ResourceId }): boolean => lifted.has(formatId(id));
  const wanted: Wanted = async ({ head: target }) =>
    isLifted(target) ||
    (target.kind === "Kustomization"
      ? (await target.kustomization.build()).resources.some(isLifted)
      : yieldsTargets(await head.summaryOf(target)));
  return lifted.size > 0 ? [{ holders: () => true, wanted }] : [];
}

/** What was only a warning below a suspended Kustomization is an error once that is resumed. */
function onSuspension({ graph }: Cluster): Search[] {
  const holders = (each: Kustomization): boolean => {
    const earlier = graph.counterpart(each);
    return isResumed(earlier && kustomizationTarget(earlier), kustomizationTarget(each));
  };
  const wanted: Wanted = ({ base, head }) => isResumed(base, head);
  return graph.kustomizations.some((each) => suspendedBy(kustomizationTarget(each))) ? [{ holders, wanted }] : [];
}

/** A variable that Git does not set may rely on a webhook. */
function onMutators(rendered: ClusterChange): Search[] {
  const wanted: Wanted = async ({ head }) => (await head.kustomization.build()).unset.length > 0;
  return removesMutator(rendered) ? [{ holders: ({ variables }) => variables.active, wanted }] : [];
}

/** A workload relies on the Pod Security labels of its namespace. */
function onPodSecurity(rendered: ClusterChange, base: Cluster): Search[] {
  const { added, changed } = rendered.resources();
  const pairs: { base?: Resource; head: Resource }[] = [...changed, ...added.map((head) => ({ head }))];
  return pairs.flatMap(({ base: before, head: namespace }) => {
    if (namespace.kind !== "Namespace") return [];
    const { name } = namespace.id;
    const earlier = policiesOf(base, name, before);
    const isKnown = (policy: unknown): boolean => earlier.some((other) => isDeepStrictEqual(other, policy));
    if (policiesOf(rendered.head, name, namespace).every(isKnown)) return [];
    const isUnder = ({ kind, namespace }: ResourceId): boolean => namespace === name && WORKLOAD_KINDS.includes(kind);
    // Any chart may print a workload into the namespace. For one that is new to Git, only the releases that name it are tried.
    const wanted: Wanted = async ({ head: target }) => {
      if (target.kind === "Kustomization")
        return (await target.kustomization.build()).resources.some(
          (resource) => WORKLOAD_KINDS.includes(resource.kind) && isUnder(resource.id),
        );
      if (!before && !mentions(target.resource.text, name)) return false;
      const summary = await rendered.head.summaryOf(target);
      return summary.ids.some(isUnder) || yieldsTargets(summary);
    };
    const holders = (each: Kustomization): boolean =>
      (before !== undefined || mayReferTo(each, name) || valueAt(each.object, "spec", "targetNamespace") === name) &&
      (holdsReleases(each) || WORKLOAD_KINDS.some((kind) => each.inputIndex.mayYield(kind)));
    return { holders, wanted };
  });
}

/** In a rehearsal, an object relies on the admission policies, and on the limits and labels of its namespace. */
async function onAdmission(rendered: ClusterChange): Promise<Search[]> {
  const edited = await editedAdmission(rendered);
  const isUnder = ({ namespace }: ResourceId): boolean => edited.some((each) => bearsOn(each, namespace));
  const wanted: Wanted = async ({ head: target }) => {
    if (target.kind === "Kustomization")
      return (await target.kustomization.build()).resources.some(({ id }) => isUnder(id));
    const summary = await rendered.head.summaryOf(target);
    return summary.ids.some(isUnder) || yieldsTargets(summary);
  };
  return edited.length > 0 ? [{ holders: () => true, wanted }] : [];
}

/** A custom resource relies on its CRD, and so does a chart that asks whether an API is served. */
function onCrds({ head, targets, removedTargets }: ClusterChange): Search[] {
  // A target that does not render at head leaves its CRDs as they are.
  const applied = [...targets.filter((target) => target.head.rendered), ...removedTargets];
  const crdsAt = (end: "base" | "head"): Resource[] =>
    applied
      .flatMap(({ [end]: result }) => (result ? installedBy(result) : []))
      .filter(({ kind }) => kind === "CustomResourceDefinition");
  const [before, after] = [without(crdsAt("base"), crdsAt("head")), without(crdsAt("head"), crdsAt("base"))];
  const isKept = ({ object }: Resource): boolean =>
    [before, after].every((crds) => crds.some((crd) => isDeepStrictEqual(crd.object.spec, object.spec)));
  const kinds = [...before, ...after].filter((crd) => !isKept(crd)).map(({ object }) => kindDefinedBy(object));
  const groups = [...new Set(kinds.map(({ group }) => group))];
  const isOne = (id: ResourceId): boolean => kinds.some(({ group, kind }) => id.kind === kind && id.group === group);
  const wanted: Wanted = async ({ head: target }) => {
    if (target.kind === "Kustomization")
      return (await target.kustomization.build()).resources.some(
        (resource) => kinds.some(({ kind }) => kind === resource.kind) && isOne(resource.id),
      );
    const summary = await head.summaryOf(target);
    return (
      summary.unread === "unreachable" ||
      summary.ids.some(isOne) ||
      summary.asks.some((group) => groups.includes(group)) ||
      yieldsTargets(summary)
    );
  };
  const holders = (each: Kustomization): boolean =>
    each.deferred || holdsReleases(each) || kinds.some(({ kind }) => each.inputIndex.mayYield(kind));
  return kinds.length > 0 ? [{ holders, wanted }] : [];
}

/** Another repository may rely on what changes here. One that cannot be fetched is selected, so that a notice names it. */
async function onOtherRepositories(selection: Selection, { files }: RepositoryChange): Promise<Search[]> {
  const { graph } = selection.head;
  const applying = selection.earlier?.targets.map(({ head }) => head.target.kustomization) ?? [];
  // A target may take its variables from any other repository, or some of its files from a submodule.
  if (applying.some(({ variables }) => variables.unseen.some((each) => each.undefined))) graph.needEverything();
  graph.need(applying.filter(({ deferred }) => deferred));
  const reached = new Set(await reachedElsewhere(selection, files));
  const wanted: Wanted = ({ head }) => head.kind === "Kustomization" && reached.has(head.kustomization);
  return reached.size > 0 ? [{ holders: (each) => reached.has(each), wanted }] : [];
}

/** A reference relies on what provides its object, key or port. */
function onProviders(rendered: ClusterChange): Search[] {
  const { head } = rendered;
  const lost = provisionChanges(rendered).lost.map(({ id }) => id);
  // Any other kind is named only by a Flux object, and no chart works out the hash of a generated name.
  const mayBeInChart = (id: ResourceId): boolean =>
    (isCoreKind(id) && !HASH_SUFFIX.test(id.name)) || ["*", "Namespace", "HelmRelease"].includes(id.kind);
  const everywhere = lost.some(mayBeInChart);
  const isLost = (id: ResourceId): boolean => lost.some((each) => isProviderOf(each, id));
  const namesOne = ({ resource }: Pick<Target, "resource">): boolean =>
    resource !== undefined && namedBy(resource).some(({ id }) => isLost(id));
  const wanted: Wanted = async ({ head: target }) => {
    if (target.kind === "Kustomization")
      return needsOf(target, (await target.kustomization.build()).resources).some(({ id }) => isLost(id));
    if (namesOne(target)) return true;
    if (!everywhere && !lost.some((id) => isCoreKind(id) && target.resource.text.includes(id.name))) return false;
    const summary = await head.summaryOf(target);
    return summary.needs.some(isLost) || yieldsTargets(summary);
  };
  const names = lost.filter((id) => isCoreKind(id) || isFluxGroup(id.group)).map(({ name }) => name);
  const holders = (each: Kustomization): boolean =>
    everywhere ||
    namesOne(each) ||
    names.some((name) => each.inputIndex.mentions(name)) ||
    each.inputIndex.mayYield("ResourceSet");
  return lost.length > 0 ? [{ holders, wanted }] : [];
}

const emittingCharts = new WeakMap<Tree, string[]>();

/** The folder names of the repository's own charts that may render a release. */
function emittingChartsIn(tree: Tree): string[] {
  return memoize(emittingCharts, tree, () => {
    const emits = (file: string): boolean =>
      file.includes("templates/") && /HelmRelease|ResourceSet/.test(textOf(tryRead(tree.files, file)));
    return [...new Set(tree.files.paths.filter(emits).flatMap((file) => chartFoldersAbove(tree, file).map(nameOf)))];
  });
}

/**
 * A release that a chart renders relies on sources, values and charts as any other does, but no manifest names them.
 * Published charts are all searched, unless the input plainly belongs to one release that is a manifest.
 */
async function onEmittedInputs({ head, base, scope }: Selection, { files }: RepositoryChange): Promise<Search[]> {
  const { tree } = head.graph.parts;
  const inputs = await changedInputs(scope);
  const names = [...inputs.map(providedName), ...changedCharts([tree, base?.graph.parts.tree ?? tree], files)];
  if (names.length === 0) return [];
  const mayBeShared = async ({ id, kind, object, kustomization }: Resource): Promise<boolean> => {
    if (kind === "HelmRepository" || kind === "GitRepository") return (await base?.graph.find(id)) !== undefined;
    const holdsValues =
      ["ConfigMap", "Secret"].includes(kind) && [...dataOf(object).keys()].some((key) => /values/i.test(key));
    if (!holdsValues && !(id.group === SOURCE_GROUP && (await base?.graph.find(id)))) return false;
    const isNamedBeside = (await kustomization.build()).resources.some(
      (other) => other.kind !== kind && other.text.includes(`name: ${id.name}\n`),
    );
    if (isNamedBeside) return false;
    const [now, earlier = []] = await Promise.all([head.referrers(id), base?.referrers(id)]);
    return Math.max(now.length, earlier.length) !== 1;
  };
  const everywhere = (await Promise.all(inputs.map(mayBeShared))).includes(true);
  const charts = emittingChartsIn(tree);
  const wanted: Wanted = async ({ head: target }) => {
    if (target.kind !== "HelmRelease") return false;
    const values = JSON.stringify([
      valueAt(target.object, "spec", "values"),
      target.inputs.values.map(({ source }) => source),
    ]);
    const isSuspect =
      everywhere ||
      names.some((name) => mentions(values, name)) ||
      (charts.length > 0 &&
        localChart(target.inputs.supply)?.files.some((file) => charts.some((chart) => file.includes(`${chart}/`))));
    return Boolean(isSuspect) && yieldsTargets(await head.summaryOf(target));
  };
  return [
    {
      holders: (each) =>
        holdsReleases(each) && (everywhere || [...charts, ...names].some((name) => mayReferTo(each, name))),
      wanted,
    },
  ];
}

/** A patch that many targets share is sound while one of them makes use of it. Each relies on the last that does. */
async function onSharedPatches(
  clusters: readonly DiscoveredCluster[],
  edited: readonly ClusterChange[],
): Promise<Search[]> {
  const searches: Search[] = [];
  const seen = new Set<unknown>();
  const users = edited.map(
    async ({ base, vanished, targets, removedTargets }): Promise<{ base?: RenderResult; head?: RenderResult }[]> => {
      if (!base || !vanished) return [...targets, ...removedTargets];
      const gone = [...base.graph.kustomizations.map(kustomizationTarget), ...(await base.releases())];
      const patched = gone.filter((target) => patchPathsOf(target).length > 0);
      return Promise.all(patched.map(async (target) => ({ base: await base.render(target, { probe: true }) })));
    },
  );
  for (const { base, head } of (await Promise.all(users)).flat()) {
    if (!base?.target.resource || head?.rendered === false) continue;
    for (const path of patchPathsOf(base.target)) {
      const entry = valueAt(base.owner, ...path);
      const isSame = (owner: KubeObject, own: KeyPath): boolean => isDeepStrictEqual(valueAt(owner, ...own), entry);
      if (head?.patches.some((outcome) => isSame(head.owner, outcome.path) && outcome.changed.length > 0)) continue;
      const place = findField(base.target.resource, path);
      if (!place?.node || seen.has(place.node) || !makesUse(await base.rerender({ probe: true }), [path], "selected"))
        continue;
      seen.add(place.node);
      const sharers = new Set<Target>();
      for await (const { sharer, paths, cluster } of sharersOf(
        base.target,
        path,
        place,
        undefined,
        openClusters(clusters, "head"),
      )) {
        sharers.add(sharer);
        if (!makesUse(await cluster.render(sharer, { probe: true }), paths, "changed")) continue;
        sharers.clear();
        break;
      }
      const holders = new Set([...sharers].map(({ kustomization }) => kustomization));
      if (sharers.size > 0)
        searches.push({ holders: (each) => holders.has(each), wanted: (pair) => sharers.has(pair.head) });
    }
  }
  return searches;
}
