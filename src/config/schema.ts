import * as z from "zod/mini";

const described = <Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema =>
  schema.check(z.describe(description));

const optional = <Schema extends z.ZodMiniType>(schema: Schema, description: string): z.ZodMiniOptional<Schema> =>
  z.optional(described(schema, description));

const text = (pattern: RegExp, error: string): z.ZodMiniString<string> =>
  z.string({ error }).check(z.regex(pattern, { error }));

const version = (major: number, example: string): z.ZodMiniString<string> =>
  text(new RegExp(`^v?${major}\\.\\d+(\\.(\\d+|x)([-+][\\w.+-]+)?)?$`), `must be a version such as "${example}"`);

const folder = text(/^(?!\/)(?!(.*\/)?\.\.(\/|$)).+$/, "must be a folder of the repository, such as clusters/prod");

const idPattern = text(
  /^[A-Za-z\d*]+\/[^/]*\/.+$/,
  "must be Kind/namespace/name, such as Secret/apps/token or Namespace//legacy",
);

const list = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniArray<Item> =>
  z.array(item, { error: "must be a list" });

const MAP = { error: "must be a map" };

const map = <Shape extends z.core.$ZodLooseShape>(shape: Shape): z.ZodMiniObject<Shape, z.core.$strict> =>
  z.strictObject(shape, MAP);

const severity = z.enum(["error", "warning", "notice", "off"], { error: "must be error, warning, notice or off" });

/** The keys that both the top level and a cluster's entry may hold. */
const overridable = {
  kubeVersion: optional(version(1, "1.34"), "The cluster's Kubernetes version. Default: 1.35."),
  fluxVersion: optional(
    version(2, "2.8"),
    "The cluster's Flux version. Default: what the repository installs, else 2.9.",
  ),
  apiVersions: optional(
    list(text(/^[\w.-]+(\/[\w.-]+){0,2}$/, "must be group/version or group/version/Kind")),
    "APIs that the cluster serves, though nothing in the repository installs them.",
  ),
  schemas: optional(
    list(
      text(
        /^https?:\/\/(?:[^\s{}]|\{(?:group|kind|version)\})+$/,
        "must be an http(s) URL, which may hold {group}, {kind} and {version}",
      ),
    ),
    "Where JSON Schemas are published for kinds whose CRD is not in Git. {kind} is in lower case.",
  ),
  podSecurity: optional(
    z.enum(["privileged", "baseline", "restricted"], { error: "must be privileged, baseline or restricted" }),
    "The Pod Security level that the cluster enforces in a namespace without a label. Default: privileged.",
  ),
  variables: optional(
    z.record(z.string(), z.string({ error: "must be a single value" }), MAP),
    "Substitution variables that something outside Git supplies.",
  ),
  external: optional(list(idPattern), "Objects that are made outside Git: Kind/namespace/name, with * inside a part."),
};

const cluster = map({
  path: described(folder, "The cluster's entry folder."),
  root: optional(folder, "The folder at which spec.path starts."),
  ...overridable,
});

/** `.flux-preflight.yaml`. Every scalar is read as the text that was written, so `1.30` and `off` need no quotes. */
export function configSchema(ruleIds: readonly string[]) {
  const rule = z.enum(ruleIds as [string], { error: "is not the name of a rule" });
  const waiver = map({
    rule,
    target: described(
      text(/^[A-Za-z]+\/[^/]*\/.+$/, "must be Kind/namespace/name"),
      "Kind/namespace/name, such as HelmRelease/apps/web.",
    ),
    object: optional(idPattern, "Only findings about this object: Kind/namespace/name, with * inside a part."),
    cluster: optional(folder, "Only in this cluster."),
    reason: described(text(/\S/, "must say why the finding is waived"), "Why the finding is accepted."),
  });
  return map({
    ...overridable,
    clusters: optional(list(cluster), "The clusters, in place of discovery."),
    rules: optional(z.partialRecord(rule, severity, MAP), "The severity of a rule."),
    waivers: optional(list(waiver), "Findings that drop to a notice."),
  });
}
