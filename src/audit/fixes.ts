import { releaseIdentity } from "../helm/release-identity.ts";
import { isNamespacedKind } from "../kube/apis.ts";
import { idOf, type ResourceId } from "../kube/id.ts";
import { type KubeObject, listAt, textAt } from "../kube/object.ts";
import { operationsOf, patchOf } from "../kustomize/patches/entry.ts";
import type { Place } from "../repo/place.ts";
import { describePatchFailure } from "../rules/patch-failed.ts";
import type { Diagnostic } from "../rules/rule.ts";
import {
  CORRECT_VALUE,
  forceCommand,
  IN_CHART,
  immutableFix,
  shellName,
  UNKNOWN_FIELD_FIX,
} from "../rules/words/advice.ts";
import type { Cause } from "./causes.ts";

const RUN_CHECK = "`flux-preflight check --all` explains it in full.";
const PATCH_FIX =
  "Correct the failing patch so that it applies to what the chart renders, or remove it if its object is gone.";
const RENDER_FIX = `Correct the values that the error names, or move to a chart version that accepts them. ${RUN_CHECK}`;
const VALUES_FIX =
  "Restore the object and key that valuesFrom names, with the values that they had. Do not just make the entry " +
  "optional: the release would fall back on the chart's defaults, which can drop volumes or replace passwords.";
const INVALID_FIELD_FIX = `${CORRECT_VALUE} Quote a number or boolean that must be a string. ${IN_CHART}`;
const CRD_FIX = "Install the CRD first, and name what installs it in `dependsOn`; or correct the apiVersion.";
const OWNERSHIP_FIX =
  "Leave the object out of this release. To move it here instead, first have its present owner keep it " +
  "(`helm.sh/resource-policy: keep`, or `kustomize.toolkit.fluxcd.io/prune: disabled`) and let Flux apply that; " +
  "only then remove it there, or it is deleted.";

/** Each pattern is tried on a condition's reason and message, and the first match decides. */
const HINTS: [RegExp, string][] = [
  [/^(SourceNotReady|ArtifactFailed)\b/, "Fix the chart's source; `flux get sources all -A` shows its state."],
  [/^TestFailed\b/, "Read the logs of the chart's test pods, and fix what they test."],
  [/no matches for kind/, CRD_FIX],
  [/invalid ownership metadata/, OWNERSHIP_FIX],
  [
    /timeout waiting|timed out waiting|deadline exceeded|stalled resources|not ready/,
    "Find out why the release's workloads or hooks do not become ready; raise `timeout` if they are only slow.",
  ],
];

export type Advice = Pick<Diagnostic, "at" | "fix">;

export const THE_RELEASE: Place = { kind: "field", path: [] };

export function adviceOn({ rule, object, text }: Cause, release: KubeObject): Advice {
  if (rule === "patch-failed") return patchAdvice(text, release);
  if (rule === "render-failed" && text.includes("chart values reference")) {
    return { at: { kind: "field", path: ["spec", "valuesFrom"] }, fix: VALUES_FIX };
  }
  if (rule === "immutable-field")
    return { at: THE_RELEASE, fix: immutableFix(withNamespace(object, release), idOf(release)) };
  const fixes = { "render-failed": RENDER_FIX, "unknown-field": UNKNOWN_FIELD_FIX, "invalid-field": INVALID_FIELD_FIX };
  return { at: THE_RELEASE, fix: fixes[rule] };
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
  const { at, fix } = describePatchFailure(release, { cause: "patch", reason, ...suspects[0] });
  return { at, fix: `${fix} ${RUN_CHECK}` };
}

export function failingFix(target: ResourceId, failure: { reason: string; message: string }, stalled: boolean): string {
  const hint = HINTS.find(([sign]) => sign.test(`${failure.reason} ${failure.message}`))?.[1];
  const events = `\`flux events --for HelmRelease/${shellName(target.name)} -n ${shellName(target.namespace)}\``;
  const retry = stalled ? ` Then run ${forceCommand(target)}.` : "";
  return `${hint ?? `Fix what the error names; ${events} has Helm's log.`}${retry}`;
}

/** Only a server-side apply's error names the namespace. */
function withNamespace(object: ResourceId | undefined, release: KubeObject): ResourceId {
  const id = object ?? { group: "", kind: "object", name: "", namespace: "" };
  const clusterWide = isNamespacedKind(id) === false;
  return { ...id, namespace: clusterWide ? "" : id.namespace || releaseIdentity(release).namespace };
}
