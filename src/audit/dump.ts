import { createReadStream } from "node:fs";
import path from "node:path";
import { identityOf, idOf } from "../kube/id.ts";
import { groupOf, isFields, isKind, isKubeObject, type KubeObject, textAt } from "../kube/object.ts";
import { attempt, catching, LimitError, messageOf, UsageError } from "../util/errors.ts";
import { parseYamlDocuments, YamlError } from "../yaml/parse.ts";
import { type AuditedCluster, HELM_GROUP, itemsOf, readLimited } from "./cluster.ts";

const HOW_TO_DUMP = "Pass the output of `kubectl get helmreleases,events -A -o yaml`.";

/** Reads `file`, or standard input for `-`. */
export async function readDump(file: string, cwd: string, namespace?: string): Promise<AuditedCluster> {
  const name = file === "-" ? "standard input" : file;
  const stream = file === "-" ? process.stdin : createReadStream(path.resolve(cwd, file));
  const content = await readLimited(stream, `The dump in ${name}`).catch((error) => {
    throw error instanceof LimitError ? error : new UsageError(`Cannot read ${name}: ${messageOf(error)}`);
  });
  // Windows PowerShell redirects output as UTF-16.
  const encoding = content[0] === 0xff && content[1] === 0xfe ? "utf-16le" : "utf-8";
  return parseDump(new TextDecoder(encoding).decode(content), name, namespace);
}

export function parseDump(text: string, name: string, namespace?: string): AuditedCluster {
  const documents = parseDocuments(text, name).filter((document) => document !== null);
  // A kubectl that failed prints nothing, which must not pass for a cluster without releases.
  if (documents.length === 0) throw new UsageError(`Cannot read ${name}: it is empty. ${HOW_TO_DUMP}`);
  const objects = new Map(
    documents.flatMap((document) => objectsIn(document, name)).map((object) => [identityOf(object), object]),
  );
  const inScope = [...objects.values()].filter((object) => !namespace || idOf(object).namespace === namespace);
  return {
    name: ".",
    live: false,
    releases: inScope.filter((object) => isKind(object, HELM_GROUP, "HelmRelease")),
    events: inScope.filter((object) => object.kind === "Event" && ["", "events.k8s.io"].includes(groupOf(object))),
    // An object that the dump lacks may still exist in the cluster.
    get: async (apiVersion, { kind, ...metadata }) =>
      objects.get(identityOf({ apiVersion, kind, metadata })) ?? "forbidden",
    kubeVersion: async () => undefined,
  };
}

function parseDocuments(text: string, name: string): unknown[] {
  const asJson = (): unknown[] => text.split(/(?<=^\})\s*(?=\{)/m).map((document) => JSON.parse(document));
  // Broken JSON goes on to the YAML parser, which says where it is wrong, and unlike JSON.parse quotes none of the input.
  const json = /^\s*[{[]/.test(text) ? attempt(asJson) : undefined;
  // This dialect refuses a repeated key, so the second of two joined Lists cannot hide the first.
  const parsed = json ?? catching(YamlError, () => parseYamlDocuments(text, "kustomize", name));
  if (!(parsed instanceof YamlError)) return parsed;
  const where = parsed.line ? ` at line ${parsed.line}` : "";
  throw new UsageError(`Cannot read ${name} as YAML or JSON: ${parsed.message}${where}.`);
}

function objectsIn(document: unknown, name: string): KubeObject[] {
  if (Array.isArray(document)) return document.flatMap((item) => objectsIn(item, name));
  if (isKubeObject(document)) return [document];
  const kind = textAt(document, "kind");
  if (isFields(document) && kind?.endsWith("List") && (document.items === null || Array.isArray(document.items))) {
    return objectsIn(itemsOf(document), name);
  }
  throw new UsageError(`Cannot read ${name}: it holds something that is no Kubernetes object or List. ${HOW_TO_DUMP}`);
}
