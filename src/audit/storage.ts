import { gunzipSync } from "node:zlib";
import { LIMITS } from "../config/limits.ts";
import { type Fields, fieldsAt, isKubeObject, type KubeObject, listAt, textAt } from "../kube/object.ts";
import { parseYamlDocuments } from "../tools/yaml.ts";

/** A revision as Helm stored it. All of it may be secret. */
export interface StoredRelease {
  values: Fields;
  objects: KubeObject[];
  hooks: KubeObject[];
}

export function storageSecretName(releaseName: string, revision: number): string {
  return `sh.helm.release.v1.${releaseName}.v${revision}`;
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

function objectsOf(holder: unknown): KubeObject[] {
  return parseYamlDocuments(textAt(holder, "manifest") ?? "", "helm").filter(isKubeObject);
}
