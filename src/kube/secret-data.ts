import { LimitError } from "../findings/errors.ts";
import type { Secrets } from "../findings/secrets.ts";
import { parseYamlDocuments, YamlError } from "../tools/yaml.ts";
import { fieldsAt, forEachLeaf, type KubeObject } from "./object.ts";
import { holdsStandIn } from "./stand-in.ts";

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

const SENSITIVE_KEY = /pass|secret|token|key|credential|auth|dsn|webhook|private|salt/i;

/**
 * Has a value masked from now on, with the parts of it that a chart may print alone. `parts` says which: every scalar
 * of a Secret in the repository, but only the likely credentials of a rendered one, which is often a whole config file.
 */
export function maskValue(secrets: Secrets, value: string, parts: "all" | "sensitive"): void {
  if (!holdsStandIn(value)) secrets.add(value);
  for (const line of value.split("\n")) {
    const [, key = "", rest = ""] = /^\s*(?:- )?["']?([\w.-]+)["']?\s*(?:=|: )\s*["']?(.*?)["',]*\s*$/.exec(line) ?? [];
    if (SENSITIVE_KEY.test(key) && !/^(true|false|[|>]-?)$/.test(rest) && !holdsStandIn(rest)) secrets.add(rest);
    else if (/^\s*[\w+/=-]{24,}\s*$/.test(line)) secrets.add(line);
    const password = /:\/\/[^\s:/@]*:([^\s/@]+)@/.exec(line)?.[1];
    if (password) secrets.add(password);
  }
  if (parts === "sensitive" || !/: |^[[{]/.test(value)) return;
  try {
    forEachLeaf(parseYamlDocuments(value, "helm"), (leaf) => {
      const telling = typeof leaf === "string" || (typeof leaf === "number" && Math.abs(leaf) >= 1000);
      if (telling && !holdsStandIn(leaf)) secrets.add(String(leaf));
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
      secrets.add(part);
  }
}

export function maskSecret(secrets: Secrets, object: KubeObject, parts: "all" | "sensitive"): void {
  if (object.kind !== "Secret") return;
  for (const value of dataOf(object).values()) maskValue(secrets, value, parts);
  // As written too, since it may be no base64 at all.
  for (const value of Object.values(fieldsAt(object, "data"))) if (typeof value === "string") secrets.add(value);
}
