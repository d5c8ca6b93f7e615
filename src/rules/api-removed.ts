import { type Unserved, whyUnserved } from "../apply/availability.ts";
import { apiOf, isBuiltInGroup, isFluxGroup, servedApis } from "../kube/apis.ts";
import { identityOf, idOf } from "../kube/id.ts";
import { groupOf, type KubeObject } from "../kube/object.ts";
import { quote } from "../secrets/quote.ts";
import { fold, type Symptom } from "./folding.ts";
import { possibleCrds } from "./inspection.ts";
import { cannotApply, describeObject, type Sent, sentObjects } from "./sent-objects.ts";
import type { Rule, Subject } from "./subject.ts";

export function isDeclared({ surroundings: { declaredApis } }: Subject, object: KubeObject): boolean {
  return declaredApis.includes(object.apiVersion) || declaredApis.includes(apiOf(object));
}

/** Helm's CLI lists every built-in version that it was compiled with, and nothing takes one off that list. */
function isChosenByCli({ chart, platform }: Subject, object: KubeObject): boolean {
  return (
    chart?.traits.askedApis.includes(object.apiVersion) === true &&
    isBuiltInGroup(groupOf(object)) &&
    !servedApis(platform.kube).includes(object.apiVersion)
  );
}

function fixFor(subject: Subject, object: KubeObject, { instead, certain }: Unserved): string {
  const cut = instead?.lastIndexOf("/") ?? 0;
  const move = instead
    ? `Use ${quote(instead.slice(cut + 1))} of ${quote(instead.slice(0, cut))}, whose fields may differ.`
    : "No other version of its kind is served, so the object has to go, or wait for a cluster that serves it.";
  const inChart = " If the chart prints it, move to a chart version that does not, or turn the object off.";
  const declare = " If the cluster does serve it, say so with `kubeVersion` or `apiVersions` in .flux-preflight.yaml.";
  const otherFlux = " If the cluster runs another Flux, say so with `fluxVersion` in .flux-preflight.yaml.";
  const otherwise = isFluxGroup(groupOf(object)) ? otherFlux : certain ? "" : declare;
  return `${move}${subject.kind === "HelmRelease" ? inChart : ""}${otherwise}`;
}

function symptomOf(subject: Subject, { object, template }: Sent, unserved: Unserved): Symptom {
  const isAsked = isChosenByCli(subject, object);
  const certain = unserved.certain && !isAsked;
  const fact = `${describeObject(object)} has the apiVersion ${quote(object.apiVersion)}, and ${unserved.reason}.`;
  const doubt = isAsked
    ? "The chart asks `.Capabilities` for that version, which only Helm's CLI lists, so in the cluster it may choose another."
    : "It can be applied only to a cluster that has it switched on.";
  return {
    cause: `${apiOf(object)} ${subject.kind === "Kustomization" ? identityOf(object) : ""}`,
    label: describeObject(object),
    problem: {
      rule: "api-removed",
      severity: certain ? "error" : "warning",
      blocking: certain,
      key: `${identityOf(object)} ${object.apiVersion}`,
      at: { kind: "object", object: idOf(object), path: ["apiVersion"], value: object.apiVersion, template },
      message: certain ? `${cannotApply(subject)}: ${fact}` : `${fact} ${doubt}`,
      fix: fixFor(subject, object, unserved),
      evidence: [object.apiVersion, object.kind],
    },
  };
}

export const apiRemoved: Rule = (subject) => {
  const crds = possibleCrds(subject);
  return fold(
    sentObjects(subject).flatMap((sent) => {
      const unserved = !isDeclared(subject, sent.object) && whyUnserved(sent.object, crds, subject.platform);
      return unserved ? [symptomOf(subject, sent, unserved)] : [];
    }),
  );
};
