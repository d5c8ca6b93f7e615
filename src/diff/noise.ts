import { isDeepStrictEqual } from "node:util";
import { type Fields, isFields, textAt, valueAt } from "../kube/object.ts";
import { RANDOM } from "../kube/placeholder.ts";

type Pair<Value = unknown> = [base: Value, head: Value];

/** The indentation and the name before a value, in most languages of configuration and in a flag. */
const SETTING = /^\s*(?:(?:- |export )?["']?[\w.-]+["']?(?:\s*[:=]\s*|\s+)(?=[^\s=]))?/;

const isTexts = (list: unknown[]): list is string[] => list.every((item) => typeof item === "string");
/** A generated certificate is one value. Its dates change between base and head, though two renders may share them. */
const isLines = (value: unknown): value is string =>
  typeof value === "string" &&
  value.includes("\n") &&
  !/^-----BEGIN [A-Z ]+-----[^-]+-----END [A-Z ]+-----\s*$/.test(value);
const settingOf = (line: string): string => SETTING.exec(line)?.[0] ?? "";

function sorted<Item>(list: readonly Item[]): Item[] {
  return list
    .map((item) => ({ item, text: JSON.stringify(item) }))
    .sort((a, b) => (a.text < b.text ? -1 : a.text > b.text ? 1 : 0))
    .map(({ item }) => item);
}

/** A chart that ranges over `keys` gets another order on each render. */
function isShuffled(head: readonly unknown[], again: readonly unknown[]): boolean {
  return head.length === again.length && isDeepStrictEqual(sorted(head), sorted(again));
}

function steadyLines(base: string[], head: string[], again: string[]): Pair<string[]> {
  if (isShuffled(head, again)) return [sorted(base), sorted(head)];
  const inAgain = new Set(again);
  const steady = new Set(head.filter((line) => inAgain.has(line)));
  const randomSettings = new Set(head.filter((line) => !steady.has(line)).map(settingOf));
  const blank = (lines: string[]): string[] =>
    lines
      .map((line) => (steady.has(line) || !randomSettings.has(settingOf(line)) ? line : `${settingOf(line)}${RANDOM}`))
      // A generated key or certificate does not always have the same number of lines.
      .filter((line, index, all) => !line.endsWith(RANDOM) || line !== all[index - 1]);
  return [blank(base), blank(head)];
}

function steadyList(base: unknown[], head: unknown[], again: unknown[]): Pair<unknown[]> {
  if (isTexts(base) && isTexts(head) && isTexts(again) && !head.some((item) => item.includes("\n"))) {
    return steadyLines(base, head, again);
  }
  if (isShuffled(head, again)) return [sorted(base), sorted(head)];
  const baseNames = base.map((item) => textAt(item, "name"));
  const steadyBase = [...base];
  const steadyHead = head.map((item, index) => {
    const name = textAt(item, "name");
    const byName = name !== undefined && name === textAt(again[index], "name") && baseNames[index] !== name;
    const baseIndex = byName ? baseNames.indexOf(name) : index;
    const [before, after] = withoutNoise(base[baseIndex], item, again[index]);
    if (baseIndex in base) steadyBase[baseIndex] = before;
    return after;
  });
  return [steadyBase, steadyHead];
}

function steadyFields(base: Fields, head: Fields, again: Fields): Pair<Fields> {
  const before = new Map(Object.entries(base));
  const after = new Map<string, unknown>();
  for (const [key, value] of Object.entries(head)) {
    if (Object.hasOwn(again, key)) {
      const pair = withoutNoise(valueAt(base, key), value, again[key]);
      if (before.has(key)) before.set(key, pair[0]);
      after.set(key, pair[1]);
    } else {
      // The key itself is random.
      const twin = [...before.keys()].find((other) => other.length === key.length && !Object.hasOwn(again, other));
      if (twin !== undefined) before.delete(twin);
    }
  }
  return [Object.fromEntries(before), Object.fromEntries(after)];
}

/** Base and head with `RANDOM` on both sides wherever head differs from `again`, its second render. */
export function withoutNoise(base: unknown, head: unknown, again: unknown): Pair {
  if (isDeepStrictEqual(head, again)) return [base, head];
  if (isFields(head) && isFields(again)) {
    const [before, after] = steadyFields(isFields(base) ? base : {}, head, again);
    return [isFields(base) ? before : base, after];
  }
  if (Array.isArray(head) && Array.isArray(again)) {
    const [before, after] = steadyList(Array.isArray(base) ? base : [], head, again);
    return [Array.isArray(base) ? before : base, after];
  }
  if (isLines(head) && isLines(again)) {
    const baseLines = typeof base === "string" ? base.split("\n") : [];
    const [before, after] = steadyLines(baseLines, head.split("\n"), again.split("\n"));
    return [typeof base === "string" ? before.join("\n") : base, after.join("\n")];
  }
  return [base === undefined ? undefined : RANDOM, RANDOM];
}
