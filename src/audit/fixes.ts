import type { ObjectRef } from "../findings/report.ts";
import { builtInApis, isNamespaced } from "../kube/apis.ts";
import { type KubeObject, refOf } from "../kube/object.ts";
import { releaseIdentity } from "../render/release-identity.ts";
import { immutableFix, invalidFieldFix, unknownFieldFix } from "../rules/advice.ts";
import type { Cause } from "./causes.ts";

const PATCH_FIX =
  "Correct the post-renderer so that it applies to what the chart renders, or remove it. " +
  "`flux-preflight check --all` names the patch and the object.";

const RENDER_FIX =
  "Correct the values that the error names, or move to a chart version that accepts them. " +
  "`flux-preflight check --all` points at the line.";

/** By the reason of the condition or the words of its message; the first match decides. */
const HINTS: [RegExp, string][] = [
  [/^(SourceNotReady|ArtifactFailed)\b/, "Mend the chart's source; `flux get sources all -A` shows its state."],
  [/^TestFailed\b/, "Read the logs of the chart's test pods, and mend what they test."],
  [
    /no matches for kind/,
    "Install the CRD first, and name what installs it in `dependsOn`; or correct the apiVersion.",
  ],
  [/invalid ownership metadata/, "Remove the object from its other owner, or from this release."],
  [
    /timeout waiting|timed out waiting|deadline exceeded|stalled resources|not ready/,
    "Find out why the release's workloads or hooks do not become ready; raise `timeout` if they are only slow.",
  ],
];

export function forceCommand({ name, namespace }: ObjectRef): string {
  return `\`flux reconcile helmrelease ${name} -n ${namespace} --force\``;
}

export function causeFix({ rule, object, text }: Cause, release: KubeObject): string {
  switch (rule) {
    case "patch-failed":
      return PATCH_FIX;
    case "render-failed":
      return text.includes("chart values reference")
        ? "Create or correct the object and key that `valuesFrom` names, or mark the entry `optional`."
        : RENDER_FIX;
    case "immutable-field":
      return immutableFix(withNamespace(object, release), refOf(release));
    case "unknown-field":
      return unknownFieldFix();
    case "invalid-field":
      return invalidFieldFix();
  }
}

export function failingFix(target: ObjectRef, failure: { reason: string; message: string }, stalled: boolean): string {
  const hint = HINTS.find(([sign]) => sign.test(`${failure.reason} ${failure.message}`))?.[1];
  const events = `\`flux events --for HelmRelease/${target.name} -n ${target.namespace}\``;
  return [
    hint ?? `Mend what the error names; ${events} has Helm's log.`,
    ...(stalled ? [`Then run ${forceCommand(target)}.`] : []),
  ].join(" ");
}

/** Only a server-side apply's error names the namespace. */
function withNamespace(object: ObjectRef | undefined, release: KubeObject): ObjectRef {
  const { kind, name, namespace } = object ?? { kind: "object", name: "", namespace: "" };
  const api = builtInApis().find((candidate) => candidate.kind === kind);
  const clusterWide = api && isNamespaced({ apiVersion: api.apiVersion, kind, metadata: { name } }, []) === false;
  return { kind, name: name || "NAME", namespace: clusterWide ? "" : namespace || releaseIdentity(release).namespace };
}
