import { LONGEST_WORD, type Secrets } from "../secrets/secrets.ts";
import { LimitError } from "../util/errors.ts";
import { parseYamlDocuments, YamlError } from "../yaml/parse.ts";
import { fieldsAt, forEachLeaf, type KubeObject } from "./object.ts";
import { holdsPlaceholder } from "./placeholder.ts";

/** The keys of a ConfigMap or Secret as text, as a controller reads them. */
export function dataOf(object: KubeObject): Map<string, string> {
  const encoding = object.kind === "Secret" ? "base64" : "utf8";
  const data = new Map<string, string>();
  for (const [key, value] of Object.entries(fieldsAt(object, "data"))) {
    data.set(key, Buffer.from(String(value ?? ""), encoding).toString());
  }
  for (const [key, value] of Object.entries(fieldsAt(object, "stringData"))) data.set(key, String(value ?? ""));
  return data;
}

const KEY_AND_VALUE = /^(?:- )?["']?([\w.-]+)["']?\s*(?:=|: )\s*["']?(.*[^"',])?/;
const SENSITIVE_KEY = /pass|pwd|secret|token|key|credential|auth|dsn|webhook|private|salt/i;

/** Words that any manifest is full of. */
const SETTING =
  /^(default|enabled?|disabled?|standard|cluster|(kube|flux)-system|kubernetes|localhost|0\.0\.0\.0|127\.0\.0\.1|latest|always|ifnotpresent|clusterip|nodeport|loadbalancer|readwrite(once|many)|prefix|memory|warning|metrics|true|false)$/i;

type Parts = "all" | "sensitive";

/** A chart keeps settings in its Secrets too, such as Argo CD's `project: default`. Masked everywhere, they ruin the output. */
function maskUnder(secrets: Secrets, key: string, value: string, parts: Parts): void {
  if (holdsPlaceholder(value)) return;
  const isWord = parts === "sensitive" && value.length <= LONGEST_WORD && /^[a-z]+$/i.test(value);
  if (SETTING.test(value) || (isWord && !SENSITIVE_KEY.test(key))) secrets.addWord(value);
  else secrets.add(value);
}

/** Under `targetPath`, Flux drops quotes and backslashes, and reads `{a,b}` as a list and `a,b=c` as two values. */
function itemsAtTargetPath(value: string): string[] {
  if (value.trim().includes("\n")) return [];
  const quoted = /^(["'])(.*)\1$/.exec(value)?.[2];
  if (quoted !== undefined) return [quoted];
  if (/^\{\s*"/.test(value)) return [];
  const items = value.replace(/^\{|\}$/g, "").split(/(?<!\\),(?:[\w.-]+=)?/);
  return items.map((item) => item.replace(/\\(.)/g, "$1"));
}

/**
 * Has a value masked from now on, with the parts of it that a chart may print alone. `parts` says which: every scalar
 * of a Secret in the repository, but only the likely credentials of a rendered one, which is often a whole config file.
 */
export function maskValue(secrets: Secrets, value: string, parts: Parts, name = "secret"): void {
  maskUnder(secrets, name, value, parts);
  for (const line of value.split("\n")) {
    const [, key = "", rest = ""] = KEY_AND_VALUE.exec(line.trim()) ?? [];
    if (SENSITIVE_KEY.test(key) && !/^(true|false|[|>]-?)$/.test(rest)) maskUnder(secrets, key, rest, parts);
    else if (/^\s*[\w+/=-]{24,}\s*$/.test(line)) secrets.add(line);
    const password = /:\/\/[^\s:/@]*:([^\s/@]+)@/.exec(line)?.[1];
    if (password) secrets.add(password);
  }
  if (parts === "all") for (const item of itemsAtTargetPath(value)) maskUnder(secrets, name, item, parts);
  if (parts === "sensitive" || !/: |^[[{]/.test(value)) return;
  try {
    forEachLeaf(parseYamlDocuments(value, "helm"), (leaf) => {
      const telling = typeof leaf === "string" || (typeof leaf === "number" && Math.abs(leaf) >= 1000);
      if (telling) maskUnder(secrets, name, String(leaf), parts);
    });
  } catch (error) {
    if (!(error instanceof YamlError || error instanceof LimitError)) throw error;
    maskUnparsable(secrets, value);
  }
}

/** Where the structure is not known, whatever follows a key may be a value, and a parser's error may quote it. */
export function maskUnparsable(secrets: Secrets, text: string): void {
  for (const line of text.split("\n")) {
    if (/^\s*(apiVersion|kind|name|namespace|type):/.test(line)) continue;
    const value = line.replace(/^\s*(- )?([\w.-]+(=|:(\s+|$)))?/, "");
    for (const part of [value, ...value.split(/[\s"'{}[\],*&!]+/).filter((word) => word.length >= 6)])
      maskUnder(secrets, "", part, "all");
  }
}

export function maskSecret(secrets: Secrets, object: KubeObject, parts: Parts): void {
  if (object.kind !== "Secret") return;
  for (const [key, value] of dataOf(object)) maskValue(secrets, value, parts, key);
  // A misspelt `stringData`, or a map in place of a value, holds values all the same.
  const { apiVersion: _version, kind: _kind, metadata: _metadata, type: _type, sops: _sops, ...rest } = object;
  forEachLeaf(rest, (leaf, path) => {
    const isData = path.length === 2 && (path[0] === "data" || path[0] === "stringData");
    if (!isData && typeof leaf === "string") maskValue(secrets, leaf, parts);
  });
  // As written too, since it may be no base64 at all.
  for (const value of Object.values(fieldsAt(object, "data"))) if (typeof value === "string") secrets.add(value);
}
