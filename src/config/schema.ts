import * as z from "zod/mini";
import { RULE_IDS } from "../findings/catalog.ts";

const described = <Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema =>
  schema.check(z.describe(description));

const text = (pattern: RegExp, error: string): z.ZodMiniString<string> =>
  z.string({ error }).check(z.regex(pattern, { error }));

const version = (major: number, example: string): z.ZodMiniString<string> =>
  text(new RegExp(`^v?${major}\\.\\d+(\\.(\\d+|x)([-+][\\w.+-]+)?)?$`), `must be a version such as "${example}"`);

const folder = text(/^(?!\/)(?!(.*\/)?\.\.(\/|$)).+$/, "must be a folder of the repository, such as clusters/prod");

const list = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniArray<Item> =>
  z.array(item, { error: "must be a list" });

const MAP = { error: "must be a map" };

const rule = z.enum(RULE_IDS, { error: "is not the name of a rule" });

const overridable = {
  kubeVersion: z.optional(described(version(1, "1.34"), "The cluster's Kubernetes version. Default: 1.35.")),
  fluxVersion: z.optional(
    described(version(2, "2.8"), "The cluster's Flux version. Default: what the repository installs, else 2.9."),
  ),
  apiVersions: z.optional(
    described(
      list(text(/^[\w.-]+(\/[\w.-]+){0,2}$/, "must be group/version or group/version/Kind")),
      "APIs that the cluster serves, though nothing in the repository installs them.",
    ),
  ),
  variables: z.optional(
    described(
      z.record(z.string(), z.string({ error: "must be a single value" }), MAP),
      "Substitution variables that something outside Git supplies.",
    ),
  ),
};

/** `.flux-preflight.yaml`. Every scalar is read as the text that was written, so `1.30` and `off` need no quotes. */
export const configSchema = z.strictObject(
  {
    ...overridable,
    clusters: z.optional(
      described(
        list(
          z.strictObject(
            {
              path: described(folder, "The cluster's entry folder."),
              root: z.optional(described(folder, "The folder at which spec.path starts.")),
              ...overridable,
            },
            MAP,
          ),
        ),
        "The clusters, in place of discovery.",
      ),
    ),
    rules: z.optional(
      described(
        z.partialRecord(
          rule,
          z.enum(["error", "warning", "notice", "off"], { error: "must be error, warning, notice or off" }),
          MAP,
        ),
        "The severity of a rule.",
      ),
    ),
    waivers: z.optional(
      described(
        list(
          z.strictObject(
            {
              rule,
              target: described(
                text(/^[A-Za-z]+\/[^/]*\/.+$/, "must be Kind/namespace/name"),
                "Kind/namespace/name, such as HelmRelease/apps/web.",
              ),
              cluster: z.optional(described(folder, "Only in this cluster.")),
              reason: described(text(/\S/, "must say why the finding is waived"), "Why the finding is accepted."),
            },
            MAP,
          ),
        ),
        "Findings that drop to a notice.",
      ),
    ),
  },
  MAP,
);
