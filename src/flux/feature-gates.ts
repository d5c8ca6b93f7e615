import { type KeyPath, type KubeObject, listAt, textAt } from "../kube/object.ts";
import { HELM, KUSTOMIZE, SOURCE } from "../operator/instance-spec.ts";
import { controllerIn } from "./controller-settings.ts";

const OLDEST = 3;
const NEWEST = 9;

/** The gates that each controller gained with each minor version of Flux 2, in any of its patches. None was removed. */
const GATES: Record<string, Record<number, string>> = {
  [SOURCE]: { 3: "CacheSecretsAndConfigMaps", 6: "ObjectLevelWorkloadIdentity" },
  [KUSTOMIZE]: {
    3: "CacheSecretsAndConfigMaps DisableFailFastBehavior DisableStatusPollerCache StrictPostBuildSubstitutions",
    5: "GroupChangeLog",
    6: "ObjectLevelWorkloadIdentity",
    7: "AdditiveCELDependencyCheck CancelHealthCheckOnNewRevision DisableConfigWatchers ExternalArtifact",
    8: "DirectSourceFetch MigrateAPIVersion",
  },
  [HELM]: {
    3: "AdoptLegacyReleases AllowDNSLookups CacheSecretsAndConfigMaps CorrectDrift DetectDrift OOMWatch",
    6: "DisableChartDigestTracking",
    7: "AdditiveCELDependencyCheck DisableConfigWatchers ExternalArtifact ObjectLevelWorkloadIdentity",
    8: "CancelHealthCheckOnNewRevision DefaultToRetryOnFailure DirectSourceFetch UseHelm3Defaults",
  },
};

export interface UnknownGate {
  readonly controller: string;
  readonly gate: string;
  /** The minor version of Flux that the controller belongs to, and the first one whose controller knows the gate. */
  readonly minor: number;
  readonly since?: number;
  readonly path: KeyPath;
  readonly argument: string;
}

/** The feature gates on which a controller's Deployment exits at start. The image's tag tells the controller's version. */
export function unknownGatesOf(object: KubeObject): UnknownGate[] {
  const { name: controller = "", container, path = [] } = controllerIn(object) ?? {};
  const tag = new RegExp(`/${controller}:v1\\.(\\d+)\\.`).exec(textAt(container, "image") ?? "")?.[1];
  const minor = Number(tag) + (controller === HELM ? 3 : 0);
  const gates = GATES[controller];
  if (!gates || !(minor >= OLDEST && minor <= NEWEST)) return [];
  const args = listAt(container, "args").map(String);
  return args.flatMap((argument, index) => {
    const list = args[index - 1] === "--feature-gates" ? argument : /^--feature-gates=(.*)/s.exec(argument)?.[1];
    return [...(list ?? "").matchAll(/(?:^|,)\s*(\w+)\s*=/g)].flatMap(([, gate = ""]) => {
      const first = Object.entries(gates).find(([, names]) => names.split(" ").includes(gate))?.[0];
      const since = first === undefined ? undefined : Number(first);
      if (since !== undefined && since <= minor) return [];
      return { controller, gate, minor, since, argument, path: [...path, "args", index] };
    });
  });
}
