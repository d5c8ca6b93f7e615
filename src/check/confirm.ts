import { isDeepStrictEqual } from "node:util";
import { crdsAmong } from "../cluster/apis.ts";
import { type ClusterChange, clusterChange, isJudgedAnew, renderAgain, type TargetChange } from "../cluster/change.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { type Conditions, isUnreachable, type RenderResult } from "../cluster/render.ts";
import type { ReleaseTarget } from "../cluster/target.ts";
import type { Resource } from "../flux/resource.ts";
import { fingerprintOf } from "../helm/chart/local.ts";
import { releaseIdentity } from "../helm/release-identity.ts";
import { valueAt } from "../kube/object.ts";
import { ruleOf } from "../rules/index.ts";
import { type Diagnostic, isConditional } from "../rules/rule.ts";
import { sentences } from "../rules/words/sentences.ts";
import { memoize } from "../util/memoize.ts";
import { testAbsence } from "./assumptions/absent.ts";
import { testAdmission } from "./assumptions/admission.ts";
import { testAnchor } from "./assumptions/anchor.ts";
import { testHiddenValues, testMovedValues } from "./assumptions/hidden-values.ts";
import { testLookup } from "./assumptions/lookup.ts";
import { testLiteralVariable, testOutsideGit, testUnsetVariable } from "./assumptions/outside-git.ts";
import { testApis, testSuspension, testVersions } from "./assumptions/platform.ts";
import { testSharedPatch } from "./assumptions/shared-patch.ts";
import { assumed, lowered, sameCause, type Test, type Trial } from "./assumptions/trial.ts";
import { type Confirmed, dropCascading, reportedId } from "./cascade.ts";
import { type DiscoveredCluster, openClusters } from "./discover.ts";
import { emptyVariablesBehind } from "./empty-variables.ts";
import { covers, rankUnder } from "./policy.ts";
import { type RuleScope, runRules } from "./run-rules.ts";

/** What `confirm` needs to know of the whole check. */
export interface ConfirmScope extends RuleScope {
  readonly clusters: readonly DiscoveredCluster[];
  readonly files: readonly string[];
}

/** The tests that need no further render. */
function testAsRendered(diagnostic: Diagnostic, { context }: Cluster, result: RenderResult): Diagnostic {
  if (isOpen(diagnostic)) return diagnostic;
  const known = testHiddenValues(diagnostic, context, result);
  return isConditional(known) ? lowered(known) : known;
}

/** The cheap ones come first, since a diagnostic that becomes unverified is tested no further. */
const TESTS: readonly Test[] = [
  testAnchor,
  testLookup,
  testOutsideGit,
  testAbsence,
  testUnsetVariable,
  testLiteralVariable,
  testMovedValues,
  testApis,
  testVersions,
  testSharedPatch,
  testSuspension,
  testAdmission,
];

/** It already says that something is not known. */
const isOpen = ({ rule, severity }: Diagnostic): boolean => severity === "notice" || ruleOf(rule).status !== undefined;

/**
 * Decides how sure each diagnostic is, for every rule alike. An error stays one only if all that it assumes holds.
 * Then it marks what base has too, and drops what only follows from another error.
 */
export async function confirm(
  change: ClusterChange,
  diagnostics: readonly Diagnostic[],
  scope: ConfirmScope,
): Promise<Confirmed> {
  const tested = await testAssumptions(change, diagnostics, scope, "head");
  const atBase = new Map<TargetChange, Promise<Diagnostic[]>>();
  const compared = tested.map(async (diagnostic): Promise<Diagnostic[]> => {
    const { target } = diagnostic;
    if (!target?.head) return [diagnostic];
    const earlier = await memoize(atBase, target, () => diagnosticsAtBase(change, target, tested, scope));
    const preexisting =
      diagnostic.preexisting ||
      (change.base !== undefined &&
        isAmong(diagnostic, earlier, change.base, change.head, !isJudgedAnew(change, target)));
    // An untouched target is reported only for what this change does to it.
    const isUnread = target.head.failures.some(isUnreachable) && assumed(diagnostic, "absent").length === 0;
    if (target.dependent && (preexisting || isUnread)) return [];
    // An edit that turns base's warning into an error has made the fault certain.
    const wasCertain = earlier.some((each) => each.rule === diagnostic.rule && each.severity === diagnostic.severity);
    const isDeferred = diagnostic.blocking && !isOpen(diagnostic) && startsNothing(target);
    const blocking = diagnostic.blocking && !(isDeferred && preexisting && wasCertain);
    const message = sentences(diagnostic.message, ...emptyVariablesBehind(diagnostic), whenItComes(diagnostic, target));
    return [
      { ...diagnostic, message, preexisting, blocking, worsened: preexisting && earlier.length > 0 && !wasCertain },
    ];
  });
  return dropCascading(change, (await Promise.all(compared)).flat(), scope.config);
}

async function testAssumptions(
  change: ClusterChange,
  diagnostics: readonly Diagnostic[],
  scope: ConfirmScope,
  end: "head" | "base",
): Promise<Diagnostic[]> {
  const trials = new Map<TargetChange, Trial>();
  const results = diagnostics.map(async (given) => {
    const { target } = given;
    if (!target) return [given];
    let current = [testAsRendered(given, change.head, target.head ?? target.base)];
    if (!target.head) return current;
    const trial = memoize(trials, target, () => trialOf(change, target, scope, end, soughtIn(diagnostics, target)));
    for (const test of TESTS)
      current = (await Promise.all(current.map((each) => (isOpen(each) ? each : test(each, trial))))).flat();
    return current;
  });
  const byTarget = new Map<Diagnostic["target"], Diagnostic[]>();
  for (const each of (await Promise.all(results)).flat()) memoize(byTarget, each.target, () => []).push(each);
  return [...byTarget.values()].flatMap((own) =>
    own.filter((each) => {
      const isRepeat =
        isOpen(each) && own.find((other) => sameCause(each, other) && other.message === each.message) !== each;
      return !isRepeat && !(each.fallback && own.some((other) => other.rule === each.rule && !other.fallback));
    }),
  );
}

const partsOf = ({ key, parts }: Diagnostic): readonly string[] => parts ?? [key];

const soughtIn = (diagnostics: readonly Diagnostic[], target: TargetChange): Set<string> =>
  new Set(diagnostics.filter((each) => each.target === target).flatMap(partsOf));

/** A failed render has been probed and repaired already, so the probe waits for one that succeeds. */
async function rerender(result: RenderResult, conditions: Partial<Conditions>): Promise<RenderResult> {
  const unprobed = result.rendered ? undefined : await result.rerender({ probe: false, ...conditions });
  return unprobed && !unprobed.rendered ? unprobed : result.rerender(conditions);
}

function trialOf(
  change: ClusterChange,
  target: TargetChange,
  scope: ConfirmScope,
  end: "head" | "base",
  sought: ReadonlySet<string>,
): Trial {
  const reruns = new Map<string, ReturnType<Trial["rerun"]>>();
  return {
    change,
    target,
    files: scope.files,
    pass: scope.clusters,
    peers: () => openClusters(scope.clusters, end),
    rerun: (atHead, atBase = {}) =>
      memoize(reruns, JSON.stringify([atHead, atBase]), async () => {
        const [head, base] = await Promise.all([rerender(target.head, atHead), target.base?.rerender(atBase)]);
        const variant = { ...target, head, base, sought };
        const found = await runRules({ ...change, targets: [variant] }, scope);
        const diagnostics = found
          .filter((each) => each.target === variant)
          .map((each) => testAsRendered({ ...each, target }, change.head, head));
        return { rendered: head.rendered, diagnostics };
      }),
  };
}

/** helm-controller upgrades only when the chart, the values, the post-renderers or the common metadata differ. */
function keepsTriggers({ head, base }: TargetChange): boolean {
  if (head.target.kind !== "HelmRelease" || base?.target.kind !== "HelmRelease") return false;
  const triggersOf = ({ object, inputs }: ReleaseTarget): unknown => [
    ["values", "valuesFrom", "postRenderers", "commonMetadata", "suspend"].map((field) =>
      valueAt(object, "spec", field),
    ),
    [fingerprintOf(inputs), releaseIdentity(object)],
  ];
  return isDeepStrictEqual(triggersOf(head.target), triggersOf(base.target));
}

const startsNothing = (target: TargetChange): boolean => !target.dependent && keepsTriggers(target);

/** A sentence for a fault that the merge itself does not bring about. */
function whenItComes(diagnostic: Diagnostic, target: TargetChange): string {
  if (!diagnostic.blocking || isOpen(diagnostic) || !keepsTriggers(target)) return "";
  if (!target.dependent && target.head.rendered)
    return "This edit starts no upgrade, so this happens only at the next one.";
  return target.base?.rendered && assumed(diagnostic, "helm-error").length > 0
    ? "This change starts no upgrade, so a running cluster fails only at the next one. A new cluster fails at once."
    : "";
}

/** What base has on its own account, under its own versions. */
async function diagnosticsAtBase(
  change: ClusterChange,
  target: TargetChange,
  atHead: readonly Diagnostic[],
  scope: ConfirmScope,
): Promise<Diagnostic[]> {
  if (!change.base || !target.base) return [];
  const probe = atHead.some(
    (each) => each.target === target && (assumed(each, "unshared-patch").length > 0 || isOpen(each)),
  );
  const head = await target.base.rerender({ probe });
  // What an upgrade to the very same release would meet is a fault of base too.
  const own: TargetChange = startsNothing(target)
    ? { head: (await renderAgain(head)) ?? head, base: head, history: "existing" }
    : { head, history: "unknown" };
  const renderedCrds = (): Resource[] =>
    change.targets.flatMap(({ base }) => (base ? crdsAmong([...base.resources, ...base.crds]) : []));
  const alone = {
    ...clusterChange({
      head: change.base,
      targets: [{ ...own, sought: soughtIn(atHead, target) }],
      removedTargets: [],
    }),
    renderedCrds,
  };
  return testAssumptions(alone, await runRules(alone, scope), scope, "base");
}

/** Whether base reported every cause that the diagnostic stands for, and no less severely under its own config. */
function isAmong(
  diagnostic: Diagnostic,
  earlier: readonly Diagnostic[],
  base: Cluster,
  head: Cluster,
  isJudgedAlike: boolean,
): boolean {
  const rankIn = ({ config, path }: Cluster, each: Diagnostic): number =>
    rankUnder(config, { diagnostic: each, cluster: path, target: reportedId(each) });
  const asSevere = earlier.filter(
    (each) => each.rule === diagnostic.rule && (isJudgedAlike || rankIn(base, each) <= rankIn(head, diagnostic)),
  );
  const known = new Set(covers(base.config, base.path) ? asSevere.flatMap(partsOf) : []);
  return partsOf(diagnostic).every((part) => known.has(part));
}
