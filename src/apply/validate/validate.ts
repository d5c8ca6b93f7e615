import type { Platform, Version } from "../../config/platform.ts";
import { apiOf, definesKindOf, fluxKinds, isNamespaced, knownFluxMinors, versionIn } from "../../kube/apis.ts";
import { isFields, type KeyPath, type KubeObject, startsWith, textAt, valueAt } from "../../kube/object.ts";
import { lazyTable } from "../../kube/tables.ts";
import { memoizeByOwner } from "../../util/memoize.ts";
import { quote } from "../../util/quote.ts";
import { decode, OBJECT_META, rootTypeOf } from "./built-in.ts";
import { type CelTask, failingRules } from "./cel.ts";
import { CONFIG_CHECKS } from "./config-checks.ts";
import { constraintErrors } from "./constraints.ts";
import { Field } from "./field.ts";
import { type FieldError, fieldError } from "./field-error.ts";
import { checkConstraints, constraints, DNS_SUBDOMAIN } from "./formats.ts";
import { builtInNameSyntax, checkMetadata, SELECTOR_CHECKS } from "./metadata-checks.ts";
import { NETWORK_CHECKS } from "./network-checks.ts";
import { POD_CHECKS } from "./pod-checks.ts";
import { prune } from "./pruning.ts";
import { asSchema, type Schema, schemasIn } from "./schema.ts";
import { WORKLOAD_CHECKS } from "./workload-checks.ts";

/** What a CRD says of one version of its kind. */
interface Definition {
  readonly schema: Schema;
  readonly namespaced: boolean;
  /** The server then discards a status that comes with the object. */
  readonly statusIsSubresource: boolean;
}

interface RuleAt extends CelTask {
  readonly path: KeyPath;
  readonly message: string;
}

function rulesOf(value: unknown, schema: Schema, path: KeyPath): RuleAt[] {
  return schemasIn(schema["x-kubernetes-validations"]).flatMap((validation) => {
    const rule = textAt(validation, "rule");
    // A transition rule needs the live object, and so does one that reads the status.
    if (!rule || rule.includes("oldSelf") || (path.length === 0 && rule.includes("status"))) return [];
    return [{ rule, value, schema, path, message: textAt(validation, "message") ?? rule }];
  });
}

function ruleError({ path, value, message }: RuleAt): FieldError {
  return fieldError(isFields(value) ? "missing" : "value", path, value, `breaks a rule of its CRD: ${quote(message)}`);
}

export async function customErrors(object: KubeObject, definition: Definition, kube: Version): Promise<FieldError[]> {
  const { schema, statusIsSubresource, namespaced } = definition;
  const pruned = prune(object, schema);
  const isDiscarded = (path: KeyPath): boolean => statusIsSubresource && path[0] === "status";

  const metadata = pruned.resources.flatMap(({ value, path }) => {
    const under = (inner: KeyPath): KeyPath => [...path, "metadata", ...inner];
    const { errors } = decode(value.metadata, OBJECT_META, kube, () => false);
    return errors.map((error) => ({ ...error, path: under(error.path), meant: error.meant && under(error.meant) }));
  });
  if (!metadata.some(({ kind }) => kind === "type")) {
    checkMetadata(new Field(object.metadata, ["metadata"], metadata), DNS_SUBDOMAIN, namespaced);
  }

  const rules: RuleAt[] = [];
  const errors = constraintErrors(pruned.stored, schema, [], (value, node, path) => {
    if (node["x-kubernetes-validations"] && !isDiscarded(path)) rules.push(...rulesOf(value, node, path));
  }).filter(({ path }) => !isDiscarded(path));
  // The server, too, evaluates rules only on an object that fits its schema.
  if (errors.length === 0 && rules.length > 0) {
    errors.push(...(await failingRules(rules, schema)).map(ruleError));
  }

  return [
    ...metadata,
    ...pruned.errors.filter(({ kind, path }) => kind === "unknown" || !isDiscarded(path)),
    ...errors.map((error) => ({ ...error, ratchets: error.kind === "value" || error.kind === "missing" })),
  ];
}

const CHECKS = { ...SELECTOR_CHECKS, ...POD_CHECKS, ...WORKLOAD_CHECKS, ...NETWORK_CHECKS, ...CONFIG_CHECKS };

const fluxSchemas = lazyTable<Schema[]>("flux-schemas.json");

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

const memoizeErrors = memoizeByOwner<FieldError[]>();

/** The part of `fieldErrorsOf` that needs no CRD and loads no library. It finds nothing in a custom resource. */
export const builtInErrorsOf = (object: KubeObject, kube: Version): FieldError[] =>
  memoizeErrors(object, `${kube.minor}`, () => validateBuiltIn(object, kube));

function validateBuiltIn(object: KubeObject, kube: Version): FieldError[] {
  const type = rootTypeOf(object);
  if (!type) return [];
  const { errors, parts } = decode(object, type, kube, (part) => part in CHECKS || part in constraints());
  if (errors.some(({ kind }) => kind === "type")) return errors;

  const invalid: FieldError[] = [];
  const name = builtInNameSyntax(object.kind, kube);
  checkMetadata(new Field(object.metadata, ["metadata"], invalid), name, isNamespaced(object, []) === true);
  for (const part of parts.filter(({ path }) => path[0] !== "status")) {
    const field = new Field(part.value, part.path, invalid);
    checkConstraints(field, part.type);
    CHECKS[part.type]?.(field, kube);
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
