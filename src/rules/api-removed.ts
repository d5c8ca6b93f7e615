import { type Unserved, whyUnserved } from "../apply/availability.ts";
import { isReinstalled } from "../apply/method.ts";
import type { ApplyPlan } from "../apply/plan.ts";
import { possibleCrds } from "../apply/request-errors.ts";
import { type ApplyRequest, isDeclared, requestsOf } from "../apply/requests.ts";
import { crdsAreUpdated } from "../apply/updates.ts";
import { retiredApis } from "../cluster/platform.ts";
import { DEFAULT_FLUX, DEFAULT_KUBE, fluxText, kubeText } from "../config/platform.ts";
import { apiOf, definesKindOf, isBuiltInGroup, isFluxGroup, servedApis } from "../kube/apis.ts";
import { identityOf, idOf } from "../kube/id.ts";
import { groupOf, isCrd, isHook, type KubeObject } from "../kube/object.ts";
import { atObject } from "../repo/place.ts";
import { quote } from "../util/quote.ts";
import { conditions, type DiagnosticInit, eachPlan, knownValues, type Rule } from "./rule.ts";
import { type Foldable, fold } from "./words/fold.ts";
import { cannotApply, describeObject, reportedOn, staleCrdAdvice } from "./words/objects.ts";
import { happensIf, sentences } from "./words/sentences.ts";

/** Helm's CLI lists every built-in version that it was compiled with, and nothing takes one off that list. */
function isChosenByCli({ chart, platform }: ApplyPlan, object: KubeObject): boolean {
  return (
    chart?.traits.askedApis.includes(object.apiVersion) === true &&
    isBuiltInGroup(groupOf(object)) &&
    !servedApis(platform.kube).includes(object.apiVersion)
  );
}

function fixFor(plan: ApplyPlan, object: KubeObject, { instead, certain }: Unserved, isInUse: boolean): string {
  const cut = instead?.lastIndexOf("/") ?? 0;
  return sentences(
    staleCrdAdvice(plan, object),
    instead
      ? `Change the apiVersion: use ${quote(instead.slice(cut + 1))} of ${quote(instead.slice(0, cut))}, whose fields may differ.`
      : `No other version of this kind is served. ${certain ? "Use" : "Switch this API on if it is optional. Otherwise use"} the kind that replaced it, or wait for a cluster that serves it.`,
    plan.kind === "HelmRelease" &&
      "If the chart prints it, move to a chart version that does not. Turning the object off deletes it, with any data.",
    isFluxGroup(groupOf(object))
      ? "If the cluster runs another Flux, set fluxVersion in .flux-preflight.yaml."
      : (!certain || isInUse) &&
          "If the cluster does serve it, set kubeVersion or apiVersions in .flux-preflight.yaml.",
  );
}

/** Why the API may be served after all. */
function doubtAbout(plan: ApplyPlan, object: KubeObject, { certain }: Unserved, isInUse: boolean): string | undefined {
  if (isInUse) {
    const [setting, version] = isFluxGroup(groupOf(object))
      ? ["fluxVersion", `Flux ${fluxText(DEFAULT_FLUX)}`]
      : ["kubeVersion", `Kubernetes ${kubeText(DEFAULT_KUBE)}`];
    return `${setting} is not set, so ${version} is assumed by default. This API is in use, so the cluster is probably older, and the object will fail once the cluster is upgraded.`;
  }
  if (isChosenByCli(plan, object))
    return "The chart asks .Capabilities for that version, which only Helm's CLI lists. In the cluster it may choose another.";
  return certain ? undefined : "It can be applied only to a cluster that has it switched on.";
}

function unservedIn(plan: ApplyPlan, { object, template }: ApplyRequest, crds: readonly KubeObject[]): Foldable[] {
  const { platform, history, base } = plan;
  const { defaulted } = platform;
  const isDefault =
    (isFluxGroup(groupOf(object)) ? defaulted?.flux : defaulted?.kube) && retiredApis().has(apiOf(object));
  // A default falls to a version that serves what is in use, and the API is then still worth a warning.
  const atPlatform = whyUnserved(object, crds, platform);
  const unserved =
    atPlatform ?? (isDefault && whyUnserved(object, crds, { ...platform, kube: DEFAULT_KUBE, flux: DEFAULT_FLUX }));
  if (!unserved || isDeclared(plan, object)) return [];
  const wasUsed = history === "unknown" || base?.resources.some((earlier) => apiOf(earlier.object) === apiOf(object));
  const isInUse = Boolean(isDefault && !crds.some((crd) => definesKindOf(crd, object)) && (!atPlatform || wasUsed));
  const doubt = doubtAbout(plan, object, unserved, isInUse);
  const fact = `${describeObject(object)} uses ${quote(object.apiVersion)}, but ${unserved.reason}.`;
  const diagnostic: DiagnosticInit = {
    key: `${identityOf(object)} ${object.apiVersion}`,
    at: atObject({ object, template }, ["apiVersion"], object.apiVersion),
    reportedOn: reportedOn(plan, object),
    message: sentences(fact, doubt ?? cannotApply(plan)),
    fix: fixFor(plan, object, unserved, isInUse),
    blocking: true,
    assumes: [knownValues(object.apiVersion, object.kind), ...conditions(doubt ? [doubt] : [])],
  };
  const cause = `${apiOf(object)} ${plan.kind === "Kustomization" ? identityOf(object) : ""}`;
  return [{ diagnostic, cause, label: describeObject(object) }];
}

/** Flux applies `crds/` first, and Helm must then still resolve every kind of the stored manifest. */
function unservedInStorage(plan: ApplyPlan): Foldable[] {
  const { base, platform, resources } = plan;
  const clauses = crdsAreUpdated(plan);
  if (!base || !clauses || plan.crds.length === 0 || isReinstalled(plan)) return [];
  const crds = plan.crds.map(({ object }) => object).filter(isCrd);
  const stillSent = new Set(resources.map(({ object }) => apiOf(object)));
  const earlier = base.crds.map(({ object }) => object).filter(isCrd);
  return base.resources.flatMap(({ object }): Foldable[] => {
    if (isHook(object) || stillSent.has(apiOf(object)) || !crds.some((crd) => definesKindOf(crd, object))) return [];
    if (!whyUnserved(object, crds, platform) || whyUnserved(object, earlier, platform)) return [];
    const version = quote(object.apiVersion);
    const message = sentences(
      `The new CRD no longer serves ${version}, in which Helm has stored ${describeObject(object)}.`,
      "Flux applies crds/ first, and Helm then cannot read the stored release. Flux cannot upgrade this release.",
      happensIf(clauses),
    );
    const diagnostic: DiagnosticInit = {
      key: `${identityOf(object)} stored ${object.apiVersion}`,
      at: { kind: "chart", values: [], text: "", source: true },
      objects: [idOf(object)],
      message,
      fix: `First upgrade to a chart version that still serves ${version} and no longer uses it. Move on in a later change.`,
      blocking: true,
      assumes: conditions(clauses),
    };
    return [{ diagnostic, cause: `stored ${apiOf(object)}`, label: describeObject(object) }];
  });
}

export const apiRemoved: Rule = {
  id: "api-removed",
  level: "error",
  summary: "The cluster's Kubernetes version does not serve an apiVersion",
  check: eachPlan((plan) => {
    const crds = possibleCrds(plan);
    return fold([
      ...requestsOf(plan).flatMap((request) => unservedIn(plan, request, crds)),
      ...unservedInStorage(plan),
    ]);
  }),
};
