import { isDeepStrictEqual } from "node:util";
import type { ClusterChange, TargetChange } from "../cluster/change.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { RenderResult } from "../cluster/render.ts";
import type { ReleaseTarget } from "../cluster/target.ts";
import { declarationsOf, type ValuePath } from "../helm/chart/declared.ts";
import { meantValue } from "../helm/meant-value.ts";
import { undeclaredValues, unreadValues, valuePaths } from "../helm/unread-values.ts";
import { valuesOrNone } from "../helm/values.ts";
import { type ResourceId, sameId } from "../kube/id.ts";
import { describePath, type Fields, type KeyPath, listAt, startsWith, textAt, valueAt } from "../kube/object.ts";
import { holdsPlaceholder } from "../kube/placeholder.ts";
import { atField, type Place } from "../repo/place.ts";
import { memoized } from "../util/memoize.ts";
import { listWords, quote } from "../util/quote.ts";
import { type DiagnosticInit, eachTarget, type Rule } from "./rule.ts";
import { sentences } from "./words/sentences.ts";

type Ends = Pick<ClusterChange, "head" | "base">;

/** An edited value is a new cause, though base ignored its key too. */
const partOf = (values: Fields, path: ValuePath): string => JSON.stringify([path, valueAt(values, ...path)]);

const shown = (path: ValuePath): string => quote(describePath(path));

/** Those of `paths` that the change adds or edits, or that it may leave without a reader. */
async function affected({ head, base }: TargetChange, paths: ValuePath[]): Promise<ValuePath[]> {
  const [values = {}, earlier = {}] = [head.values, base?.values];
  const isEdited = (path: ValuePath): boolean => partOf(values, path) !== partOf(earlier, path);
  if (paths.every(isEdited)) return paths;
  // Another value may have switched off, or held, the template that read it. The output then loses something.
  const [before = "", after = ""] = await Promise.all([base?.probe?.output(), head.probe?.output()]);
  const loses = (text: string): boolean => text !== "" && after.split(text).length < before.split(text).length;
  const templatesIn = (tree: Fields): unknown => JSON.stringify(tree).match(/\{\{[^{}]*/g);
  if (before === "" || loses("\n") || !isDeepStrictEqual(templatesIn(values), templatesIn(earlier))) return paths;
  return paths.filter((path) => isEdited(path) || loses(String(valueAt(values, ...path))));
}

/** The undeclared values that are worth a render. */
async function suspectsOf(target: TargetChange, change: Ends): Promise<ValuePath[]> {
  const { head, base, sought } = target;
  const { chart, values } = head;
  if (!chart || !values || !head.rendered) return [];
  const settingsOf = (cluster?: Cluster): unknown => [cluster?.platform, cluster?.config];
  const differsOnlyInValues =
    base?.chart?.digest === chart.digest && isDeepStrictEqual(settingsOf(change.base), settingsOf(change.head));
  const isSought = (path: ValuePath): boolean => sought?.has(partOf(values, path)) === true;
  if (sought ? !valuePaths(values).some(isSought) : differsOnlyInValues && isDeepStrictEqual(base.values, values))
    return [];
  // A key that a Secret or a hidden variable spells is not known, or may not be shown.
  const undeclared = undeclaredValues(chart, values).filter(
    (path) => valueAt(head.probe?.twin, ...path) !== undefined && !holdsPlaceholder(path),
  );
  const wanted = sought
    ? undeclared.filter(isSought)
    : differsOnlyInValues
      ? await affected(target, undeclared)
      : undeclared;
  // All of an undeclared map is tried, so that its finding is the same however much of it was edited.
  const rootOf = (path: ValuePath): string => JSON.stringify(path.slice(0, declarationsOf(chart).depthOf(path) + 1));
  const roots = new Set(wanted.map(rootOf));
  return undeclared.filter((path) => roots.has(rootOf(path)));
}

/** The last source that sets the key. */
function placeOf({ object, inputs }: ReleaseTarget, path: ValuePath): Place {
  const references = listAt(object, "spec", "valuesFrom");
  const sets = (index: number): boolean => {
    const alone = { ...object, spec: { valuesFrom: [references[index]] } };
    return valueAt(valuesOrNone(alone, inputs.values.slice(index, index + 1)), ...path) !== undefined;
  };
  const isInline = valueAt(object, "spec", "values", ...path) !== undefined;
  const index = isInline ? -1 : references.findLastIndex((_, each) => sets(each));
  const input = inputs.values[index];
  if (!input) return atField("spec", "values", ...path);
  return textAt(references[index], "targetPath") === undefined
    ? { kind: "input", object: input.id, path: input.path, inner: path }
    : atField("spec", "valuesFrom", index, "targetPath");
}

async function unreadIn({ chart, values, probe }: RenderResult, paths: readonly ValuePath[]): Promise<ValuePath[]> {
  return chart && values && probe ? unreadValues(chart, values, probe, paths) : [];
}

/** A target belongs to one pair of ends, so it alone is the key. */
const unreadOf = memoized(async (target: TargetChange, ends: Ends) =>
  unreadIn(target.head, await suspectsOf(target, ends)),
);

/** Releases of different charts may share one values file, of which each reads a part. */
async function isReadByAnother(
  { head }: ClusterChange,
  own: RenderResult,
  at: Place,
  key: ValuePath,
): Promise<boolean> {
  if (at.kind !== "input") return false;
  const isSameFile = ({ id, path }: { id: ResourceId; path: KeyPath }): boolean =>
    sameId(id, at.object) && isDeepStrictEqual(path, at.path);
  for (const other of await head.referrers(at.object)) {
    if (other.kind !== "HelmRelease" || !other.inputs.values.some(isSameFile)) continue;
    const result = sameId(other.id, own.target.id) ? own : await head.render(other);
    const { chart, values = {} } = result;
    if (!chart || chart.name === own.chart?.name) continue;
    const [all, undeclared] = [valuePaths(values), undeclaredValues(chart, values)].map((paths) =>
      paths.filter((path) => startsWith(path, key)),
    ) as [ValuePath[], ValuePath[]];
    if (undeclared.length < all.length || (await unreadIn(result, undeclared)).length < all.length) return true;
  }
  return false;
}

async function ignoredValues(target: TargetChange, change: ClusterChange): Promise<DiagnosticInit[]> {
  const { head, base } = target;
  const { chart, values, target: release } = head;
  const unread = await unreadOf(target, change);
  if (!chart || !values || release.kind !== "HelmRelease" || unread.length === 0) return [];
  const [declared, leaves] = [declarationsOf(chart), valuePaths(values)];
  const below = (paths: readonly ValuePath[], key: ValuePath): ValuePath[] =>
    paths.filter((path) => startsWith(path, key));
  const keys = new Map<string, ValuePath>();
  for (const path of unread) {
    if ([...keys.values()].some((key) => startsWith(path, key))) continue;
    // The finding is about the highest undeclared key of which nothing is read.
    let key = path.slice(0, declared.depthOf(path) + 1);
    while (below(leaves, key).length > below(unread, key).length) key = path.slice(0, key.length + 1);
    keys.set(JSON.stringify(key), key);
  }

  const found: DiagnosticInit[] = [];
  for (const [id, key] of keys) {
    const at = placeOf(release, key);
    if (await isReadByAnother(change, head, at, key)) continue;
    const own = below(unread, key);
    const before = base?.chart && base.chart.digest !== chart.digest ? declarationsOf(base.chart) : undefined;
    const isStranded = own.some((path) => before?.depthOf(path) === path.length);
    const inside = own.filter((path) => path.length > key.length);
    const [hint] = [key, ...inside.slice(0, 3)].flatMap((path) => {
      const meant = meantValue(declared, values, path, isStranded ? before : undefined);
      return meant ? `${shown(path)} should be ${shown(meant)}` : [];
    });
    const under = listWords(inside.map((path) => shown(path.slice(key.length))));
    found.push({
      key: id,
      parts: own.map((path) => partOf(values, path)),
      at,
      message: sentences(
        `Chart ${chart.name} ${chart.version} ${isStranded ? "no longer reads" : "does not read"} the value ${shown(key)}.`,
        "The chart does not declare it, and Helm renders the same without it and with another value.",
        under && `What is under it is ignored too: ${under}.`,
      ),
      fix: hint
        ? `Check in the chart's values.yaml whether ${hint}. Once corrected, the value takes effect.`
        : "Look up the right key in the chart's values.yaml or upgrade notes. If there is none, remove the value.",
      assumes: [{ kind: "unread-value", named: key.slice(declared.depthOf(key)).every(declared.names) }],
    });
  }
  return found;
}

export const valueIgnored: Rule = {
  id: "value-ignored",
  level: "warning",
  summary: "The chart does not read a Helm value",
  // The later await reports the error.
  prefetch: (target, ends) => void unreadOf(target, ends).catch(() => {}),
  check: eachTarget(ignoredValues),
};
