import { applyMethod, existsInCluster, isDisowned, isReinstalled, resourceSetOf } from "../apply/method.ts";
import type { ApplyPlan } from "../apply/plan.ts";
import type { RequestError } from "../apply/request-errors.ts";
import { isDeclared, requestsOf } from "../apply/requests.ts";
import type { ClusterChange, TargetChange } from "../cluster/change.ts";
import type { RenderResult } from "../cluster/render.ts";
import { atLeast, fluxText } from "../config/platform.ts";
import { releaseIdentity } from "../helm/release-identity.ts";
import { STORAGE_LIMIT, storedSize } from "../helm/stored-release.ts";
import { apiOf, apisOfCrd, definesKindOf, isNamespaced } from "../kube/apis.ts";
import { describeId, identityOf, idKey, idOf } from "../kube/id.ts";
import { isCrd, isHook, isKind, type KubeObject, type RenderedObject, textAt, valueAt } from "../kube/object.ts";
import { atField, atObject } from "../repo/place.ts";
import { memoized } from "../util/memoize.ts";
import { combine, conditions, type DiagnosticInit, eachPlan, type Rule } from "./rule.ts";
import { describeErrors } from "./words/field-errors.ts";
import { fold } from "./words/fold.ts";
import { cannotApply, describeObject } from "./words/objects.ts";
import { refusedUpdates } from "./words/refused-updates.ts";
import { sentences } from "./words/sentences.ts";

function duplicateKeys(plan: ApplyPlan): Promise<DiagnosticInit[]> {
  const fix = ({ error }: RequestError): string =>
    plan.kind === "HelmRelease" && !error.refusedBy.includes("csa")
      ? "Keep one of the two items. To override an item that the chart prints, use the chart's own value for it, or a strategic merge in a post-renderer."
      : "Keep one of the two items.";
  return describeErrors(plan, ["duplicate"], fix);
}

/** One diagnostic for all the objects that are refused for the same cause. */
function foldObjects(
  resources: readonly RenderedObject[],
  cause: string,
  describe: (resource: RenderedObject) => Omit<DiagnosticInit, "key">,
): DiagnosticInit[] {
  const foldables = resources.map((resource) => {
    const diagnostic = { blocking: true, key: `${identityOf(resource.object)} ${cause}`, ...describe(resource) };
    return { cause, label: describeObject(resource.object), diagnostic };
  });
  return fold(foldables);
}

function missingNamespaces(plan: ApplyPlan): DiagnosticInit[] {
  if (plan.kind !== "Kustomization") return [];
  const homeless = requestsOf(plan).filter(
    ({ object }) => !textAt(object.metadata, "namespace") && isNamespaced(object, plan.definitions),
  );
  return foldObjects(homeless, "namespace", ({ object }) => ({
    at: { kind: "object", object: idOf(object), path: ["metadata", "name"], otherwise: ["spec", "targetNamespace"] },
    message: `${describeObject(object)} has no namespace, and Flux gives it no default. ${cannotApply(plan)}`,
    fix: "Set its metadata.namespace. A namespace in kustomization.yaml, or spec.targetNamespace, would move every other object too, and Flux would prune the old ones.",
  }));
}

/** Whether the cluster can know the object's API only from the templates of this very release. */
function arrivesWithItsCrd(plan: ApplyPlan, object: KubeObject, own: readonly KubeObject[]): boolean {
  const serving = (crds: readonly KubeObject[]): number =>
    crds.filter((crd) => isCrd(crd) && definesKindOf(crd, object) && apisOfCrd(crd).includes(apiOf(object))).length;
  const copies = serving(own);
  if (copies === 0 || isHook(object) || isDeclared(plan, object)) return false;
  const { base, crds, definitions, chart } = plan;
  const earlier: RenderedObject[] = [...crds, ...(base?.crds ?? []), ...(base?.resources ?? [])];
  const wasInUse = earlier.some((resource) => apiOf(resource.object) === apiOf(object));
  // A chart that asks first leaves the object out until the CRD is there.
  const asksFirst = chart?.traits.askedApis.some((api) => api === object.apiVersion || api === apiOf(object));
  const wasDefined = serving(earlier.map((resource) => resource.object)) > 0;
  return !wasInUse && !asksFirst && !wasDefined && serving(definitions) <= copies;
}

function resourcesBeforeTheirCrd(plan: ApplyPlan): DiagnosticInit[] {
  if (plan.kind !== "HelmRelease" || !(plan.history === "new" || plan.base)) return [];
  const own = plan.resources.map(({ object }) => object).filter(isCrd);
  const early = plan.resources.filter(({ object }) => arrivesWithItsCrd(plan, object, own));
  return foldObjects(early, "crd", ({ object, template }) => ({
    at: atObject({ object, template }, ["kind"], object.kind),
    message:
      `${describeObject(object)} and its CRD are both new in the chart's templates. ${cannotApply(plan)} ` +
      'Helm resolves every kind before it applies anything, and stops with "no matches for kind".',
    fix:
      "Install the CRD first: from the chart's crds/ folder, from a release that this one depends on, or in an " +
      "earlier change. If the cluster already has it, list its API under apiVersions in .flux-preflight.yaml.",
  }));
}

function forceWithServerSideApply(plan: ApplyPlan): DiagnosticInit[] {
  const { flux } = plan.platform;
  const isForced = plan.kind === "HelmRelease" && valueAt(plan.owner, "spec", "upgrade", "force") === true;
  if (!isForced || !atLeast(flux, 8) || atLeast(flux, 8, 6)) return [];
  const { action, method } = applyMethod(plan);
  const setting = textAt(plan.owner, "spec", "upgrade", "serverSideApply");
  if (setting === "disabled" || (method === "csa" && setting !== "enabled")) return [];
  const certain = action === "upgrade" && method === "ssa";
  const fact = `Flux ${fluxText(flux)} refuses upgrade.force together with server-side apply.`;
  const outcome =
    action === "install"
      ? "The install succeeds, and every upgrade will fail."
      : "Every upgrade fails if the release was first installed by Flux 2.8, which Git does not record.";
  const at = atField("spec", "upgrade", "force");
  const message = sentences(fact, certain ? cannotApply(plan) : outcome);
  const fix = "Remove upgrade.force, or move to Flux 2.8.6 or later, which ignores it under server-side apply.";
  const assumes = conditions(certain ? [] : [outcome]);
  return [{ key: "force with server-side apply", at, message, fix, blocking: true, assumes }];
}

/** Every object of a stage must pass its dry run before the first is applied. */
async function podsBeforeTheirAccount(
  plan: ApplyPlan,
  _: TargetChange,
  { base }: ClusterChange,
): Promise<DiagnosticInit[]> {
  if (plan.kind !== "Kustomization") return [];
  const found: DiagnosticInit[] = [];
  const sent = requestsOf(plan).filter(
    ({ object }) => ["Pod", "ServiceAccount"].includes(object.kind) && !existsInCluster(plan, object),
  );
  for (const pod of sent.filter(({ object }) => isKind(object, "", "Pod"))) {
    const name =
      textAt(pod.object, "spec", "serviceAccountName") ?? textAt(pod.object, "spec", "serviceAccount") ?? "default";
    const id = { ...idOf(pod.object), kind: "ServiceAccount", name };
    const account = sent.find(({ object }) => identityOf(object) === idKey(id));
    const set = resourceSetOf(plan, pod.object);
    // The steps of a ResourceSet are applied one after another.
    if (!account || name === "default" || set !== resourceSetOf(plan, account.object) || valueAt(set, "spec", "steps"))
      continue;
    if (await base?.graph.find(id)) continue;
    found.push({
      key: `${identityOf(pod.object)} account`,
      at: atObject(pod, ["spec", "serviceAccountName"], name),
      message: `${describeObject(pod.object)} arrives together with its ${describeId(id)}. ${cannotApply(plan)} The Pod's dry run fails without the account, so neither is ever applied.`,
      fix: "Merge the ServiceAccount first, or run the Pod from a Job or a Deployment.",
      blocking: true,
    });
  }
  return found;
}

function disownedObjects(plan: ApplyPlan): DiagnosticInit[] {
  const disowned = plan.resources.filter(({ object }) => isDisowned(plan, object));
  const setting = `${applyMethod(plan).action}.disableTakeOwnership`;
  return foldObjects(disowned, "ownership", (resource) => ({
    at: atObject(resource, ["metadata", "name"]),
    message: `${describeObject(resource.object)} already exists, and ${setting} forbids taking it over. ${cannotApply(plan)} Helm stops with "invalid ownership metadata".`,
    fix: `Give the object another name, or remove ${setting} if this release is to own it.`,
  }));
}

function nameStillInUse(plan: ApplyPlan): DiagnosticInit[] {
  const { base, owner } = plan;
  const isKept = valueAt(owner, "spec", "uninstall", "keepHistory") === true;
  if (!base || !isKept || !isReinstalled(plan) || valueAt(owner, "spec", "install", "replace") === true) return [];
  const [before, after] = [releaseIdentity(base.owner), releaseIdentity(owner)];
  if (before.name !== after.name || before.storageNamespace !== after.storageNamespace) return [];
  const message = `Flux will uninstall this release and fail to install it again. Under uninstall.keepHistory the name ${after.name} stays in use, and only install.replace lets Helm reuse it.`;
  const at = atField("spec", "uninstall", "keepHistory");
  return [{ key: "name in use", at, message, fix: "Set spec.install.replace to true.", blocking: true }];
}

/** The size is an estimate, since Helm's own text and compression differ a little from ours. */
const SIZE_MARGIN = 1.1;

const sizeOf = memoized(({ rendered, chart, values, resources }: RenderResult): number =>
  rendered && chart && values ? (storedSize(chart, values, resources) ?? 0) : 0,
);

function tooLargeToStore(plan: ApplyPlan, { head }: TargetChange): DiagnosticInit[] {
  const size = sizeOf(head);
  if (size <= STORAGE_LIMIT) return [];
  const isCertain = size > SIZE_MARGIN * STORAGE_LIMIT;
  const fact = `Helm stores the chart, values and manifest in one Secret of at most 1024 KiB, and they come to about ${Math.round(size / 1024)} KiB.`;
  return [
    {
      key: "too large to store",
      at: { kind: "chart", values: [], text: "" },
      message: sentences(
        `This release is ${isCertain ? "" : "probably "}too large to store.`,
        isCertain && cannotApply(plan),
        fact,
      ),
      fix: "Leave files that the templates do not need out of the chart, or put large new objects into a second release.",
      blocking: true,
      assumes: conditions(isCertain ? [] : ["the estimate of the size holds"]),
    },
  ];
}

const CHECKS = [
  duplicateKeys,
  missingNamespaces,
  resourcesBeforeTheirCrd,
  forceWithServerSideApply,
  refusedUpdates,
  podsBeforeTheirAccount,
  disownedObjects,
  nameStillInUse,
  tooLargeToStore,
];

export const applyRefused: Rule = {
  id: "apply-refused",
  level: "error",
  summary: "The API server refuses the object as Flux would send it",
  prefetch: ({ head }) => void sizeOf(head),
  check: combine(...CHECKS.map(eachPlan)),
};
