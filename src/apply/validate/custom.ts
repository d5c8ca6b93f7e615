import type { Version } from "../../config/platform.ts";
import { isFields, type KeyPath, type KubeObject, textAt } from "../../kube/object.ts";
import { quote } from "../../util/quote.ts";
import { decode, OBJECT_META } from "./built-in.ts";
import { type CelTask, failingRules } from "./cel.ts";
import { constraintErrors } from "./constraints.ts";
import { Field } from "./field.ts";
import { type FieldError, refusal } from "./field-error.ts";
import { checkMetadata } from "./metadata-checks.ts";
import { withPatterns } from "./pattern.ts";
import { prune } from "./pruning.ts";
import { type Schema, schemasIn } from "./schema.ts";
import { DNS_SUBDOMAIN } from "./syntax.ts";

/** What a CRD says of one version of its kind. */
export interface Definition {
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
  return refusal(isFields(value) ? "missing" : "value", path, value, `breaks a rule of its CRD: ${quote(message)}`);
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

  const { errors, rules } = await withPatterns(() => {
    const rules: RuleAt[] = [];
    const errors = constraintErrors(pruned.stored, schema, [], (value, node, path) => {
      if (node["x-kubernetes-validations"] && !isDiscarded(path)) rules.push(...rulesOf(value, node, path));
    });
    return { rules, errors: errors.filter(({ path }) => !isDiscarded(path)) };
  });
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
