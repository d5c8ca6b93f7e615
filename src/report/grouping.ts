import type { Change, Finding, ImageChange, Reason, Report, TargetReport } from "../check/report.ts";
import { describeId, idKey, type ResourceId } from "../kube/id.ts";
import { groupBy } from "../util/group-by.ts";
import { groupAlike } from "./alike.ts";

// A person reads each cause once, with all that it reaches. JSON and SARIF do not use these groups.

export interface Group<Item> {
  first: Item;
  /** One item for each further target, object or line. */
  others: Item[];
  clusters: string[];
}

export type FindingGroup = Group<Finding>;

/** Hunks that the same objects share. */
export interface DiffBlock {
  change: Change["change"];
  objects: ResourceId[];
  diff: string;
}

/** The blocks that the same targets share. */
export interface DiffGroup {
  targets: ResourceId[];
  clusters: string[];
  blocks: DiffBlock[];
}

const distinct = <Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] =>
  [...groupBy(items, (item) => JSON.stringify(keyOf(item))).values()].map(([first]) => first);

const namesOf = (...ids: (ResourceId | undefined)[]): (string | undefined)[] =>
  ids.flatMap((id) => [id?.name, id?.namespace]);

/** `keyOf` says which items are the same but for their cluster. */
function grouped<Item extends { cluster?: string }>(
  items: readonly [Item, ...Item[]],
  keyOf: (item: Item) => unknown,
): Group<Item> {
  const clusters = [...new Set(items.flatMap(({ cluster }) => cluster ?? []))];
  return { first: items[0], others: distinct(items, keyOf).slice(1), clusters };
}

/** Whatever is asked of a host that does not answer, the cause is the host. */
const withoutPaths = (text: string): string => text.replace(/(:\/\/[^\s/]+| )\/\S*/g, "$1");

/** A message's first sentence, which stands alone, and the rest. */
export function splitMessage(message: string): [title: string, rest: string] {
  const text = message.trim();
  const end = text.search(/(?<=[.?]) |[\r\n]|$/);
  return [text.slice(0, end), text.slice(end).replace(/^ /, "")];
}

/** The lines that a repair adds and removes, wherever and however deep in a file. */
const editsOf = ({ repair }: Finding): string =>
  repair?.diff
    .match(/^[+-].*/gm)
    ?.join("\n")
    .replace(/ +/g, " ") ?? "";

type Findings = [Finding, ...Finding[]];

/** Joins the groups whose first findings have one place, and one text but for their own names. */
function joinAlike(
  groups: readonly Findings[],
  causeOf: (first: Finding) => { place: unknown; text: string },
): Findings[] {
  const seen = new Map<string, number>();
  const alike = groupAlike(groups, ([first]) => {
    const { rule, severity, preexisting, file, line, target, object, chart = [] } = first;
    // Two findings of one target on one line are two causes.
    const own = JSON.stringify([rule, file, line, target]);
    seen.set(own, (seen.get(own) ?? 0) + 1);
    const { place, text } = causeOf(first);
    return {
      family: [rule, severity, preexisting, place, seen.get(own)],
      text,
      names: [...namesOf(target, object), ...chart],
    };
  });
  return alike.map(([first, ...rest]) => [...first, ...rest.flat()]);
}

/** A waived finding stops at the waiver's reason, unless `--fix` has edited a file for it. */
export const asShown = (finding: Finding): Finding =>
  finding.waived && !finding.repair?.applied ? { ...finding, fix: "", repair: undefined } : finding;

export function groupFindings(findings: readonly Finding[]): FindingGroup[] {
  const sameWords = groupAlike(findings.map(asShown), (finding) => {
    const { rule, severity, preexisting, unchecked, message, fix, repair, target, object, chart = [] } = finding;
    return {
      family: [rule, severity, preexisting && !unchecked, repair?.applied],
      text: [unchecked ? withoutPaths(message) : message, fix, editsOf(finding)].join("\n"),
      names: [...namesOf(target, object), ...chart],
    };
  });
  // One line that does the same to many targets is one cause, even if the details differ with each one's chart.
  const sameLine = joinAlike(sameWords, ({ file, line, message, fix }) => ({
    place: [file, line ?? [message, fix]],
    text: splitMessage(message)[0],
  }));
  // So is a line that was pasted into many files, if it does the same to an object in each and has the same fix.
  const pasted = joinAlike(sameLine, (first) => ({
    place: first.object && first.excerpt ? [first.excerpt.trim(), first.repair?.applied] : first,
    text: [splitMessage(first.message)[0], first.fix, editsOf(first)].join("\n"),
  }));
  return pasted.map((group) => grouped(group, ({ target, object, file, line }) => [target, object, file, line]));
}

/** What a reason says of its object. */
export const predicateOf = ({ object, message }: Reason): string =>
  object ? message.slice(describeId(object).length + 1) : message;

/** A reason without a cluster only sums up the findings, which are shown themselves. */
export function groupReasons(reasons: readonly Reason[] = []): Group<Reason>[] {
  const own = reasons.filter(({ kind, cluster, object }) => cluster !== undefined && !(kind === "deletion" && object));
  const groups = groupAlike(own, (reason) => ({
    family: reason.kind,
    text: predicateOf(reason),
    // A host or an image is the point of its reason, even if it is named after the object.
    names: /exposure|major-version/.test(reason.kind) ? [] : namesOf(reason.object),
  }));
  return groups.map((group) => grouped(group, ({ object }) => object));
}

/** The objects that meet one fate in the same clusters. Those that hold data come first. */
export function groupDeletions(
  reasons: readonly Reason[] = [],
): { fate: string; clusters: string[]; objects: Reason[] }[] {
  const own = reasons
    .filter(({ kind, object }) => kind === "deletion" && object)
    .sort((a, b) => Number(b.stateful ?? 0) - Number(a.stateful ?? 0) || a.message.localeCompare(b.message, "en"));
  const objects = [...groupBy(own, ({ message }) => message).values()].map((same) => grouped(same, () => 0));
  const certainty = (fate: string): number => ["will", "may", "is"].findIndex((word) => fate.startsWith(word));
  return [...groupBy(objects, ({ first, clusters }) => JSON.stringify([predicateOf(first), clusters])).values()]
    .map((all) => ({
      fate: predicateOf(all[0].first),
      clusters: all[0].clusters,
      objects: all.map(({ first }) => first),
    }))
    .sort((a, b) => certainty(a.fate) - certainty(b.fate));
}

/** A row for each target, whichever clusters it is in. */
export function groupTargets(targets: readonly TargetReport[]): Group<TargetReport>[] {
  const groups = groupBy(targets, (each) => JSON.stringify([idKey(each), each.status, each.deleted, each.chart]));
  return [...groups.values()].map((group) => grouped(group, () => 0));
}

export type VersionChange = ImageChange & { chart?: string; cluster: string; target: ResourceId };

/** Each chart and then each image whose version changes, with the targets that use it. */
export function groupVersions({ targets, images = [] }: Report): Group<VersionChange>[] {
  const charts = targets.flatMap((target): VersionChange[] => {
    const { name: chart, from, to } = target.chart ?? {};
    return from && to && from !== to ? [{ chart, from, to, cluster: target.cluster, target }] : [];
  });
  const groups = groupBy<VersionChange, string>([...charts, ...images], ({ chart, from, to }) =>
    JSON.stringify([chart, from, to]),
  );
  return [...groups.values()].map((group) => grouped(group, ({ target }) => idKey(target)));
}

export type Move = { from: ResourceId; to: ResourceId; objects: ResourceId[]; cluster: string };

export function groupMoves(targets: readonly TargetReport[]): Group<Move>[] {
  const moves = targets.flatMap((to) => {
    const moved = (to.changes ?? []).flatMap((object) => (object.movedFrom ? { object, from: object.movedFrom } : []));
    return [...groupBy(moved, ({ from }) => idKey(from)).values()].map(
      (all): Move => ({ from: all[0].from, to, objects: all.map(({ object }) => object), cluster: to.cluster }),
    );
  });
  const groups = groupBy(moves, ({ from, to, objects }) => [from, to, ...objects].map(idKey).join());
  return [...groups.values()].map((group) => grouped(group, () => 0));
}

const shownChanges = (target: TargetReport): Change[] => target.afterMoves ?? target.changes ?? [];

/** How many objects a person would call changed. One that several clusters share counts once. */
export const countChanged = (targets: readonly TargetReport[], wanted = (_: Change): boolean => true): number =>
  new Set(targets.flatMap((target) => shownChanges(target).filter(wanted).map(idKey))).size;

/** Each hunk once. Two are the same if they edit the same lines at the same path, whatever stands around them. */
export function groupDiffs(targets: readonly TargetReport[]): DiffGroup[] {
  const hunks = targets.flatMap((target) =>
    shownChanges(target).flatMap((object) => {
      const repeats = new Map<string, number>();
      return (object.quietDiff ?? object.diff).split(/^(?=@@ )/m).flatMap((text) => {
        const edits = text.replace(/^@@ .*? @@|^ .*\n/gm, "");
        repeats.set(edits, (repeats.get(edits) ?? 0) + 1);
        return text ? { target, object, text, edits, repeat: repeats.get(edits) } : [];
      });
    }),
  );
  const alike = groupAlike(hunks, ({ target, object, edits, repeat }) => ({
    family: [object.change, repeat],
    text: edits,
    names: namesOf(target, object),
  }));
  type Shared = (typeof alike)[number];
  const placeOf = ({ target }: Shared[0]): string => `${target.cluster} ${idKey(target)}`;
  const objectsOf = (same: Shared): string => same.map((hunk) => `${placeOf(hunk)} ${idKey(hunk.object)}`).join();
  const blocks = [...groupBy(alike, objectsOf).values()];
  const groups = [...groupBy(blocks, ([same]) => [...new Set(same.map(placeOf))].join()).values()].map((all) => ({
    targets: distinct(
      all[0][0].map(({ target }) => target),
      idKey,
    ),
    clusters: [...new Set(all[0][0].map(({ target }) => target.cluster))],
    blocks: all.map((block) => ({
      change: block[0][0].object.change,
      objects: distinct(
        block[0].map(({ object }) => object),
        idKey,
      ),
      diff: block.map(([{ text }]) => text).join(""),
    })),
  }));
  return groups.sort((a, b) => b.targets.length - a.targets.length);
}
