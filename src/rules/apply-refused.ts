import { atLeast, fluxText } from "../config/platform.ts";
import type { Diagnostic } from "../findings/problem.ts";
import { apiOf, apisOfCrd, definesKindOf, isNamespaced } from "../kube/apis.ts";
import { isHook } from "../kube/helm-marks.ts";
import { identityOf, idOf } from "../kube/id.ts";
import { isCrd, type KubeObject, type RenderedObject, textAt, valueAt } from "../kube/object.ts";
import { isDeclared } from "./api-removed.ts";
import { applyMethod } from "./apply-method.ts";
import { defectProblems } from "./defect-problems.ts";
import { fold, type Symptom } from "./folding.ts";
import type { Defect } from "./inspection.ts";
import { cannotApply, describeObject, sentObjects } from "./sent-objects.ts";
import type { Rule, Subject } from "./subject.ts";

const REFUSAL = { rule: "apply-refused", severity: "error", blocking: true } as const;

function duplicateKeys(subject: Subject): Diagnostic[] {
  const fix = ({ error }: Defect): string =>
    subject.kind === "HelmRelease" && !error.refusedBy.includes("csa")
      ? "Keep one of the two items. To override an item that the chart prints, use the chart's own value for it, or a strategic merge in a post-renderer."
      : "Keep one of the two items.";
  return defectProblems(subject, "apply-refused", ["duplicate"], fix);
}

function missingNamespaces(subject: Subject): Diagnostic[] {
  if (subject.kind !== "Kustomization") return [];
  const homeless = sentObjects(subject).filter(
    ({ object }) => !textAt(object.metadata, "namespace") && isNamespaced(object, subject.surroundings.crds),
  );
  return fold(
    homeless.map(({ object }) => ({
      cause: "namespace",
      label: describeObject(object),
      problem: {
        ...REFUSAL,
        key: `${identityOf(object)} namespace`,
        at: {
          kind: "object",
          object: idOf(object),
          path: ["metadata", "name"],
          otherwise: ["spec", "targetNamespace"],
        },
        message: `${cannotApply(subject)}: ${describeObject(object)} has no namespace, and Flux gives it no default one.`,
        fix: "Set `metadata.namespace`, or `namespace` in the kustomization.yaml, or `spec.targetNamespace` in the Flux Kustomization.",
      },
    })),
  );
}

/** Whether the cluster can know the object's API only from the templates of this very release. */
function arrivesWithItsCrd(subject: Subject, object: KubeObject, own: readonly KubeObject[]): boolean {
  const serving = (crds: readonly KubeObject[]): number =>
    crds.filter((crd) => isCrd(crd) && definesKindOf(crd, object) && apisOfCrd(crd).includes(apiOf(object))).length;
  const copies = serving(own);
  if (copies === 0 || isHook(object) || isDeclared(subject, object)) return false;
  const { base, crds, surroundings, chart } = subject;
  const earlier: RenderedObject[] = [...crds, ...(base?.crds ?? []), ...(base?.manifests ?? [])];
  const wasInUse = earlier.some((manifest) => apiOf(manifest.object) === apiOf(object));
  // A chart that asks first leaves the object out until the CRD is there.
  const asksFirst = chart?.traits.askedApis.some((api) => api === object.apiVersion || api === apiOf(object));
  return (
    !wasInUse &&
    !asksFirst &&
    serving(earlier.map((manifest) => manifest.object)) === 0 &&
    serving(surroundings.crds) <= copies
  );
}

function resourcesBeforeTheirCrd(subject: Subject): Diagnostic[] {
  if (subject.kind !== "HelmRelease" || !(subject.history === "new" || subject.base)) return [];
  const own = subject.manifests.map(({ object }) => object).filter(isCrd);
  const early = subject.manifests.filter(({ object }) => arrivesWithItsCrd(subject, object, own));
  return fold(
    early.map(
      ({ object, template }): Symptom => ({
        cause: "crd",
        label: describeObject(object),
        problem: {
          ...REFUSAL,
          key: `${identityOf(object)} crd`,
          at: { kind: "object", object: idOf(object), path: ["kind"], value: object.kind, template },
          message:
            `${cannotApply(subject)}: ${describeObject(object)} and the CRD that serves it are both new in the chart's ` +
            "templates. Helm resolves every kind before it applies anything, and stops with `no matches for kind`.",
          fix:
            "Install the CRD first: from the chart's crds/ folder, from a release that this one depends on, or in an " +
            "earlier change. If the cluster already has it, add its API to `apiVersions` in .flux-preflight.yaml.",
        },
      }),
    ),
  );
}

function forceWithServerSideApply(subject: Subject): Diagnostic[] {
  const { flux } = subject.platform;
  const isForced = subject.kind === "HelmRelease" && valueAt(subject.owner, "spec", "upgrade", "force") === true;
  if (!isForced || !atLeast(flux, 8) || atLeast(flux, 8, 6)) return [];
  const { action, method } = applyMethod(subject);
  const setting = textAt(subject.owner, "spec", "upgrade", "serverSideApply");
  if (setting === "disabled" || (method === "csa" && setting !== "enabled")) return [];
  const certain = action === "upgrade" && method === "ssa";
  const fact = `Flux ${fluxText(flux)} refuses \`upgrade.force\` together with server-side apply`;
  const outcome =
    action === "install"
      ? "The install succeeds, and every upgrade will fail."
      : "Every upgrade fails if the release was first installed by Flux 2.8, which the repository does not record.";
  return [
    {
      rule: "apply-refused",
      severity: certain ? "error" : "warning",
      blocking: certain,
      key: "force with server-side apply",
      at: { kind: "field", path: ["spec", "upgrade", "force"] },
      message: certain ? `${cannotApply(subject)}: ${fact}.` : `${fact}. ${outcome}`,
      fix: "Remove `upgrade.force`, or move to Flux 2.8.6 or later, which ignores it under server-side apply.",
    },
  ];
}

/** The refusals that head alone shows. Those that take base as well are in update-refused.ts. */
export const applyRefused: Rule = (subject) =>
  [duplicateKeys, missingNamespaces, resourcesBeforeTheirCrd, forceWithServerSideApply].flatMap((find) =>
    find(subject),
  );
