import { isDeepStrictEqual } from "node:util";
import { fieldsAt, groupOf, type KubeObject, listAt, textAt } from "../kube/object.ts";

/** A rule that names more requests than this is not compared, and counts as allowing more. */
const MOST_REQUESTS = 100_000;

const texts = (rule: unknown, field: string): string[] => listAt(rule, field).map(String);

/** How the API server matches each field of a rule. An empty `resourceNames` means every name. */
const MATCHES: Record<string, (allowed: readonly string[], wanted: string | undefined) => boolean> = {
  verbs: (allowed, verb) => allowed.some((each) => each === "*" || each === verb),
  apiGroups: (allowed, group) => allowed.some((each) => each === "*" || each === group),
  resources: (allowed, resource = "") =>
    allowed.some((each) => each === "*" || each === resource || each === resource.replace(/^[^/]*\//, "*/")),
  resourceNames: (allowed, name) => allowed.length === 0 || allowed.some((each) => each === name),
  nonResourceURLs: (allowed, url = "") =>
    allowed.some((each) => each === url || (each.endsWith("*") && url.startsWith(each.replace(/\*+$/, "")))),
};

/** Whether each request that `rule` allows through `fields` is allowed by one of `rules`. */
function isCovered(rule: unknown, rules: readonly unknown[], [field, ...rest]: readonly string[]): boolean {
  if (field === undefined) return rules.length > 0;
  const own = texts(rule, field);
  return (field === "resourceNames" && own.length === 0 ? [undefined] : own).every((wanted) =>
    isCovered(
      rule,
      rules.filter((each) => MATCHES[field]?.(texts(each, field), wanted)),
      rest,
    ),
  );
}

function addedRules(base: KubeObject | undefined, head: KubeObject): string[] {
  const before = listAt(base, "rules");
  return listAt(head, "rules").flatMap((rule) => {
    if (before.some((each) => isDeepStrictEqual(each, rule))) return [];
    const size = Object.keys(MATCHES).reduce((product, field) => product * (texts(rule, field).length || 1), 1);
    const isAdded = (verb: string): boolean =>
      size > MOST_REQUESTS ||
      [
        ["verbs", "apiGroups", "resources", "resourceNames"],
        ["verbs", "nonResourceURLs"],
      ].some((fields) => !isCovered({ ...fieldsAt(rule), verbs: [verb] }, before, fields));
    const verbs = texts(rule, "verbs").filter(isAdded);
    const subjects = [...texts(rule, "resources"), ...texts(rule, "nonResourceURLs")];
    return verbs.length > 0 ? `${verbs.join("/")} on ${subjects.join(", ")}` : [];
  });
}

/** The grants that need no comparison of rules: bindings, and both sides of aggregation. */
function grantsOf(object: KubeObject | undefined): string[] {
  const role = ["kind", "name"].map((part) => textAt(object, "roleRef", part)).join(" ");
  const bound = listAt(object, "subjects").map((subject) => {
    const kind = textAt(subject, "kind");
    const namespace = kind === "ServiceAccount" && (textAt(subject, "namespace") ?? object?.metadata.namespace);
    return `${role} for ${kind} ${namespace ? `${namespace}/` : ""}${textAt(subject, "name")}`;
  });
  const selected = listAt(object, "aggregationRule", "clusterRoleSelectors").map(
    (selector) => `the rules of the roles with ${JSON.stringify(selector)}`,
  );
  const offered = Object.entries(object?.kind === "ClusterRole" ? fieldsAt(object, "metadata", "labels") : {})
    .filter(([label, value]) => label.includes("aggregate") && value !== "false")
    .map(([label]) => `its rules go to others through ${label}`);
  return [...bound, ...selected, ...offered];
}

/** What a role or a binding allows at head and not at base. */
export function addedGrants(base: KubeObject | undefined, head: KubeObject): string[] {
  if (groupOf(head) !== "rbac.authorization.k8s.io") return [];
  const before = new Set(grantsOf(base));
  return [...addedRules(base, head), ...grantsOf(head).filter((grant) => !before.has(grant))];
}
