import type { Cluster } from "../cluster/cluster.ts";
import type { Resource } from "../flux/resource.ts";
import { type Fields, isFields, type KubeObject, listAt, valueAt } from "../kube/object.ts";
import { perContent, textOf } from "../repo/content.ts";
import { quoteUrl } from "../sources/download.ts";
import { attempt } from "../util/errors.ts";
import { fromJsonSchema } from "./validate/json-schema.ts";
import type { Schema } from "./validate/schema.ts";

/** A schema from the web, for a kind whose CRD is not in Git. */
export interface PublishedSchema {
  /** Quoted, for a message. */
  readonly address: string;
  readonly schema: Schema;
}

const schemaIn = perContent((content): Schema | undefined => {
  const document = attempt(() => JSON.parse(textOf(content)));
  return isFields(document) ? fromJsonSchema(document) : undefined;
});

/** A line that was copied from another manifest names the schema of another kind or version. */
function describes(schema: Fields, object: KubeObject): boolean {
  return ["apiVersion", "kind"].every((key) => {
    const allowed = listAt(valueAt(schema, "properties", key), "enum");
    return allowed.length === 0 || allowed.includes(object[key]);
  });
}

/** The first schema that is published for a resource, or else a sentence on each place that gave no answer. */
export async function publishedSchemaOf(
  cluster: Cluster,
  resource: Resource,
): Promise<{ found?: PublishedSchema; failures: string[] }> {
  const failures: string[] = [];
  for (const url of cluster.schemaUrlsOf(resource)) {
    const answer = await cluster.schemaAt(url);
    const schema = answer.kind === "found" ? schemaIn(answer.value) : undefined;
    const address = quoteUrl(url);
    if (schema && describes(schema, resource.object)) return { found: { address, schema }, failures: [] };
    failures.push(answer.kind === "found" ? `${address} is no JSON Schema of this kind.` : answer.reason);
  }
  return { failures };
}
