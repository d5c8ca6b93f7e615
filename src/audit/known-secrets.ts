import { LimitError } from "../findings/errors.ts";
import type { Secrets } from "../findings/secrets.ts";
import { type Fields, fieldsAt, forEachLeaf, isFields, type KubeObject, valueAt } from "../kube/object.ts";
import { parseYaml, YamlError } from "../tools/yaml.ts";

/** A short value that the release's own spec shows, or a small number, would mask indexes and versions. */
const TELLING_LENGTH = 4;

/** Has the report mask each of the values that Helm merged, some of which may have come from a Secret. */
export function rememberValues(values: unknown, secrets: Secrets, inline: Fields = {}): void {
  forEachLeaf(values, (leaf, path) => {
    if (typeof leaf !== "string" && typeof leaf !== "number") return;
    const trivial = typeof leaf === "number" || valueAt(inline, ...path) === leaf;
    if (!trivial || String(leaf).length >= TELLING_LENGTH) secrets.add(String(leaf));
  });
}

/** Has the report mask a Secret's data, and each value of a values file in it. */
export function rememberSecret(secret: KubeObject, secrets: Secrets): void {
  const texts = [
    ...Object.values(fieldsAt(secret, "data")).map((data) => Buffer.from(String(data), "base64").toString()),
    ...Object.values(fieldsAt(secret, "stringData")).map(String),
  ];
  for (const text of texts) {
    secrets.add(text);
    try {
      const values = parseYaml(text, "helm");
      if (isFields(values)) rememberValues(values, secrets);
    } catch (error) {
      if (!(error instanceof YamlError || error instanceof LimitError)) throw error;
    }
  }
}
