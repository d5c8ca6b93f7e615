import { posix } from "node:path";
import { decodeText } from "../../files/file-set.ts";
import { isFields, textAt } from "../../kube/object.ts";
import type { Fetched, Sources } from "../../sources/types.ts";
import { attempt, checkNesting, LimitError } from "../../util/errors.ts";

/** The base URL that Helm gives a chart's schema. */
export const CHART_SCHEMA_URL = "file:///values.schema.json";

/** Helm resolves these URLs without a download: the schema itself, a URN, and the metaschemas that it embeds. */
const BUILT_IN =
  /^(?:file:\/\/\/values\.schema\.json|urn:.*|https?:\/\/json-schema\.org\/(?:draft-0[467]\/|draft\/(?:2019-09|2020-12)\/)?schema)$/;

const REFERENCES = new Set(["$ref", "$dynamicRef", "$recursiveRef", "$schema"]);
const MAX_REMOTE_SCHEMAS = 1000;

export const isSchemaFile = (path: string): boolean => posix.basename(path) === "values.schema.json";

type Relocate = (url: string, use: "id" | "reference") => string;

function resolve(reference: string, base: string): { url: string; fragment: string } {
  const [target = "", fragment = ""] = reference.split(/(?=#)/, 2);
  return { url: URL.canParse(target, base) ? new URL(target, base).href : `invalid:${target}`, fragment };
}

/**
 * The schema with every URL of an `$id` or a reference made absolute and passed through `relocate`. That includes
 * those in data such as `default`, since a pointer can make a schema of any part. Text that is no JSON stays as it is.
 */
export function relocateSchema(content: Buffer, location: string, relocate: Relocate): Buffer {
  const schema: unknown = attempt(() => JSON.parse(decodeText(content)));
  if (schema === undefined) return content;
  const idKey = textAt(schema, "$schema")?.includes("draft-04") ? "id" : "$id";
  const visit = (node: unknown, outerBase: string, depth: number): void => {
    if (typeof node !== "object" || node === null) return;
    checkNesting(depth, "a values schema");
    const id = textAt(node, idKey);
    const base = id && !id.startsWith("#") ? resolve(id, outerBase).url : outerBase;
    for (const [key, value] of Object.entries(node)) {
      visit(value, base, depth + 1);
      if (!isFields(node) || typeof value !== "string" || /^(?:#|$)/.test(value)) continue;
      if (key !== idKey && !REFERENCES.has(key)) continue;
      const { url, fragment } = resolve(value, key === idKey ? outerBase : base);
      node[key] = (BUILT_IN.test(url) ? url : relocate(url, key === idKey ? "id" : "reference")) + fragment;
    }
  };
  visit(schema, location, 0);
  return Buffer.from(JSON.stringify(schema));
}

/** A reference to one of the schema's own `$id`s needs no download, and is left out. */
function referencesOf(content: Buffer, location: string): string[] {
  const urls = { id: new Set<string>(), reference: new Set<string>() };
  relocateSchema(content, location, (url, use) => {
    urls[use].add(url);
    return url;
  });
  return [...urls.reference].filter((url) => !urls.id.has(url));
}

export function schemaUrlsOf(files: ReadonlyMap<string, Buffer>): string[] {
  const schemas = [...files].filter(([path]) => isSchemaFile(path));
  return [...new Set(schemas.flatMap(([, content]) => referencesOf(content, CHART_SCHEMA_URL)))].sort();
}

export type RemoteSchemas = ReadonlyMap<string, Fetched<Buffer>>;

/** Fetches the HTTP ones of `urls`, and all that they refer to. */
export async function fetchSchemas(sources: Sources, urls: readonly string[]): Promise<RemoteSchemas> {
  const seen = new Set<string>();
  const schemas: [string, Fetched<Buffer>][] = [];
  const follow = async (url: string): Promise<void> => {
    if (!/^https?:/.test(url) || seen.has(url)) return;
    if (seen.add(url).size > MAX_REMOTE_SCHEMAS) {
      throw new LimitError(`A values schema refers to more than the limit of ${MAX_REMOTE_SCHEMAS} remote files.`);
    }
    const fetched = await sources.file(url);
    schemas.push([url, fetched]);
    if (fetched.kind === "found") await Promise.all(referencesOf(fetched.value, url).map(follow));
  };
  await Promise.all(urls.map(follow));
  return new Map(schemas.sort(([a], [b]) => (a < b ? -1 : 1)));
}
