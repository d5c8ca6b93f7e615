import type { ClusterChange, TargetChange } from "../cluster/change.ts";
import { DEFAULT_FLUX, type Platform } from "../config/platform.ts";
import { type Denial, denialsOf, isReconciledKind } from "../flux/access.ts";
import { destinationOf } from "../flux/destination.ts";
import type { Resource } from "../flux/resource.ts";
import { describeId, idKey } from "../kube/id.ts";
import { describePath, valueAt } from "../kube/object.ts";
import { NOTIFICATION, WATCHER } from "../operator/instance-spec.ts";
import { atObject } from "../repo/place.ts";
import { conditions, type DiagnosticInit, eachTarget, knownValues, type Rule } from "./rule.ts";
import { sentences } from "./words/sentences.ts";

function wordsFor({ id }: Resource, { controller, reason, path, reference }: Denial): { message: string; fix: string } {
  const name = describeId(id);
  if (reason === "unwatched") {
    return {
      message: `No ${controller} in this repository watches ${name}. With its namespace and labels, it will never be reconciled.`,
      fix: "Give it the label of a shard that exists, or a namespace that the controller watches.",
    };
  }
  const refuses = `${controller} will refuse ${name}, because`;
  if (reason === "no-cross-namespace-refs") {
    return {
      message: `${refuses} it refers to another namespace. It names ${reference && describeId(reference)}, and the controller runs with --no-cross-namespace-refs.`,
      fix: `Define that ${reference?.kind || "object"} in the namespace ${id.namespace} too, and refer to it there.`,
    };
  }
  const inInstance =
    reason === "ExternalArtifact"
      ? "list source-watcher under spec.components, beside those that it runs now"
      : "set spec.cluster.objectLevelWorkloadIdentity to true";
  return {
    message: `${refuses} the feature gate ${reason} is off. Its ${describePath(path)} needs that gate.`,
    fix: `Start ${controller} with --feature-gates=${reason}=true. In a FluxInstance, ${inInstance}.`,
  };
}

function doubtsAbout({ object }: Resource, { controller, reason }: Denial, { flux }: Platform): string[] {
  const isGate = reason !== "unwatched" && reason !== "no-cross-namespace-refs";
  const doubts = [
    reason === "unwatched" && "A controller that is installed outside Git may still watch it.",
    controller === NOTIFICATION && "Its other entries may still work.",
    isGate && flux.minor > DEFAULT_FLUX.minor && `Flux 2.${flux.minor} may turn the gate on by default.`,
    valueAt(object, "spec", "suspend") === true && "It has suspend: true, so this happens only once it is resumed.",
  ];
  return doubts.filter((doubt) => doubt !== false);
}

async function denials({ head }: TargetChange, change: ClusterChange): Promise<DiagnosticInit[]> {
  const { platform } = head.conditions;
  const { controllers = [] } = platform.gates;
  const found: DiagnosticInit[] = [];
  // Another cluster runs controllers of its own.
  for (const resource of head.resources.filter((each) => isReconciledKind(each.kind) && destinationOf(each) === "")) {
    const { id, kind, object } = resource;
    for (const denial of denialsOf(object, platform)) {
      const { reason, path, reference } = denial;
      // Without source-watcher the generator's own CRD is missing, which fails first and has the same fix.
      const lacksWatcher = reason === "ExternalArtifact" && !controllers.some(({ name }) => name === WATCHER);
      if (lacksWatcher && reference && (await change.head.graph.find(reference))?.kind === "ArtifactGenerator")
        continue;
      const isTarget = kind === "Kustomization" || kind === "HelmRelease";
      const { message, fix } = wordsFor(resource, denial);
      const doubts = doubtsAbout(resource, denial, platform);
      const value = valueAt(object, ...path);
      found.push({
        key: `${idKey(id)} ${reason} ${reference ? idKey(reference) : ""}`,
        at: atObject(resource, path, value),
        reportedOn: isTarget ? id : undefined,
        message: sentences(message, ...doubts),
        fix,
        assumes: [
          knownValues(value, id.namespace, reason === "unwatched" ? object.metadata.labels : ""),
          ...conditions(doubts),
        ],
      });
    }
  }
  return found;
}

export const accessDenied: Rule = {
  id: "access-denied",
  level: "error",
  summary: "A controller's flags or feature gates refuse the object",
  check: eachTarget(denials),
};
