import { describeId, idOf } from "../kube/id.ts";
import {
  annotationOf,
  type Fields,
  isFields,
  type KubeObject,
  mapFields,
  mapLeaves,
  textAt,
  valueAt,
} from "../kube/object.ts";
import type { Placeholders } from "../kube/placeholder.ts";
import { parseYaml, toYaml, YamlError } from "../yaml/parse.ts";
import type { Kustomization } from "./resource.ts";

export const CIPHERTEXT = "ENC[AES256_GCM,";

function isEncrypted(object: unknown): boolean {
  return valueAt(object, "sops", "mac") !== undefined;
}

/** What applies a folder from outside the repository is taken to decrypt. */
export function decrypts({ resource, object }: Kustomization): boolean {
  return !resource || textAt(object, "spec", "decryption", "provider") !== undefined;
}

export function staysEncrypted(kustomization: Kustomization, object: KubeObject): boolean {
  return (
    isEncrypted(object) &&
    (!decrypts(kustomization) || annotationOf(object, "kustomize.toolkit.fluxcd.io/decrypt") === "disabled")
  );
}

function parsedOrUndefined(text: string): unknown {
  try {
    return parseYaml(text, "helm");
  } catch (error) {
    if (error instanceof YamlError) return undefined;
    throw error;
  }
}

/** The object as it would be once decrypted, with a placeholder for each value. Key names are readable without a key. */
export function withPlaceholders(object: KubeObject, placeholders: Placeholders): KubeObject {
  const owner = describeId(idOf(object));
  const replace = (value: unknown, key: string): unknown =>
    typeof value === "string" && value.startsWith(CIPHERTEXT)
      ? placeholders.placeholder(value, { description: `the encrypted key ${key} of ${owner}` })
      : value;
  const decrypt = (document: Fields): Fields => {
    const { sops: _, ...rest } = document;
    return mapLeaves(rest, replace) as Fields;
  };

  const plain = (isEncrypted(object) ? decrypt(object) : object) as KubeObject;
  if (object.kind !== "Secret" || !isFields(object.data)) return plain;

  // A secretGenerator's file is a SOPS document of its own, inside the base64.
  const data = mapFields(object.data, (value, key) => {
    if (typeof value !== "string") return value;
    const text = value.startsWith(CIPHERTEXT) ? value : Buffer.from(value, "base64").toString();
    if (!text.includes(CIPHERTEXT)) return value;
    const document = text.startsWith(CIPHERTEXT) ? undefined : parsedOrUndefined(text);
    const structured = isFields(document) && isEncrypted(document) && Object.keys(document).join() !== "data,sops";
    const content = structured ? toYaml(decrypt(document)) : String(replace(`${CIPHERTEXT}${text}`, key));
    return Buffer.from(content).toString("base64");
  });
  return { ...plain, data };
}
