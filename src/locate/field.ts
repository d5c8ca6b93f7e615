import { envsubst } from "../flux/envsubst.ts";
import type { Resource } from "../flux/resource.ts";
import { forEachLeaf, type KeyPath, type KubeObject, textAt, valueAt } from "../kube/object.ts";
import { isText } from "../kustomize/kustomization-file.ts";
import { couldBecome, documentsOf, holdsExpression, mentions, textOf } from "../repo/content.ts";
import { descend, fileDocuments, nodesUnder, type YamlNode } from "../repo/yaml-nodes.ts";
import { asText, byPreference, lastKey } from "./match.ts";
import { replacementSource } from "./replacements.ts";
import { inputsOf, nameFit, type Writer, writersOf } from "./writers.ts";

export interface Location {
  readonly file: string;
  readonly line?: number;
  readonly node?: YamlNode;
}

const VARIABLE_IN_KEY = /\}[\w./-]*["']?:/;

const squeeze = (text: string): string => text.replace(/\s+/g, " ").trim();

function sameScalar(written: unknown, effective: unknown): boolean {
  if (typeof written !== "string") return JSON.stringify(written) === JSON.stringify(effective);
  if (effective === undefined) return false;
  const [text, value] = [squeeze(written), squeeze(asText(effective))];
  return text === value || (holdsExpression(text) && couldBecome(text, value));
}

/** How much of what is written survives in the effective value, from 0 to 1, and how many leaves that is. */
function likeness(written: unknown, effective: unknown): { share: number; leaves: number } {
  let [all, leaves] = [0, 0];
  forEachLeaf(written, (leaf, path) => {
    all++;
    if (sameScalar(leaf, valueAt(effective, ...path))) leaves++;
  });
  return { share: leaves / all, leaves };
}

/** The number of last keys that two paths share. Any index equals any other, since patches move list items. */
function sharedEnd(a: KeyPath, b: KeyPath): number {
  let count = 0;
  for (; count < Math.min(a.length, b.length); count++) {
    const [left, right] = [a.at(-1 - count), b.at(-1 - count)];
    if (left !== right && !(typeof left === "number" && typeof right === "number")) break;
  }
  return count;
}

/** Whether the patch around a node has a target that plainly names another kind or name. */
function aimsElsewhere(node: YamlNode, writer: Writer, { kind, metadata }: KubeObject): boolean {
  const targets = node.root.parent ? [valueAt(node.root.parent.parent?.value, "target")] : (writer.targets ?? []);
  const plain = (target: unknown, key: string): string | undefined => /^[\w-]+$/.exec(textAt(target, key) ?? "")?.[0];
  const misses = (target: unknown): boolean =>
    (plain(target, "kind") ?? kind) !== kind || nameFit(plain(target, "name") ?? metadata.name, metadata.name) === 0;
  return targets.length > 0 && targets.every(misses);
}

/** A path as it is once the variables in its keys are substituted. */
function substitutedPath(path: KeyPath, { kustomization }: Resource): KeyPath {
  return path.map((key) => {
    if (typeof key !== "string" || !key.includes("${")) return key;
    const result = envsubst(key, (name) => kustomization.variables.values.get(name)?.value);
    return result.kind === "done" && result.unset.length === 0 ? result.text : key;
  });
}

/** The signs that a node wrote the value at `path`, the strongest first. Undefined if it cannot have written it. */
function meritsOf(node: YamlNode, writer: Writer, resource: Resource, path: KeyPath): unknown[] | undefined {
  const { object, emitted } = resource;
  const shared = Math.max(sharedEnd(node.path, path), sharedEnd(substitutedPath(node.path, resource), path));
  if (shared < (emitted ? Math.min(2, path.length) : path.length)) return undefined;
  const inString = node.root.parent !== undefined;
  if (writer.reach === "inline" && !inString) return undefined;
  const kind = textAt(node.root.value, "kind");
  if (!emitted && kind !== undefined && kind !== object.kind && !kind.endsWith("List")) return undefined;

  const own = likeness(node.value, valueAt(object, ...path));
  // A chart may have computed the value, so only a true copy counts.
  if (emitted?.byChart && own.share < 0.9) return undefined;
  // The enclosing list item tells equal fields apart, such as two containers' ports.
  const steps = path.length - 1 - path.findLastIndex((key) => typeof key === "number");
  let item: YamlNode | undefined = steps < shared ? node : undefined;
  for (let step = 0; step < steps; step++) item = item?.parent;
  const around = item ? likeness(item.value, valueAt(object, ...path.slice(0, path.length - steps))).share : 1;
  const sameIndices = path.slice(-shared).every((key, index) => key === node.path.at(index - shared));
  const written = textAt(node.root.value, "metadata", "name");
  const otherName =
    writer.reach !== "own" && !emitted && written !== undefined && nameFit(written, object.metadata.name) < 2;
  const isAimed = emitted || !aimsElsewhere(node, writer, object);
  return [own.share > 0, isAimed, own.share, around, !otherName, own.leaves, shared, sameIndices];
}

function bestNode(resource: Resource, path: KeyPath): Location | undefined {
  const key = lastKey(path).replace(/[~/].*/s, "");
  const candidates = writersOf(resource).flatMap((writer) => {
    const { text, root } = writer.document;
    const top = text.includes(key) || VARIABLE_IN_KEY.test(text) ? root() : undefined;
    return [...(top ? nodesUnder(top) : [])].flatMap((node) => {
      const merits = meritsOf(node, writer, resource, path);
      return merits ? { file: writer.file, line: node.line, node, merits } : [];
    });
  });
  // A later writer overrides an earlier one, so it wins a tie.
  return byPreference(candidates.reverse(), ({ merits }) => merits)[0];
}

/** A generator's file or literal that became a key of a ConfigMap or Secret. */
function generated({ kustomization, object }: Resource, path: KeyPath, inner: KeyPath): Location | undefined {
  const key = String(path[1] ?? "");
  const written = String(valueAt(object, ...path.slice(0, 2)) ?? "");
  const text = object.kind === "Secret" && path[0] === "data" ? Buffer.from(written, "base64").toString() : written;
  const inputs = inputsOf(kustomization).reverse();
  const files = inputs.filter(({ role }) => isText(role));
  const whole =
    files.find(({ content }) => textOf(content) === text.replace(/^\uFEFF/, "")) ??
    files.find(({ content }) => couldBecome(textOf(content), text)) ??
    files.find(({ file }) => key !== "" && file.endsWith(`/${key}`));
  if (whole && path.length > 1) {
    const documents = documentsOf(whole.content).length > 0 ? fileDocuments(whole.content) : [];
    const root = documents.find((document) => document.root())?.root();
    const node = root && descend(root, inner);
    return { file: whole.file, line: node?.line ?? 1, node };
  }
  const name = object.metadata.name.replace(/-[a-z0-9]{10}$/, "");
  const declaring = inputs.filter(({ role, content }) => role === "kustomization" && /Generator/.test(textOf(content)));
  return (
    lineWith([...files, ...declaring], (line) => key !== "" && mentions(line, key) && line.includes(`${key}=`)) ??
    lineWith(declaring, (line) => mentions(line, name))
  );
}

export function lineWith(
  files: readonly { file: string; content: Buffer; role?: string }[],
  wanted: (line: string) => boolean,
): Location | undefined {
  for (const { file, content, role } of files) {
    const index = textOf(content)
      .split("\n")
      // A generator keeps the comments of its files.
      .findIndex((line) => (isText(role) || !/^\s*#/.test(line)) && wanted(line));
    if (index >= 0) return { file, line: index + 1 };
  }
  return undefined;
}

/** Where exactly this field of an effective object is written. `inner` goes on inside a string that holds YAML. */
export function findField(resource: Resource, path: KeyPath, inner: KeyPath = []): Location | undefined {
  const value = path.length > 0 ? valueAt(resource.object, ...path) : undefined;
  const found = value === undefined ? undefined : bestNode(resource, path);
  const isWritten = found?.node && likeness(found.node.value, value).share > 0;
  const copied = path.length > 0 && !isWritten ? replacementSource(resource, path) : undefined;
  const node = found?.node && descend(found.node, inner);
  if (copied || node) return copied ?? (found && { file: found.file, line: node?.line, node });
  const isManifest = ({ reach, document }: Writer): boolean =>
    reach === "own" && nameFit(textAt(document.root()?.value, "metadata", "name"), resource.id.name) >= 2;
  const mayBeGenerated = ["ConfigMap", "Secret"].includes(resource.kind) && !resource.emitted;
  return mayBeGenerated && !writersOf(resource).some(isManifest) ? generated(resource, path, inner) : undefined;
}

/** Where the field is written. Failing that, its nearest written parent, and then the object's name. */
export function locateField(resource: Resource, path: KeyPath, inner: KeyPath = []): Location | undefined {
  for (let length = path.length; length > 1; length--) {
    const found = findField(resource, path.slice(0, length), length === path.length ? inner : []);
    if (found) return found;
  }
  const own = writersOf(resource).find(({ reach }) => reach === "own");
  const root = own?.document.root();
  const top = path.length === 1 && path[0] !== "spec" ? findField(resource, path) : undefined;
  return (
    top ?? (own && root ? { file: own.file, line: descend(root, ["metadata", "name"]).line } : findField(resource, []))
  );
}

/** The first line that holds `text`: at or below `path`, in a document that writes the object, or in a generator's file. */
export function locateText(resource: Resource, text: string, path: KeyPath = []): Location | undefined {
  // `$$` is an escaped dollar sign, and starts no variable.
  const holds = (line: string): boolean => (text.includes("$$") ? line : line.replaceAll("$$", "")).includes(text);
  const inputs = inputsOf(resource.kustomization);
  const { file: own = "", line: from = 1 } = findField(resource, path) ?? {};
  const content = inputs.find(({ file }) => file === own)?.content;
  const lines = content ? textOf(content).split("\n") : [];
  const below = lines.slice(from - 1).findIndex(holds);
  if (below >= 0) return { file: own, line: from + below };
  for (const { file, document } of writersOf(resource)) {
    const index = document.text.split("\n").findIndex((line) => holds(line) && !/^\s*#/.test(line));
    if (index >= 0) return { file, line: document.line + index };
  }
  const generatorFiles = inputs.filter(({ role }) => isText(role));
  return lineWith(generatorFiles, holds);
}
