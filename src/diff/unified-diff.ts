import { diffArrays } from "diff";
import { memoize } from "../util/memoize.ts";
import type { Line } from "./lines.ts";

const CONTEXT = 3;

/** Myers' algorithm is quadratic in the edits. A count bounds it, where a clock would make the diff vary. */
const MAX_EDITS = 400;

interface Edit {
  sign: " " | "-" | "+";
  line: Line;
}

const signed = (sign: Edit["sign"], lines: Line[]): Edit[] => lines.map((line) => ({ sign, line }));

function shortestEdits(base: Line[], head: Line[]): Edit[] | undefined {
  if (base.length === 0 || head.length === 0) return undefined;
  const comparator = (a: Line, b: Line): boolean => a.text === b.text && a.hidden === b.hidden;
  return diffArrays(base, head, { comparator, maxEditLength: MAX_EDITS })?.flatMap(({ added, removed, value }) =>
    signed(added ? "+" : removed ? "-" : " ", value),
  );
}

/** Gives a line's index by its path and its text, or -1 where none or two are like it. */
function uniqueLines(lines: Line[]): (line: Line) => number {
  const byPath = new Map<string, Map<string, number>>();
  const keyOf = ({ text, hidden }: Line): string => (hidden ? `${text}\n${hidden}` : text);
  for (const [index, line] of lines.entries()) {
    const texts = memoize(byPath, line.path, () => new Map());
    texts.set(keyOf(line), texts.has(keyOf(line)) ? -1 : index);
  }
  return (line) => byPath.get(line.path)?.get(keyOf(line)) ?? -1;
}

/** The longest run, in order on both sides, of lines that each side has once at one path: patience diff's anchors. */
function anchors(base: Line[], head: Line[]): [number, number][] {
  const [inBase, inHead] = [uniqueLines(base), uniqueLines(head)];
  interface Link {
    at: [number, number];
    previous: Link | undefined;
  }
  const tails: Link[] = [];
  for (const line of base) {
    const at: Link["at"] = [inBase(line), inHead(line)];
    if (at.includes(-1)) continue;
    let [low, high] = [0, tails.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((tails[middle] as Link).at[1] < at[1]) low = middle + 1;
      else high = middle;
    }
    tails[low] = { at, previous: tails[low - 1] };
  }
  const run: [number, number][] = [];
  for (let link = tails.at(-1); link; link = link.previous) run.push(link.at);
  return run.reverse();
}

function anchoredEdits(base: Line[], head: Line[]): Edit[] {
  let [baseStart, headStart] = [0, 0];
  return [...anchors(base, head), [base.length, head.length] as const].flatMap(([baseEnd, headEnd]) => {
    const [before, after] = [base.slice(baseStart, baseEnd), head.slice(headStart, headEnd)];
    [baseStart, headStart] = [baseEnd + 1, headEnd + 1];
    const between = shortestEdits(before, after) ?? [...signed("-", before), ...signed("+", after)];
    return [...between, ...signed(" ", head.slice(headEnd, headEnd + 1))];
  });
}

function hunkText(edits: Edit[], baseBefore: number, headBefore: number): string {
  const range = (before: number, otherSign: string): string => {
    const { length } = edits.filter(({ sign }) => sign !== otherSign);
    return `${length > 0 ? before + 1 : before},${length}`;
  };
  const path = edits.find(({ sign }) => sign !== " ")?.line.path.replace(/[\r\n]/g, " ");
  const removed = new Set(edits.filter(({ sign, line }) => sign === "-" && line.hidden).map(({ line }) => line.text));
  const lines = edits.map(({ sign, line }) => {
    const note = sign === "+" && line.hidden && removed.has(line.text) ? " # the hidden value changed" : "";
    return `${sign}${line.text}${note}\n`;
  });
  return `@@ -${range(baseBefore, "+")} +${range(headBefore, "-")} @@${path ? ` ${path}` : ""}\n${lines.join("")}`;
}

/** Without file headers. Each hunk's header names the path of its first change. Empty where nothing differs. */
export function unifiedDiff(base: Line[], head: Line[]): string {
  const edits = shortestEdits(base, head) ?? anchoredEdits(base, head);
  const hunks: { start: number; end: number; baseBefore: number; headBefore: number }[] = [];
  let [baseLines, headLines] = [0, 0];
  for (const [index, { sign }] of edits.entries()) {
    if (sign !== " ") {
      const last = hunks.at(-1);
      const lead = Math.min(CONTEXT, index);
      const end = index + 1 + CONTEXT;
      if (last && index - lead <= last.end) last.end = end;
      else hunks.push({ start: index - lead, end, baseBefore: baseLines - lead, headBefore: headLines - lead });
    }
    if (sign !== "+") baseLines++;
    if (sign !== "-") headLines++;
  }
  return hunks.map((hunk) => hunkText(edits.slice(hunk.start, hunk.end), hunk.baseBefore, hunk.headBefore)).join("");
}
