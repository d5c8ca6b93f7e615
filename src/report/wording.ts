import type {
  Finding,
  ImageChange,
  Reason,
  Repair,
  ReplayReport,
  Report,
  TargetReport,
  Verdict,
} from "../check/report.ts";
import type { Severity } from "../config/config.ts";
import { describeId, type ResourceId } from "../kube/id.ts";
import { groupBy } from "../util/group-by.ts";
import { capitalised, listWords } from "../util/quote.ts";
import { countChanged, type FindingGroup, type Group, groupFindings, type Move, predicateOf } from "./grouping.ts";

export type Command = "check" | "diff" | "audit";

const SEVERITIES: readonly Severity[] = ["error", "warning", "notice"];
const CLUSTERS_NAMED = 4;
const OBJECTS_NAMED = 30;
const EXCERPT_LENGTH = 160;

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** How often each of `kinds` occurs in `found`, as a list that leaves out those that do not. */
export function tally(kinds: readonly string[], found: readonly string[], describe: typeof count): string {
  const counts = kinds.map((kind) => [found.filter((each) => each === kind).length, kind] as const);
  return counts.flatMap(([times, kind]) => (times > 0 ? describe(times, kind) : [])).join(", ");
}

/** `1 error, 2 warnings`, counting each cause once. */
export function findingCounts(findings: readonly Finding[]): string {
  const severities = groupFindings(findings).map(({ first }) => first.severity);
  return tally(SEVERITIES, severities, count) || "no findings";
}

function targetCounts({ targets }: Report, command: Command): string {
  const statuses = targets.filter(({ deleted }) => !deleted).map(({ status }) => status);
  const exceptions = tally(["failed", "unreachable", "unverified"], statuses, (times, status) => `${times} ${status}`);
  const total =
    command === "audit" ? `${count(statuses.length, "release")} read` : `${count(statuses.length, "target")} checked`;
  return exceptions ? `${total} (${exceptions})` : total;
}

/** What follows the verdict: `1 error; 3 targets checked (1 failed)`. */
export function reportCounts(report: Report, command: Command): string {
  if (
    command !== "audit" &&
    report.targets.length + report.findings.length === 0 &&
    (report.impact ?? "none") === "none"
  ) {
    return "nothing that Flux applies is affected";
  }
  const counts = [findingCounts(report.findings), targetCounts(report, command)];
  if (command === "diff") {
    const changed = countChanged(report.targets);
    counts.push(`${count(changed, "object")} ${changed === 1 ? "differs" : "differ"}`);
  }
  return counts.join("; ");
}

const IMPACTS = { none: "no change", routine: "routine", review: "needs review" };

/** `pass, routine`. Any other verdict needs a review anyway. */
export function describeVerdict({ verdict, impact, targets }: Report): string {
  return verdict === "pass" && impact && (impact !== "none" || targets.length > 0)
    ? `pass, ${IMPACTS[impact]}`
    : verdict;
}

export function replayCounts({ commits }: ReplayReport): string {
  const having = (wanted: Verdict): number => commits.filter(({ verdict }) => verdict === wanted).length;
  const counts = `${having("pass")} pass, ${having("fail")} fail, ${having("incomplete")} incomplete`;
  return `${count(commits.length, "commit")} replayed: ${counts}`;
}

/** Empty where the repository has no cluster folder. */
export function describeClusters(clusters: readonly string[]): string {
  const named = clusters.filter((cluster) => cluster !== "." && cluster !== "");
  return listWords(named, named.length > CLUSTERS_NAMED ? CLUSTERS_NAMED - 1 : CLUSTERS_NAMED);
}

export function describeLocation({ file, line }: Finding): string | undefined {
  return file !== undefined && line !== undefined ? `${file}:${line}` : file;
}

/** `1.0.0 → 1.1.0`, or the one version that there is. */
export function describeVersions({ from, to }: NonNullable<TargetReport["chart"]>): string {
  return from && to && from !== to ? `${from} → ${to}` : (to ?? from ?? "");
}

/** Leads into the repair's diff, without repeating what the fix has said. */
export function describeRepair(
  { applied, file, description }: Repair,
  { first: { fix }, others }: FindingGroup,
): string {
  const more = new Set(others.flatMap(({ repair }) => (repair && repair.file !== file ? repair.file : []))).size;
  const files = more > 0 ? `${file}, and a like one to ${count(more, "more file")}` : file;
  const lead = applied
    ? `This edit was made to ${files}:`
    : `\`flux-preflight check --fix\` makes this edit to ${files}:`;
  return fix.includes(description) ? lead : `${description} ${lead}`;
}

/** Empty unless the diffs leave something out. */
export function describeFolded(targets: readonly TargetReport[]): string {
  const objects = countChanged(targets, ({ quietDiff }) => quietDiff !== undefined);
  return objects > 0
    ? `Not shown: labels and checksums that only follow a chart's version, in ${count(objects, "object")}.`
    : "";
}

/** `Service a/b, a/c; Role a/d`: a kind is written once. */
export function listIds(ids: readonly ResourceId[], limit = OBJECTS_NAMED): string {
  const kinds = [...groupBy(ids.slice(0, limit), ({ kind }) => kind)].map(
    ([kind, same]) =>
      `${kind} ${same.map(({ namespace, name }) => (namespace ? `${namespace}/${name}` : name)).join(", ")}`,
  );
  return `${kinds.join("; ")}${ids.length > limit ? ` and ${ids.length - limit} more` : ""}`;
}

/** `HelmRelease apps/web and 19 more` */
export function describeTargets({ first, others }: FindingGroup): string {
  const targets = [first, ...others].flatMap(({ target }) => (target ? describeId(target) : []));
  return listWords([...new Set(targets)], 1);
}

/** `31 |   - op: remove` */
export function describeExcerpt({ line, excerpt }: Finding): string {
  if (excerpt === undefined) return "";
  return `${line} | ${excerpt.length > EXCERPT_LENGTH ? `${excerpt.slice(0, EXCERPT_LENGTH)}…` : excerpt}`;
}

/** The further places of a cause, a line for each. Those that share a line of a file share one here too. */
export function otherPlaces({ first, others }: FindingGroup): { names: string; at?: Finding }[] {
  const isSameTarget = others.every(({ target }) => JSON.stringify(target) === JSON.stringify(first.target));
  const sharesTarget = (one: Finding): boolean =>
    isSameTarget ||
    [first, ...others].some(
      (other) => other !== one && other.target?.name === one.target?.name && other.object?.name !== one.object?.name,
    );
  const idsOf = (findings: readonly Finding[]): ResourceId[] =>
    findings.flatMap((each) => (sharesTarget(each) ? (each.object ?? each.target) : each.target) ?? []);
  // What was not checked has no line to edit.
  const placeOf = (each: Finding): string | undefined =>
    each.unchecked || describeLocation(each) === describeLocation(first) ? undefined : describeLocation(each);
  const places = [...groupBy(others.slice(0, OBJECTS_NAMED), placeOf)].map(([place, same]) => ({
    names: listIds(idsOf(same)),
    at: place === undefined ? undefined : same[0],
  }));
  const more = others.length - OBJECTS_NAMED;
  return more > 0 ? [...places, { names: `${more} more, which the JSON report lists` }] : places;
}

/** A sentence about one object, or what holds for several and then their names. */
export function describeReason({ first, others }: Group<Reason>): [sentence: string, names?: string] {
  if (others.length === 0) return [first.message];
  return [`Each of these ${predicateOf(first)}`, listIds([first, ...others].flatMap(({ object }) => object ?? []))];
}

/** `Will be deleted` */
export const describeFate = (fate: string): string =>
  capitalised(fate.replace(/^is |\.$/g, "").replace("stays", "left"));

/** Every object by name: one a line, or in a long list, one kind a line. */
export function listDeleted(objects: readonly Reason[]): { names: string; stateful: boolean }[] {
  const isLong = objects.length > OBJECTS_NAMED / 3;
  const lines = groupBy(objects, (each) => (isLong ? `${each.stateful} ${each.object?.kind}` : each));
  return [...lines.values()].map((same) => {
    const { stateful = false } = same[0];
    const names = listIds(
      same.flatMap(({ object }) => object ?? []),
      same.length,
    );
    return { names: stateful ? `${names}, with ${same.length > 1 ? "their" : "its"} contents` : names, stateful };
  });
}

export function describeMove({ from, to, objects }: Move): string {
  return `${count(objects.length, "object")} moved from ${describeId(from)} to ${describeId(to)}: ${listIds(objects)}.`;
}

/** An image's repository and its two versions. A digest is cut, and left out where the tags tell the two apart. */
export function splitImages({ from, to }: ImageChange): [name: string, from: string | null, to: string | null] {
  const [before, after] = [from, to].map(
    (image) => /^(.*?)(?::([^:/@]+))?(?:@(?:\w+:)?(.*))?$/s.exec(image ?? "") ?? [],
  );
  const [, name = ""] = (to === null ? before : after) ?? [];
  const versionOf = ([, own, tag, digest]: readonly (string | undefined)[] = []): string => {
    const shown = digest && (!tag || before?.[2] === after?.[2]) ? `@${digest.slice(0, 12)}` : "";
    const version = `${tag ?? ""}${shown}` || "latest";
    return own === name ? version : `${own}${tag || !shown ? ":" : ""}${version}`;
  };
  return [name, from === null ? null : versionOf(before), to === null ? null : versionOf(after)];
}

/** A cluster's name tells nothing where the report has only one. */
export function hasSeveralClusters({ targets, reasons = [] }: Report): boolean {
  return new Set([...targets, ...reasons].flatMap(({ cluster }) => cluster ?? [])).size > 1;
}
