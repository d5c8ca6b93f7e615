import type { Platform, Version } from "../../config/platform.ts";
import { apiOf, definesKindOf, fluxKinds, isNamespaced, knownFluxMinors, versionIn } from "../../kube/apis.ts";
import { type KubeObject, startsWith, textAt, valueAt } from "../../kube/object.ts";
import { lazyTable } from "../../kube/tables.ts";
import { decode, rootTypeOf } from "./built-in.ts";
import { CONFIG_CHECKS } from "./config-checks.ts";
import { customErrors, type Definition } from "./custom.ts";
import { type Check, Field } from "./field.ts";
import type { FieldError } from "./field-error.ts";
import { builtInNameSyntax, checkMetadata, SELECTOR_CHECKS } from "./metadata-checks.ts";
import { NETWORK_CHECKS } from "./network-checks.ts";
import { POD_CHECKS } from "./pod-checks.ts";
import { asSchema, type Schema } from "./schema.ts";
import { WORKLOAD_CHECKS } from "./workload-checks.ts";

const CHECKS: Record<string, Check> = {
  ...SELECTOR_CHECKS,
  ...POD_CHECKS,
  ...WORKLOAD_CHECKS,
  ...NETWORK_CHECKS,
  ...CONFIG_CHECKS,
};

const fluxSchemas = lazyTable<Schema[]>("flux-schemas");

/** Before 1.34 the server does not validate a StatefulSet's pod spec or claims, so only its controller fails. */
function doubtAboutPods(error: FieldError, object: KubeObject, kube: Version): FieldError {
  if (object.kind !== "StatefulSet") return error;
  const { path } = error;
  const inClaims = path[1] === "volumeClaimTemplates";
  const inPod = startsWith(path, ["spec", "template", "spec"]);
  if (!inClaims && (!inPod || path[3] === "restartPolicy" || path[3] === "activeDeadlineSeconds")) return error;
  const doubt = `Kubernetes 1.${kube.minor} accepts such a StatefulSet, and then cannot create its pods.`;
  return kube.minor < 34 ? { ...error, doubt } : { ...error, ratchets: inClaims };
}

/** The part of `fieldErrorsOf` that loads no library. It finds nothing in a custom resource. */
export function builtInErrorsOf(object: KubeObject, kube: Version): FieldError[] {
  const type = rootTypeOf(object);
  if (!type) return [];
  const { errors, parts } = decode(object, type, kube, (part) => part in CHECKS);
  if (errors.some(({ kind }) => kind === "type")) return errors;

  const invalid: FieldError[] = [];
  const name = builtInNameSyntax(object.kind, kube);
  checkMetadata(new Field(object.metadata, ["metadata"], invalid), name, isNamespaced(object, []) === true);
  for (const part of parts) {
    if (part.path[0] !== "status") CHECKS[part.type]?.(new Field(part.value, part.path, invalid), kube);
  }
  return [...errors, ...invalid.map((error) => doubtAboutPods(error, object, kube))];
}

function definitionIn(crd: KubeObject, object: KubeObject): Definition[] {
  const version = versionIn(crd, object);
  const schema = asSchema(valueAt(version, "schema", "openAPIV3Schema"));
  if (!schema || valueAt(crd, "spec", "preserveUnknownFields") === true) return [];
  const statusIsSubresource = valueAt(version, "subresources", "status") !== undefined;
  return [{ schema, statusIsSubresource, namespaced: textAt(crd, "spec", "scope") !== "Cluster" }];
}

async function fluxErrors(object: KubeObject, { flux, kube }: Platform): Promise<FieldError[]> {
  const index = fluxKinds(flux.minor)[apiOf(object)];
  const schema = index === undefined ? undefined : fluxSchemas()[index];
  if (!schema) return [];
  const errors = await customErrors(object, { schema, namespaced: true, statusIsSubresource: true }, kube);
  if (knownFluxMinors().includes(flux.minor)) return errors;
  const isNewer = flux.minor > Math.max(...knownFluxMinors());
  // Flux adds fields to an API version, and tightens it, but takes no field away.
  const isSure = ({ kind, path }: FieldError): boolean =>
    kind === "type" || path[0] === "metadata" || (kind === "unknown" && !isNewer);
  const doubt = `The schemas of Flux 2.${flux.minor} are not bundled, and may allow it.`;
  return errors.map((error) => (isSure(error) ? error : { ...error, doubt }));
}

/**
 * What the API server would refuse in the object or drop from it. A kind without a known schema has no errors.
 * Where several of `crds` define its kind, the cluster may hold any, so the most tolerant one counts.
 */
export async function fieldErrorsOf(
  object: KubeObject,
  crds: readonly KubeObject[],
  platform: Platform,
): Promise<FieldError[]> {
  if (rootTypeOf(object)) return builtInErrorsOf(object, platform.kube);
  const defining = crds.filter((crd) => definesKindOf(crd, object));
  if (defining.length === 0) return fluxErrors(object, platform);
  const definitions = defining.flatMap((crd) => definitionIn(crd, object));
  const verdicts = await Promise.all(definitions.map((each) => customErrors(object, each, platform.kube)));
  return verdicts.sort((a, b) => a.length - b.length)[0] ?? [];
}
