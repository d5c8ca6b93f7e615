import { gunzipSync } from "node:zlib";
import {
  type Fields,
  fieldsAt,
  forEachLeaf,
  isKubeObject,
  type KubeObject,
  listAt,
  textAt,
  valueAt,
} from "../kube/object.ts";
import { maskValue } from "../secrets/secret-data.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { LIMITS } from "../util/errors.ts";
import { parseYamlDocuments } from "../yaml/parse.ts";

const SHORTEST_MASKED = 4;

/** A revision as Helm stored it. All of it may be secret. */
export interface StoredRelease {
  values: Fields;
  objects: KubeObject[];
  hooks: KubeObject[];
}

/** Undefined if it is damaged. The reason is dropped, as a parser's error may quote the content. */
export function readStoredRelease(secret: KubeObject): StoredRelease | undefined {
  try {
    // Helm encodes what the API server then encodes again.
    const encoded = Buffer.from(textAt(secret, "data", "release") ?? "", "base64").toString();
    const packed = Buffer.from(encoded, "base64");
    const stored: unknown = JSON.parse(gunzipSync(packed, { maxOutputLength: LIMITS.outputBytes }).toString());
    return {
      values: fieldsAt(stored, "config"),
      objects: objectsOf(stored),
      hooks: listAt(stored, "hooks").flatMap(objectsOf),
    };
  } catch {
    return undefined;
  }
}

/** Any stored value may have come from a Secret. Short numbers and inline values stay, or messages would lose their indexes. */
export function maskStoredValues({ values }: StoredRelease, secrets: Secrets, inline: Fields): void {
  forEachLeaf(values, (leaf, path) => {
    if (typeof leaf !== "string" && typeof leaf !== "number") return;
    const plain = typeof leaf === "number" || valueAt(inline, ...path) === leaf;
    if (!plain || String(leaf).length >= SHORTEST_MASKED) maskValue(secrets, "", String(leaf));
  });
}

function objectsOf(holder: unknown): KubeObject[] {
  return parseYamlDocuments(textAt(holder, "manifest") ?? "", "helm").filter(isKubeObject);
}
