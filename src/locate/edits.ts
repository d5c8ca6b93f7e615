import { isDeepStrictEqual } from "node:util";
import { diffLines } from "diff";
import type { ReleaseTarget } from "../cluster/target.ts";
import type { Resource } from "../flux/resource.ts";
import { localChart, renderingFields } from "../helm/chart/local.ts";
import { partsOf } from "../helm/release-inputs.ts";
import type { ValuesSource } from "../helm/values.ts";
import { idKey } from "../kube/id.ts";
import { forEachLeaf, isFields, type KeyPath, valueAt } from "../kube/object.ts";
import { documentsOf, textOf } from "../repo/content.ts";
import { relativeTo } from "../repo/paths.ts";

/** One leaf of a release's inputs that differs from base. For a new release, every leaf is one. */
export interface FieldEdit {
  readonly resource: Resource;
  readonly path: KeyPath;
  readonly inner: KeyPath;
  readonly value: unknown;
  /** The whole of it is new, or gone. */
  readonly removed: boolean;
  readonly part: "value" | "chart" | "patch" | "setting";
  /** For a value, its path among the chart's values. */
  readonly valuePath?: KeyPath;
}

/** A file of an in-repo chart that differs from base. */
export interface FileEdit {
  readonly file: string;
  /** From the chart's root. */
  readonly chartPath: string;
  readonly lines: readonly { line: number; text: string }[];
}

function differences(before: unknown, after: unknown): { path: KeyPath; value: unknown; removed: boolean }[] {
  const found: { path: KeyPath; value: unknown; removed: boolean }[] = [];
  forEachLeaf(after, (value, path) => {
    if (!isDeepStrictEqual(value, valueAt(before, ...path))) found.push({ path, value, removed: false });
  });
  forEachLeaf(before, (value, path) => {
    if (valueAt(after, ...path) === undefined) found.push({ path, value, removed: true });
  });
  return found.filter(({ value }) => value !== undefined);
}

function partOf(path: KeyPath): FieldEdit["part"] {
  if (path[1] === "values") return "value";
  if (path[1] === "postRenderers") return "patch";
  return path[1] === "chartRef" || (path[1] === "chart" && path.at(-1) !== "interval") ? "chart" : "setting";
}

function readSource(source: ValuesSource | undefined, whole: boolean): unknown {
  if (source?.kind !== "text") return source?.kind === "opaque" ? source.identity : undefined;
  const [document] = whole ? [] : documentsOf(Buffer.from(source.text));
  return isFields(document) ? document : source.text;
}

export function fieldEdits(head: ReleaseTarget, base: ReleaseTarget | undefined): FieldEdit[] {
  const entryOf = (key: string): Resource | undefined => head.related.find((resource) => idKey(resource.id) === key);
  const own = differences({ spec: base?.object.spec }, { spec: head.object.spec }).map(
    (edit): FieldEdit => ({
      ...edit,
      resource: head.resource,
      inner: [],
      part: partOf(edit.path),
      valuePath: edit.path[1] === "values" ? edit.path.slice(2) : undefined,
    }),
  );

  const values = head.inputs.values.flatMap(({ id, path, source }, index): FieldEdit[] => {
    const resource = entryOf(idKey(id));
    const target = valueAt(head.object, "spec", "valuesFrom", index, "targetPath");
    const earlier =
      base?.inputs.values.find((input) => idKey(input.id) === idKey(id) && input.path[1] === path[1]) ??
      base?.inputs.values[index];
    const [before, after] = [earlier?.source, source].map((given) => readSource(given, target !== undefined));
    return resource
      ? differences(before, after).map((edit) => ({
          ...edit,
          resource,
          path,
          inner: edit.path,
          part: "value",
          valuePath: target ? String(target).split(".") : edit.path,
        }))
      : [];
  });

  const specsOf = (target: ReleaseTarget | undefined): Resource[] => {
    const parts = target ? partsOf(target.inputs.supply) : [];
    return (target?.related ?? []).filter(
      ({ kind, object }) => kind === "HelmChart" || parts.some((part) => "source" in part && part.source === object),
    );
  };
  const sources = specsOf(head).flatMap((resource): FieldEdit[] => {
    const earlier = specsOf(base).find(({ kind }) => kind === resource.kind);
    // A source of another kind is there because the release now refers to it.
    if (base && !earlier) return [];
    const [before, after] = [earlier, resource].map((given) => ({
      spec: given && isFields(given.object.spec) ? renderingFields(given.object.spec) : undefined,
    }));
    return differences(before, after).map((edit) => ({ ...edit, resource, inner: [], part: "chart" }));
  });
  return [...own, ...values, ...sources];
}

const DIFF_MILLISECONDS = 2000;

export function changedLines(before: string, after: string): FileEdit["lines"] {
  const lines: { line: number; text: string }[] = [];
  const last = after.replace(/\n$/, "").split("\n").length;
  let line = 1;
  const parts = diffLines(before, after, { stripTrailingCr: true, timeout: DIFF_MILLISECONDS }) ?? [];
  for (const [index, { added, removed, count, value }] of parts.entries()) {
    if (added) lines.push(...value.split("\n", count).map((text, offset) => ({ line: line + offset, text })));
    else if (removed && !parts[index + 1]?.added) lines.push({ line: Math.min(line, last), text: value });
    if (!removed) line += count;
  }
  return lines;
}

/** Without a base, no line has changed, but each file may still be named by an error. */
export function fileEdits(head: ReleaseTarget, base: ReleaseTarget | undefined): FileEdit[] {
  const [now, before] = [head, base].map((target) => target && localChart(target.inputs.supply));
  if (!now) return [];
  return [...new Set([...now.files, ...(before?.files ?? [])])].flatMap((path): FileEdit[] => {
    const file = now.artifact.repoPath(path) ?? before?.artifact.repoPath(path);
    if (file === undefined) return [];
    const [after, earlier] = [now, before].map((chart) =>
      chart?.artifact.files.has(path) ? textOf(chart.artifact.files.read(path)) : "",
    );
    const chartPath = path.startsWith(now.folder)
      ? relativeTo(now.folder, path)
      : `charts/${path
          .split("/")
          .slice(now.folder.split("/").length - 1)
          .join("/")}`;
    if (!now.artifact.files.has(path)) return [{ file, chartPath, lines: [{ line: 0, text: earlier ?? "" }] }];
    return [{ file, chartPath, lines: before && after !== earlier ? changedLines(earlier ?? "", after ?? "") : [] }];
  });
}
