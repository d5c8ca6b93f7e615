import type { Diagnostic, Place } from "../findings/problem.ts";
import { releaseIdentity } from "../helm/release-identity.ts";
import { builtInApis, isNamespaced } from "../kube/apis.ts";
import type { ResourceId } from "../kube/id.ts";
import { idOf } from "../kube/id.ts";
import { type KubeObject, listAt, textAt } from "../kube/object.ts";
import { operationsOf, patchOf } from "../kustomize/patches/entry.ts";
import { forceCommand, immutableFix, invalidFieldFix, unknownFieldFix } from "../rules/advice.ts";
import { patchFailed } from "../rules/patch-failed.ts";
import type { Cause } from "./causes.ts";

const RUN_CHECK = "`flux-preflight check --all` explains it in full.";
const PATCH_FIX = "Correct the post-renderer so that it applies to what the chart renders, or remove it.";
const RENDER_FIX = `Correct the values that the error names, or move to a chart version that accepts them. ${RUN_CHECK}`;
const VALUES_FIX = "Create or correct the object and key that `valuesFrom` names, or mark the entry `optional`.";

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

export type Advice = Pick<Diagnostic, "at" | "fix">;

export const THE_RELEASE: Place = { kind: "field", path: [] };

export function adviceOn({ rule, object, text }: Cause, release: KubeObject): Advice {
  switch (rule) {
    case "patch-failed":
      return patchAdvice(text, release);
    case "render-failed":
      return text.includes("chart values reference")
        ? { at: { kind: "field", path: ["spec", "valuesFrom"] }, fix: VALUES_FIX }
        : { at: THE_RELEASE, fix: RENDER_FIX };
    case "immutable-field":
      return { at: THE_RELEASE, fix: immutableFix(withNamespace(object, release), idOf(release)) };
    case "unknown-field":
      return { at: THE_RELEASE, fix: unknownFieldFix() };
    case "invalid-field":
      return { at: THE_RELEASE, fix: invalidFieldFix() };
  }
}

/** Without a render, the failing operation is known only if it alone has the path that the error names. */
function patchAdvice(reason: string, release: KubeObject): Advice {
  const pointers: unknown[] = [...reason.matchAll(/(?<=^|[\s"'])\/[^\s"']*[^\s"':]/g)].flat();
  const suspects = listAt(release, "spec", "postRenderers").flatMap((renderer, stage) =>
    listAt(renderer, "kustomize", "patches").flatMap((entry, index) => {
      const path = ["spec", "postRenderers", stage, "kustomize", "patches", index];
      return operationsOf(patchOf(entry)).flatMap((operation, position) =>
        pointers.includes(textAt(operation, "path")) ? [{ path, entry, operation: position }] : [],
      );
    }),
  );
  if (suspects.length !== 1) return { at: THE_RELEASE, fix: `${PATCH_FIX} ${RUN_CHECK}` };
  const { at, fix } = patchFailed(release, { cause: "patch", reason, ...suspects[0] });
  return { at, fix: `${fix} ${RUN_CHECK}` };
}

export function failingFix(target: ResourceId, failure: { reason: string; message: string }, stalled: boolean): string {
  const hint = HINTS.find(([sign]) => sign.test(`${failure.reason} ${failure.message}`))?.[1];
  const events = `\`flux events --for HelmRelease/${target.name} -n ${target.namespace}\``;
  return [
    hint ?? `Mend what the error names; ${events} has Helm's log.`,
    ...(stalled ? [`Then run ${forceCommand(target)}.`] : []),
  ].join(" ");
}

/** Only a server-side apply's error names the namespace. */
function withNamespace(object: ResourceId | undefined, release: KubeObject): ResourceId {
  const { group, kind, name, namespace } = object ?? { group: "", kind: "object", name: "", namespace: "" };
  const api = builtInApis().find((candidate) => candidate.kind === kind);
  const clusterWide = api && isNamespaced({ apiVersion: api.apiVersion, kind, metadata: { name } }, []) === false;
  return {
    group,
    kind,
    name: name || "NAME",
    namespace: clusterWide ? "" : namespace || releaseIdentity(release).namespace,
  };
}
