import { type Fields, isFields, mapLeaves, startsWith, valueAt } from "../kube/object.ts";
import { groupBy } from "../util/group-by.ts";
import { memoize, once } from "../util/memoize.ts";
import type { Chart } from "./chart/chart.ts";
import { type Declarations, declarationsOf, isInDefaults, type ValuePath } from "./chart/declared.ts";

/** Helm's output for a release, before any post-renderer. It may hold a Secret's values, so it is only compared. */
export interface ValuesProbe {
  /** The release's values with a dummy for each of a Secret's, so that its keys may be shown. */
  readonly twin: Fields;
  output(): Promise<string | undefined>;
  /** With other values, and no schema. Undefined if Helm refuses them. */
  outputWith(values: Fields, role?: "again"): Promise<string | undefined>;
}

/** The renders that a release may take, and as many again for each further ignored value that they find. */
const RENDERS = 6;
const MOST_RENDERS = 30;

/** The path of each scalar, list and empty map. Helm merges maps, and replaces all else whole. */
export function valuePaths(values: Fields, above: ValuePath = []): ValuePath[] {
  return Object.entries(values).flatMap(([key, value]) =>
    isFields(value) && Object.keys(value).length > 0 ? valuePaths(value, [...above, key]) : [[...above, key]],
  );
}

/** The values that the chart does not declare. */
export function undeclaredValues(chart: Chart, values: Fields): ValuePath[] {
  const paths = valuePaths(values).filter((path) => !isInDefaults(chart, path));
  if (paths.length === 0) return [];
  const declared = declarationsOf(chart);
  // Below a key of the user's own, such as an entry of a library's map, a chart can declare nothing.
  const isDormant = (path: ValuePath, depth: number): boolean =>
    depth > 0 &&
    path.some(
      (_, end) =>
        end > depth &&
        declared.names("enabled") &&
        valueAt(values, ...path.slice(0, end), "enabled") === false &&
        !declared.paths().some((other) => other.length === depth + 1 && startsWith(other, path.slice(0, depth))),
    );
  return paths.filter((path) => {
    const depth = declared.depthOf(path);
    return depth < path.length && !isDormant(path, depth);
  });
}

/** A copy with other values. Undefined removes a key, and each map that this leaves empty. */
function edited(
  values: Fields,
  paths: readonly ValuePath[],
  edit: (value: unknown, path: ValuePath) => unknown,
  depth = 0,
): Fields {
  const byKey = groupBy(paths, (path) => path[depth]);
  const entries = Object.entries(values).flatMap(([key, value]): [string, unknown][] => {
    const own = byKey.get(key);
    if (!own) return [[key, value]];
    const isLeaf = own[0].length === depth + 1;
    const result = isLeaf ? edit(value, own[0]) : edited(value as Fields, own, edit, depth + 1);
    return result === undefined || (!isLeaf && Object.keys(result as Fields).length === 0) ? [] : [[key, result]];
  });
  return Object.fromEntries(entries);
}

/** Another value, in which `mark` can be found again. A number stays small, since a chart may count up to it. */
function marked(value: unknown, mark: string, flips: boolean): unknown {
  const word = `probe${mark}`;
  if (JSON.stringify(value) === "{}") return { [word]: word };
  if (JSON.stringify(value) === "[]") return [word];
  return mapLeaves(value, (leaf) => {
    if (typeof leaf === "number") return Number(`${leaf === 1 ? 2 : 1}.${mark}`);
    return flips && typeof leaf === "boolean" ? !leaf : word;
  });
}

/** Two parts that share as few maps as can be, the smaller first. Keys of one map tend to share their fate. */
function split(paths: readonly ValuePath[], depth = 0): ValuePath[][] {
  const groups = [...groupBy(paths, (path) => path[depth]).values()].sort((a, b) => a.length - b.length);
  if (groups.length === 1) return split(paths, depth + 1);
  const middle = groups.length >> 1;
  return [groups.slice(0, middle).flat(), groups.slice(middle).flat()];
}

/** The likeliest to be ignored come first: those whose undeclared key no template names. */
function byLikelihood(paths: readonly ValuePath[], declared: Declarations): ValuePath[][] {
  const isNamed = (path: ValuePath): boolean => {
    const rest = path.slice(declared.depthOf(path));
    return declared.names(rest[0] ?? "") || (declared.usesLibrary && declared.names(rest.at(-1) ?? ""));
  };
  return [paths.filter((path) => !isNamed(path)), paths.filter(isNamed)].filter(({ length }) => length > 0);
}

/**
 * Those of `suspects` without which, and with another value for which, Helm prints the same. One render with a mark in
 * each clears all that are printed. The rest are tried together, and in parts if that changes the output.
 */
export async function unreadValues(
  chart: Chart,
  values: Fields,
  probe: ValuesProbe,
  suspects: readonly ValuePath[],
): Promise<ValuePath[]> {
  const actual = suspects.length > 0 ? await probe.output() : undefined;
  if (actual === undefined) return [];
  const declared = declarationsOf(chart);
  const unread: ValuePath[] = [];
  const outputs = new Map<string, Promise<string | undefined>>();
  const render = async (tree: Fields, role?: "again"): Promise<string | undefined> => {
    const key = JSON.stringify([tree, role]);
    const found = new Set(unread.map((path) => path.slice(0, declared.depthOf(path) + 1).join("\n"))).size;
    if (!outputs.has(key) && outputs.size >= Math.min(RENDERS * Math.max(1, found), MOST_RENDERS)) return undefined;
    return memoize(outputs, key, () => probe.outputWith(tree, role));
  };
  const lines = once(() => actual.split("\n"));
  const repeated = once(async () => (await render(values, "again"))?.split("\n"));
  const isSame = async (tree: Fields): Promise<boolean> => {
    const output = await render(tree);
    if (output === actual || output === undefined || !chart.traits.volatile) return output === actual;
    const own = output.split("\n");
    // A line that differs between two renders of the same values differs by chance.
    const again = own.length === lines().length ? await repeated() : undefined;
    return again?.length === own.length && lines().every((line, index) => line === own[index] || line !== again[index]);
  };

  const marks = new Map(suspects.map((path, index) => [path, `739${String(index).padStart(6, "0")}1`]));
  const withMarks = (paths: readonly ValuePath[], flips: boolean): Fields =>
    edited(values, paths, (value, path) => marked(value, marks.get(path) ?? "", flips));
  const printed = new Set<string>();
  const isUnprinted = (path: ValuePath): boolean => !printed.has(marks.get(path) ?? "");
  const learnFrom = (output = ""): void => {
    const decoded = output.match(/[\w+/]{16,}/g)?.map((word) => Buffer.from(word, "base64").toString("latin1"));
    for (const mark of `${output}\n${decoded?.join("\n")}`.match(/739\d{6}1/g) ?? []) printed.add(mark);
  };
  learnFrom(await render(withMarks(suspects, suspects.length === 1)));

  const queue = byLikelihood(suspects.filter(isUnprinted), declared);
  const all = queue.flat();
  // If no mark changed anything, one more render may prove them all.
  const isInert = queue.length > 1 && all.length === suspects.length && (await isSame(withMarks(all, false)));
  for (let rest = isInert ? [all] : queue; rest.length > 0; ) {
    const [first = [], ...others] = rest;
    const group = first.filter(isUnprinted);
    let isUnread = group.length > 0 && (await isSame(withMarks(group, true)));
    if (isUnread) isUnread = await isSame(edited(values, group, () => undefined));
    else if (group.length > 0) learnFrom(await render(withMarks(group, true)));
    if (isUnread) unread.push(...group);
    const left = isUnread ? [] : group.filter(isUnprinted);
    const parts = left.length < group.length ? [left] : left.length > 1 ? split(left) : [];
    rest = [...others, ...parts.filter(({ length }) => length > 0)];
  }
  return unread;
}
