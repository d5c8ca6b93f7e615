import type { Unmet } from "../../apply/unmet.ts";
import { referencesOf } from "../../cluster/target.ts";
import { releaseIdentity } from "../../helm/release-identity.ts";
import { isFluxGroup, pluralsOf } from "../../kube/apis.ts";
import { describeId, matchesId, type ResourceId, sameId } from "../../kube/id.ts";
import { holdsPlaceholder } from "../../kube/placeholder.ts";
import { CRD } from "../../kube/reference-table.ts";
import { isCoreKind } from "../../kube/references.ts";
import { sentences } from "../../rules/words/sentences.ts";
import { listWords } from "../../util/quote.ts";
import { assumed, asUnverified, lowered, type Test, type Trial } from "./trial.ts";

/** What is known of the missing object that a reference names. */
interface Evidence {
  /** `left`: its provider goes, and it stays. `late`: Flux can never apply it first. `lacking`: it lacks a key or port. */
  readonly state: "deleted" | "left" | "late" | "lacking" | "nowhere";
  readonly unchanged: boolean;
  /** Such a reference hardly ever names anything outside Git. */
  readonly strict: boolean;
  /** What was not read, and could make it. */
  readonly gaps: readonly ResourceId[];
  /** Whether another object of the running cluster names it. */
  namedAtBase?(): Promise<boolean>;
}

const DEFINED: Evidence = { state: "late", unchanged: false, strict: true, gaps: [] };

/** How sure a finding about a missing thing is, for every rule. */
export const testAbsence: Test = async (diagnostic, trial) => {
  const [absent] = assumed(diagnostic, "absent");
  if (!absent) return diagnostic;
  const { id, unmet, defined, otherwise } = absent;
  const evidence = defined ? DEFINED : await (unmet ? evidenceOf(unmet, trial) : evidenceOfSource(id, trial));
  const isExternal = evidence.state !== "deleted" && isListed(id, trial);
  const doubt = await doubtAbout(evidence, trial);
  if (otherwise) return isExternal || doubt !== undefined ? asUnverified(diagnostic, otherwise) : diagnostic;
  if (isExternal) return [];
  const { graph } = trial.change.head;
  // A tenant gets its namespace from whatever applies it.
  if (graph.parts.start.plain && id.kind === "Namespace" && evidence.state === "nowhere") return [];
  const why = doubt ?? (graph.parts.start.plain ? "Whatever applies this repository may provide it." : undefined);
  if (why === undefined) return diagnostic;
  // The cluster runs with this reference today, so the chart that was not read most likely makes the object.
  const isLikelyThere =
    evidence.state === "nowhere" && evidence.unchanged && evidence.gaps.length > 0 && !evidence.strict;
  return {
    ...lowered(diagnostic),
    ...(isLikelyThere && {
      severity: "notice" as const,
      fix: sentences("Make what could not be read reachable, and check again. If the finding stays:", diagnostic.fix),
    }),
    message: sentences(diagnostic.message, why),
  };
};

/** Why it is only a warning, or "" if the message says that already. Undefined if it is certain. */
async function doubtAbout(
  { state, unchanged, strict, gaps, namedAtBase }: Evidence,
  { change }: Trial,
): Promise<string | undefined> {
  if (state === "left") return "";
  if (gaps.length > 0) return `It may come from ${listWords(gaps.map(describeId))}, which could not be read.`;
  if (state === "deleted") return undefined;
  if (unchanged || (state === "nowhere" && !strict))
    return state === "nowhere" ? "Something outside Git may make it." : "";
  if (await namedAtBase?.())
    return "Another object of the running cluster names it too, so something outside Git may make it.";
  return state === "late" && !change.base ? "The bootstrap of a new cluster may provide it." : undefined;
}

function isListed(id: ResourceId, { change }: Trial): boolean {
  // A CRD is listed by its own name, which starts with the plural of its kind.
  const [kind = "", ...group] = id.name.split(".");
  const names = id.kind === CRD.kind ? pluralsOf(kind).map((plural) => [plural, ...group].join(".")) : [id.name];
  return change.head.graph.parts.settings.external.some((pattern) =>
    names.some((name) => matchesId(pattern, { ...id, name })),
  );
}

async function evidenceOf(unmet: Unmet, trial: Trial): Promise<Evidence> {
  const { id, role, remote } = unmet.need;
  const { base } = trial.change;
  const { loss, unchanged } = unmet;
  const common = { unchanged, strict: role === "source" || (role === "dependency" && isFluxGroup(id.group)), gaps: [] };
  // A key that this change takes away is as certain as a deleted object.
  if (unmet.kind === "key" || unmet.kind === "port") return { ...common, state: loss ? "deleted" : "lacking" };
  const namedAtBase = async (): Promise<boolean> => Boolean((await base?.users(id, remote))?.length);
  if (unmet.kind !== "absent") return { ...common, state: "late", namedAtBase };
  const state = loss ? (loss.stays ? "left" : "deleted") : "nowhere";
  const unread = unmet.gaps
    .map(({ target }) => target)
    .filter((each) => isCoreKind(id) || !sameId(each, trial.target.head.target.id));
  const gaps = loss || isCoreKind(id) ? await mayReplace(unread, id, trial) : unread;
  return { ...common, state, gaps, namedAtBase };
}

/** An unread target may have taken over an object if the change touches it, or if it installs into the same namespace. */
async function mayReplace(gaps: readonly ResourceId[], id: ResourceId, { change }: Trial): Promise<ResourceId[]> {
  const edited = change.targets.filter(({ dependent }) => change.base && !dependent).map(({ head }) => head.target);
  const beside = isCoreKind(id) && gaps.length > 0 ? await change.head.releases() : [];
  const likely = [...edited, ...beside.filter(({ object }) => releaseIdentity(object).namespace === id.namespace)];
  return gaps.filter((gap) => likely.some((each) => sameId(each.id, gap)));
}

/** For a release's source, which the render sought among the manifests alone. */
async function evidenceOfSource(id: ResourceId, { change: { head, base }, target }: Trial): Promise<Evidence> {
  const isDeleted = (await base?.graph.find(id)) !== undefined;
  const wasNamed =
    target.base?.target.kind === "HelmRelease" && referencesOf(target.base.target).some((other) => sameId(other, id));
  const unchanged =
    holdsPlaceholder(id) ||
    (!base && target.history !== "new") ||
    (!isDeleted && (wasNamed || Boolean((await base?.referrers(id))?.length)));
  const lookup = unchanged ? { absent: true } : await head.get(id);
  return {
    state: "found" in lookup ? "left" : isDeleted && !unchanged ? "deleted" : "nowhere",
    unchanged,
    strict: true,
    gaps: "unknown" in lookup && lookup.unknown && !isDeleted ? [lookup.unknown.target] : [],
    namedAtBase: async () => false,
  };
}
