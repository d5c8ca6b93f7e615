import {
  annotationOf,
  fieldsAt,
  forEachLeaf,
  isKubeObject,
  type KubeObject,
  omit,
  textAt,
  valueAt,
} from "../kube/object.ts";
import { holdsPlaceholder } from "../kube/placeholder.ts";
import { splitDocuments, tryParseYaml } from "../yaml/parse.ts";
import type { Secrets } from "./secrets.ts";

const KEY_AND_VALUE = /^(?:- )?["']?([\w.-]+)["']?\s*(?:=|: )\s*["']?(.*[^"',])?/;
const SENSITIVE_KEY = /pass|pwd|secret|token|key|credential|auth|dsn|webhook|private|salt/i;
/** A word, a path or an address. Any manifest may hold the same by chance. */
const ORDINARY = /^([A-Za-z][a-z]{0,9}|true|false|[|>]-?|\/[a-z./-]*|0\.0\.0\.0|127\.0\.0\.1|(kube|flux)-system)$/;
/** The form of the name of an image, a host or an object. */
const NAME = /^[a-z\d]+([-./:_][a-z\d]+)*$/;
/** A long token, or a shorter one in which digits and letters alternate. */
const RANDOM_TOKEN = /^\s*((?=.*\d)(?=.*[a-z])[\w+/=]{24,}|(?=\S{0,64}\d[a-z]{1,9}\d)[\w+=!-]{12,})\s*$/i;

/** A Secret whose kind is misspelt holds its values all the same. */
export function isSecret(node: unknown): boolean {
  return /^secrets?$/i.test(textAt(node, "kind") ?? "") || (isKubeObject(node) && node.stringData !== undefined);
}

const namesSecretAndData = (text: string): boolean =>
  /\bkind\W{1,8}secrets?\b/i.test(text) && /\/data\b|\bdata\W{0,2}:/.test(text);

/** False where the kind stands only in a reference. A text that does not parse may hold anything. */
function writesSecret(node: unknown): boolean {
  if (typeof node === "string") return namesSecretAndData(node);
  if (typeof node !== "object" || node === null) return false;
  const holdsValues = (isSecret(node) && "data" in node) || (isSecret(valueAt(node, "target")) && "patch" in node);
  return node instanceof Error || holdsValues || Object.values(node).some(writesSecret);
}

/** A Secret of which SOPS has encrypted every value. Whoever can read the repository has the same text. */
export function isCiphertext(document: string): boolean {
  const parsed = /^sops:/m.test(document) ? tryParseYaml(document, "lenient") : [];
  if (parsed instanceof Error || parsed.length !== 1 || !isKubeObject(parsed[0])) return false;
  const {
    apiVersion: _version,
    kind: _kind,
    type: _type,
    immutable: _immutable,
    sops: _sops,
    metadata,
    ...values
  } = parsed[0];
  let isEncrypted = !mayHoldSecretValues(JSON.stringify(metadata));
  forEachLeaf(values, (leaf) => {
    isEncrypted &&= /^ENC\[AES256_GCM,[^\]]*\]$/.test(String(leaf));
  });
  return isEncrypted;
}

/** Whether YAML may hold a Secret's value, in a Secret, a template or a patch, and so must stay out of the cache. */
export function mayHoldSecretValues(text: string): boolean {
  if (/:\/\/[^\s:/@]{0,256}:[^\s/@${<][^\s/@]{0,255}@/.test(text)) return true;
  const holds = (document: string): boolean =>
    /stringData|\bpath\W{1,8}\/data\b.*\W*value\b|\bop\W[^}]{0,80}\bpath\W{1,8}\/data\b/.test(document) ||
    (namesSecretAndData(document) && writesSecret(tryParseYaml(document, "lenient")));
  return splitDocuments(text).some(
    ({ text: document }) =>
      !/^kind: CustomResourceDefinition$/m.test(document) && holds(document) && !isCiphertext(document),
  );
}

/** The keys of a ConfigMap or Secret as text, as a controller reads them. */
export function dataOf(object: KubeObject): Map<string, string> {
  const encoding = isSecret(object) ? "base64" : "utf8";
  const data = new Map<string, string>();
  for (const [key, value] of Object.entries(fieldsAt(object, "data"))) {
    data.set(key, Buffer.from(String(value ?? ""), encoding).toString());
  }
  for (const [key, value] of Object.entries(fieldsAt(object, "stringData"))) data.set(key, String(value ?? ""));
  return data;
}

/** Whether an object is the ConfigMap or Secret itself, with its data, rather than something that will make it. */
export function holdsData(object: KubeObject | undefined, kind: string): object is KubeObject {
  return object?.kind === kind && !annotationOf(object, "fluxcd.controlplane.io/copyFrom");
}

/**
 * A value is masked in quotations. One that looks like a credential is masked wherever a copy of it turns up.
 * Twins find the copies of a `traced` value, so a name that it equals by chance can stay whole.
 */
function maskUnder(secrets: Secrets, key: string, value: string, traced = false): void {
  if (holdsPlaceholder(value)) return;
  const isOrdinary = ORDINARY.test(value) || (traced && NAME.test(value));
  if (RANDOM_TOKEN.test(value) || (SENSITIVE_KEY.test(key) && !isOrdinary)) secrets.add(value);
  else if (!/^(true|false)$/.test(value)) secrets.addQuoted(value);
}

/** Has a value masked from now on, with the credentials inside it if it is a file or an address. */
export function maskValue(secrets: Secrets, key: string, value: string, traced = false): void {
  maskUnder(secrets, key, value, traced);
  for (const line of value.split("\n")) {
    const [, inner = "", rest = ""] = KEY_AND_VALUE.exec(line.trim()) ?? [];
    if (SENSITIVE_KEY.test(inner) || RANDOM_TOKEN.test(rest)) maskUnder(secrets, inner, rest, traced);
    else if (RANDOM_TOKEN.test(line)) secrets.add(line);
    maskUnder(secrets, "password", /:\/\/[^\s:/@]*:([^\s/@]+)@/.exec(line)?.[1] ?? "", traced);
  }
}

export function maskSecret(secrets: Secrets, object: KubeObject, traced = false): void {
  if (!isSecret(object)) return;
  for (const [key, value] of dataOf(object)) maskValue(secrets, key, value, traced);
  // Values are taken as written too: `data` may be no base64, and a misspelt `stringData` holds values all the same.
  forEachLeaf(omit(object, "apiVersion", "kind", "metadata", "type", "sops"), (leaf, path) => {
    if (typeof leaf === "string") maskUnder(secrets, String(path.at(-1)), leaf, traced);
  });
}

/** Every scalar that a YAML or env file may hold, where its structure is not known. */
export function scalarsIn(text: string): string[] {
  return text
    .split("\n")
    .filter((line) => !/^\s*(apiVersion|kind|name|namespace|type):/.test(line))
    .map((line) => line.replace(/^\s*(- )?([\w.-]+(=|:(\s+|$)))?/, "").replace(/^(["'])(.*)\1\s*$/, "$2"))
    .filter(Boolean);
}

/** Masks every scalar of a manifest that may hold a Secret, without parsing it. */
export function maskSecretsIn(secrets: Secrets, text: string): void {
  if (mayHoldSecretValues(text)) for (const value of scalarsIn(text)) secrets.addQuoted(value);
}
