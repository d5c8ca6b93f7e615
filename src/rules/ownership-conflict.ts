import { type Conflict, sharedObjects, sharedReleases } from "../apply/ownership.ts";
import { RESOURCE_POLICY } from "../apply/stateful.ts";
import type { ClusterChange } from "../cluster/change.ts";
import { applierOf, markPrefix } from "../flux/applier.ts";
import { releaseIdentity } from "../helm/release-identity.ts";
import { describeId, identityOf, idKey, idOf } from "../kube/id.ts";
import { type KubeObject, valueAt } from "../kube/object.ts";
import { atField, atObject } from "../repo/place.ts";
import { groupBy } from "../util/group-by.ts";
import { quote } from "../util/quote.ts";
import { conditions, type DiagnosticInit, knownValues, type Rule } from "./rule.ts";
import { waiverAdvice } from "./words/advice.ts";
import { firstMerge } from "./words/deletions.ts";
import { describeObject } from "./words/objects.ts";
import { happensIf, naming, sentences, yamlBlock } from "./words/sentences.ts";

/** Two appliers that share more objects than this get one finding. */
const MOST_APART = 5;

function sharedRelease({ target, resource, rival }: Conflict): DiagnosticInit {
  const { name, storageNamespace } = releaseIdentity(resource.object);
  const field = ["releaseName", "storageNamespace", "targetNamespace"].find((each) =>
    valueAt(resource.object, "spec", each),
  );
  const suspended = valueAt(rival.object, "spec", "suspend") === true ? [`${describeId(rival.id)} is resumed`] : [];
  return {
    target,
    key: `release ${storageNamespace}/${name}`,
    objects: [resource.id],
    at: field ? atField("spec", field) : atField(),
    message: sentences(
      `${describeId(resource.id)} and ${describeId(rival.id)} both manage the Helm release ${quote(name)}.`,
      `It is stored in ${quote(storageNamespace)}, and deleting either HelmRelease uninstalls it.`,
      "At every reconcile, each will upgrade it to its own chart and values, and delete what only the other renders.",
      happensIf(suspended),
    ),
    fix:
      "Give the newer HelmRelease a spec.releaseName of its own before it is merged. If both are deployed, first merge " +
      "and deploy suspend: true for the one that must go, and then remove it. Otherwise Flux uninstalls the shared release.",
    assumes: [knownValues(name, storageNamespace), ...conditions(suspended)],
  };
}

function sharedByTwo(group: readonly Conflict[]): DiagnosticInit {
  const { target, resource, rival } = group[0] as Conflict;
  const objects = group.map((each) => each.resource.object);
  const [one, other] = [applierOf(resource), applierOf(rival)];
  const action = target.history === "new" ? "install" : "upgrade";
  const outcome =
    valueAt(one, "spec", action, "disableTakeOwnership") === true
      ? `With ${action}.disableTakeOwnership, Helm will refuse with "invalid ownership metadata".`
      : "Each overwrites what the other wrote, and when either stops applying it, it may be deleted.";
  const mark = (by: KubeObject): string =>
    by.kind === "HelmRelease" ? `${RESOURCE_POLICY}: keep` : `${markPrefix(by)}/prune: disabled`;
  const [have, them] = objects.length > 1 ? ["have", "them"] : ["has", "it"];
  const opening = naming(objects.map(describeObject), (names) => `${names} ${have} two owners.`);
  const marks = [...new Set([one, other].map(mark))];
  const [rule, own] = ["ownership-conflict", target.head.target.id] as const;
  return {
    target,
    severity: "warning",
    key: `${group.length > 1 ? "objects" : idKey(resource.id)} ${identityOf(other)}`,
    objects: objects.map(idOf),
    at: atObject(resource, []),
    message: `${opening} Both ${describeObject(one)} and ${describeObject(other)} apply ${them}. ${outcome}`,
    fix: sentences(
      "Apply it from one place, or give the new copy another name.",
      yamlBlock(`${firstMerge("If both are deployed")} this to the annotations of both copies`, marks),
      "Only then remove one.",
      waiverAdvice("If sharing is meant,", rule, own, objects.map(idOf), "shared on purpose"),
    ),
  };
}

async function conflicts(change: ClusterChange): Promise<DiagnosticInit[]> {
  const [releases, objects] = await Promise.all([sharedReleases(change), sharedObjects(change)]);
  const pairs = groupBy(objects, ({ resource, rival }) =>
    [resource, rival].map((each) => identityOf(applierOf(each))).join(" "),
  );
  const groups = [...pairs.values()].flatMap((group): Conflict[][] =>
    group.length > MOST_APART ? [group] : group.map((each) => [each]),
  );
  return [...releases.map(sharedRelease), ...groups.map(sharedByTwo)];
}

export const ownershipConflict: Rule = {
  id: "ownership-conflict",
  level: "error",
  summary: "Two HelmReleases share a Helm release, or two owners apply one object",
  check: conflicts,
};
