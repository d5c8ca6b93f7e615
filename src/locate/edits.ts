import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { diffLines } from "diff";
import type { ReleaseTarget } from "../cluster/target.ts";
import { lazyFileSet } from "../files/file-set.ts";
import type { Resource } from "../flux/resource.ts";
import { localChart, renderingFields } from "../helm/chart/local.ts";
import { partsOf, type Supply, submodulesOf, type ValuesInput } from "../helm/release-inputs.ts";
import type { ValuesSource } from "../helm/values.ts";
import { sameId } from "../kube/id.ts";
import { fieldsAt, forEachLeaf, isFields, type KeyPath, type KubeObject, twinOf, valueAt } from "../kube/object.ts";
import { documentsOf, textOf } from "../repo/content.ts";
import { asText } from "./match.ts";

/** A leaf of a release's inputs, or a line of its in-repo chart, that differs from base. Without a base, every leaf counts. */
export interface Edit {
  part: "value" | "chart" | "patch" | "setting" | "file";
  /** What reverting it restores: the `chart`, a `file`, or a path in `spec` or in a `valuesFrom` entry's text. */
  scope: KeyPath;
  resource: Resource;
  path: KeyPath;
  inner?: KeyPath;
  text: string;
  removed?: boolean;
  /** Its path among the chart's values. */
  valuePath?: KeyPath;
  file?: string;
  chartPath?: string;
  line?: number;
}

export function differences(
  before: unknown,
  after: unknown,
  root: KeyPath = [],
): Pick<Edit, "path" | "text" | "removed">[] {
  const found: ReturnType<typeof differences> = [];
  const add = (value: unknown, path: KeyPath, removed: boolean): unknown =>
    value !== undefined &&
    found.push({ path: [...root, ...path], text: typeof value === "boolean" ? "" : asText(value), removed });
  forEachLeaf(after, (value, path) => isDeepStrictEqual(value, valueAt(before, ...path)) || add(value, path, false));
  forEachLeaf(before, (value, path) => valueAt(after, ...path) === undefined && add(value, path, true));
  return found;
}

/** A list item is reverted whole, since half of one is seldom valid. */
const toItem = (path: KeyPath): KeyPath => path.slice(0, path.findIndex(Number.isInteger) + 1 || undefined);

/** The values that an entry of `valuesFrom` gives: a map, or with a `targetPath` the text. */
function readSource(source: ValuesSource | undefined, targetPath: unknown): unknown {
  if (source?.kind !== "text") return source?.kind === "opaque" ? source.identity : undefined;
  const [document] = targetPath ? [] : documentsOf(Buffer.from(source.text));
  return isFields(document) ? document : source.text;
}

function entriesOf({ inputs, object }: ReleaseTarget, base: ReleaseTarget | undefined) {
  return inputs.values.map((input, index) => {
    const isSame = ({ id, path }: ValuesInput): boolean => sameId(id, input.id) && path[1] === input.path[1];
    const earlier = base?.inputs.values.find(isSame) ?? base?.inputs.values[index];
    return { input, earlier, targetPath: valueAt(object, "spec", "valuesFrom", index, "targetPath") };
  });
}

export function editsOf(head: ReleaseTarget, base: ReleaseTarget | undefined): Edit[] {
  const own = differences(base?.object.spec, head.object.spec, ["spec"]).map((leaf): Edit => {
    const { path } = leaf;
    const edit = { ...leaf, resource: head.resource };
    if (path[1] === "values") return { ...edit, part: "value", scope: toItem(path), valuePath: path.slice(2) };
    if (path[1] === "postRenderers") return { ...edit, part: "patch", scope: path.slice(0, 6) };
    if (/^chart(Ref)?$/.test(`${path[1]}`) && path.at(-1) !== "interval")
      return { ...edit, part: "chart", scope: ["chart"] };
    return { ...edit, part: "setting", scope: path.slice(0, 2) };
  });
  const values = entriesOf(head, base).flatMap(({ input, earlier, targetPath }, index): Edit[] => {
    const resource = head.related.find(({ id }) => sameId(id, input.id));
    if (!resource) return [];
    return differences(readSource(earlier?.source, targetPath), readSource(input.source, targetPath)).map((leaf) => {
      const [inner, scope] = [leaf.path, ["valuesFrom", index, ...toItem(leaf.path)]];
      const valuePath = targetPath ? String(targetPath).split(".") : inner;
      return { ...leaf, part: "value", resource, path: input.path, inner, scope, valuePath };
    });
  });
  const sourcesOf = ({ related, inputs }: ReleaseTarget): Resource[] =>
    related.filter(
      ({ kind, object }) =>
        kind === "HelmChart" || partsOf(inputs.supply).some((part) => "source" in part && part.source === object),
    );
  const specOf = (source?: Resource): unknown => source && renderingFields(fieldsAt(source.object, "spec"));
  const sources = sourcesOf(head).flatMap((resource): Edit[] => {
    const alike = base ? sourcesOf(base).filter(({ kind }) => kind === resource.kind) : [];
    const earlier = alike.find(({ id }) => id.name === resource.id.name) ?? alike[0];
    // If base has no source of this kind, the edit is the release's reference to it.
    const leaves = base && !earlier ? [] : differences(specOf(earlier), specOf(resource), ["spec"]);
    return leaves.map((leaf) => ({ ...leaf, part: "chart", resource, scope: ["chart"] }));
  });
  const submodules = submodulesOf(head.inputs.supply)
    .filter(({ commit }) => base && !submodulesOf(base.inputs.supply).some((other) => other.commit === commit))
    .map(
      ({ folder: file }): Edit => ({
        part: "chart",
        scope: ["chart"],
        resource: head.resource,
        path: [],
        text: "",
        file,
        line: 0,
      }),
    );
  return [...own, ...values, ...sources, ...submodules, ...fileEdits(head, base)];
}

/** If base has no in-repo chart, each file is one edit with no line. A deleted file's line is 0. */
function fileEdits(head: ReleaseTarget, base: ReleaseTarget | undefined): Edit[] {
  const [now, before] = [head, base].map((target) => target && localChart(target.inputs.supply));
  if (!now) return [];
  return [...new Set([...now.files, ...(before?.files ?? [])])].flatMap((path): Edit[] => {
    const file = now.artifact.repoPath(path) ?? before?.artifact.repoPath(path);
    const [after, earlier] = [now, before].map((chart) =>
      chart?.artifact.files.has(path) ? textOf(chart.artifact.files.read(path)) : undefined,
    );
    if (file === undefined || after === earlier) return [];
    // A file outside the chart's folder belongs to a `file://` dependency beside it.
    const chartPath = posix.relative(`/${now.folder}`, `/${path}`).replace(/^(\.\.\/)+/, "charts/");
    const lines =
      after === undefined ? [{ line: 0, text: earlier ?? "" }] : before ? changedLines(earlier ?? "", after) : [];
    const edit = { part: "file", scope: ["file", path], resource: head.resource, path: [], file, chartPath } as const;
    return (before ? lines : [{ text: "" }]).map((line) => ({ ...edit, ...line }));
  });
}

export function changedLines(before: string, after: string): { line: number; text: string }[] {
  const lines: { line: number; text: string }[] = [];
  const last = after.replace(/\n$/, "").split("\n").length;
  let line = 1;
  const parts = diffLines(before, after, { stripTrailingCr: true, timeout: 2000 }) ?? [];
  for (const [index, { added, removed, count, value }] of parts.entries()) {
    if (added) lines.push(...value.split("\n", count).map((text, offset) => ({ line: line + offset, text })));
    else if (removed && !parts[index + 1]?.added) lines.push({ line: Math.min(line, last), text: value });
    if (!removed) line += count;
  }
  return lines;
}

const below = (paths: readonly KeyPath[], key: string | number): KeyPath[] =>
  paths.filter(([first]) => String(first) === String(key)).map((path) => path.slice(1));

/** `after`, with what `before` has at each of the paths. */
function restore(before: unknown, after: unknown, paths: readonly KeyPath[]): unknown {
  if (paths.length === 0) return after;
  if (paths.some((path) => path.length === 0)) return before;
  const keys = new Set([
    ...(typeof after === "object" ? Object.keys(after ?? {}) : []),
    ...paths.map(([key]) => `${key}`),
  ]);
  const entries = [...keys]
    .map((key) => [key, restore(valueAt(before, key), valueAt(after, key), below(paths, key))] as const)
    .filter(([, value]) => value !== undefined);
  if (entries.length === 0 && !(before && typeof before === "object")) return before;
  return Array.isArray(after ?? before) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}

function restoreFiles(before: Supply, after: Supply, paths: readonly string[]): Supply {
  const [old, now] = [before, after].map((supply) => paths.length > 0 && localChart(supply)?.artifact);
  if (!old || !now) return after;
  const holder = (path: string) => (paths.includes(path) ? old : now).files;
  const present = [...now.files.paths, ...paths].filter((path) => holder(path).has(path));
  const from: Supply = {
    kind: "own",
    artifact: { ...now, files: lazyFileSet(present, (path) => holder(path).read(path)) },
  };
  if (after.kind !== "chart") return from;
  const source = after.from;
  return {
    ...after,
    from: source.kind === "including" && source.outer.kind === "own" ? { ...source, outer: from } : from,
  };
}

/** The release at head with some edits reverted. Its twins are reverted alike, so that Secret values stay masked. */
export function withoutEdits(head: ReleaseTarget, base: ReleaseTarget, edits: readonly Edit[]): ReleaseTarget {
  const scopes = edits.map(({ scope }) => scope);
  const inSpec = scopes.filter(([first]) => first === "spec");
  const object = restore(base.object, head.object, inSpec) as KubeObject;
  const twin = restore(twinOf(base.resource), twinOf(head.resource), inSpec) as KubeObject;
  const sensitive = (head.resource.sensitive ?? base.resource.sensitive) && { twin, redacted: twin };
  const entries = entriesOf(head, base).map(({ input, earlier, targetPath }, index): ValuesInput => {
    const paths = below(below(scopes, "valuesFrom"), index);
    const restored = (side: "source" | "twin"): ValuesSource => ({
      kind: "text",
      text: asText(restore(readSource(earlier?.[side], targetPath), readSource(input[side], targetPath), paths)),
    });
    return paths.length > 0 ? { ...input, source: restored("source"), twin: restored("twin") } : input;
  });
  const values = inSpec.some(([, field]) => field === "valuesFrom") ? base.inputs.values : entries;
  const [old, files] = [base.inputs.supply, below(scopes, "file").map(String)];
  const supply = below(scopes, "chart").length > 0 ? old : restoreFiles(old, head.inputs.supply, files);
  const resource = { ...head.resource, object, sensitive, text: JSON.stringify(object) };
  return { ...head, object, resource, inputs: { supply, values } };
}
