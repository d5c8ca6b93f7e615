import { builtInApis } from "../kube/apis.ts";
import type { ResourceId } from "../kube/id.ts";
import { groupOf } from "../kube/object.ts";
import { groupBy } from "../util/group-by.ts";

export type CauseRule = "patch-failed" | "render-failed" | "immutable-field" | "unknown-field" | "invalid-field";

/** A cause of failure that no retry cures. */
export interface Cause {
  rule: CauseRule;
  /** The refused object. Its namespace, and rarely its name, is empty where the error does not give it. */
  object?: ResourceId;
  /** The part of the error that concerns it. */
  text: string;
}

/** Errors that match a sign below, but depend on the state of the cluster or the network. */
const TRANSIENT = [
  /error calling lookup|failing loading "https?:/,
  /is already allocated|failed to allocate|ValidatingAdmissionPolicy '/,
];

/** The first match decides: a refused update of an immutable field "is invalid" too. */
const SIGNS: [CauseRule, ...RegExp[]][] = [
  ["patch-failed", /error while (running post render|parsing post rendered output)/],
  [
    "render-failed",
    /values don't meet the specifications of the schema|chart requires kubeVersion/,
    /(parse|execution) error (at|in) \(|rendering template failed|YAML parse error on|error merging (manifests|hooks)/,
    /\btemplate: \S+:\d+|executing "[^"]+" at </,
  ],
  [
    "immutable-field",
    /\b(is|are) immutable\b|updates to statefulset spec for fields other than|updates to \w+ are forbidden/,
    /may not change (once set|fields other than)|may not be changed in an update|cannot change roleRef/,
    /can not be less than (status\.capacity|previous value)|may not be set to 'None'/,
    /storedVersions\[\d+\].* spec\.versions/,
    /" is invalid:.*\s(immutable\b(?!["-])|can ?not be (changed|modified|updated))/i,
  ],
  ["unknown-field", /strict decoding error|field not declared in schema|ValidationError\(.*\): unknown field/],
  [
    "invalid-field",
    /failed to create typed patch object|cannot be handled as a|into Go struct field|unable to convert unstructured object/,
    /" is invalid: |error validating data/,
  ],
];

const NAMED_OBJECT = [
  /(?:apply failed for|while applying) object (?<namespace>[^\s/]*)\/(?<name>\S+) (?:(?<group>[^\s/]*)\/)?\w+, Kind=(?<kind>\w+)/,
  /typed patch object \((?<namespace>[^\s/]*)\/(?<name>[^\s;]+); (?:(?<group>[^\s/]*)\/)?\w+, Kind=(?<kind>\w+)\)/,
  /cannot patch "(?<name>[^"]+)" with kind (?<kind>\w+)/,
  /\b(?<kind>[A-Z]\w+)(?:\.(?<group>[a-z0-9.-]+))? "(?<name>[^"]+)" is invalid/,
  /cannot be handled as an? (?<kind>\w+)|ValidationError\((?<root>\w+)/,
];

/** Helm joins the errors of several objects with ` && `, which a quoted shell command may hold as well. */
export function splitErrors(error: string): string[] {
  return error.split(/ && (?=server-side apply failed|conflict occurred|cannot patch "|failed to \w+ )/);
}

/** One cause for each rule and object. Empty if a retry may help, or the error is not known. */
export function causesOf(error: string): Cause[] {
  const parts = splitErrors(error);
  const known = parts.flatMap((text): Cause[] => {
    const rule = ruleOf(text);
    return rule ? [{ rule, object: rule.endsWith("-field") ? objectOf(text) : undefined, text }] : [];
  });
  const others = parts.filter((text) => !ruleOf(text));
  return [...groupBy(known, ({ rule, object }) => JSON.stringify([rule, object])).values()].map((alike, index) => ({
    ...alike[0],
    text: [...alike.map(({ text }) => text), ...(index === 0 ? others : [])].join(" && "),
  }));
}

function ruleOf(text: string): CauseRule | undefined {
  if (TRANSIENT.some((sign) => sign.test(text))) return undefined;
  return SIGNS.find(([, ...signs]) => signs.some((sign) => sign.test(text)))?.[0];
}

function objectOf(text: string): ResourceId | undefined {
  const matches = NAMED_OBJECT.map((pattern) => pattern.exec(text)?.groups);
  const found = matches.find(Boolean);
  if (!found) return undefined;
  const kind = found.kind ?? found.root ?? "";
  // A custom resource may share a built-in kind's name, so a group that the error states comes first.
  const builtIn = builtInApis().findLast((api) => api.kind === kind) ?? { apiVersion: "" };
  const group = matches.find((match) => match?.group && match.kind === kind)?.group ?? groupOf(builtIn);
  return { group, kind, namespace: found.namespace ?? "", name: found.name ?? "" };
}
