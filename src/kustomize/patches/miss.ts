import { distance } from "fastest-levenshtein";
import { idOf } from "../../kube/id.ts";
import { fieldsAt, type KubeObject } from "../../kube/object.ts";
import { isDestructive, type Patch, type PatchTarget, SELECTORS, type Selector } from "./entry.ts";
import type { Miss } from "./outcome.ts";
import { type Candidate, matchesLabels, selects } from "./select.ts";

const NEAREST = 5;
const MAX_TYPOS = 2;

/** Kinds that people take for one another. */
const KIND_FAMILIES = [
  ["Deployment", "StatefulSet", "DaemonSet"],
  ["GitRepository", "OCIRepository", "Bucket"],
];

export function byNearness<Value>(values: readonly Value[], wanted: string, textOf: (value: Value) => string): Value[] {
  const scored = values.map((value) => {
    const text = textOf(value);
    return { value, score: distance(text, wanted) / (text.includes(wanted) ? 4 : 1) };
  });
  return scored.sort((a, b) => a.score - b.score).map(({ value }) => value);
}

/** A number or a word that differs names another object, as in `web-2` or `web-b`, and is no typo. */
function isTypoOf(written: string, actual: string): boolean {
  const [a = [], b = []] = [written, actual].map((text) => text.toLowerCase().match(/\d+|[^\d._-]+/g) ?? []);
  if (a.join("") === b.join("")) return true;
  const isNear = (word: string, other = ""): boolean =>
    word === other || (/^\D{3,}$/.test(word) && distance(word, other) <= Math.ceil(word.length / 4));
  const isAligned = a.length === b.length && a.every((word, index) => isNear(word, b[index]));
  return isAligned && distance(a.join(""), b.join("")) <= MAX_TYPOS;
}

function meantValue(selector: Selector, target: PatchTarget, candidates: readonly Candidate[]): string | undefined {
  const written = target[selector] ?? "";
  const isRelative = (kind: string): boolean =>
    KIND_FAMILIES.some((family) => family.includes(kind) && family.includes(written));
  let near: string[] = [];
  if (selector === "name") {
    near = candidates.map(({ object, first = object }) => {
      const names = [object.metadata.name, first.metadata.name];
      return names.find((name) => isTypoOf(written, name)) ?? "";
    });
  } else if (selector === "kind") {
    near = candidates.map(({ object }) => object.kind).filter((kind) => isTypoOf(written, kind) || isRelative(kind));
  }
  const distinct = new Set(near.filter((value) => value !== ""));
  return distinct.size === 1 ? [...distinct][0] : undefined;
}

interface Suspect {
  selector: Selector;
  candidates: readonly Candidate[];
  alone: boolean;
  meant?: string;
}

/** The selector without which something would match; otherwise, the one that rules out the last objects. */
function blame(target: PatchTarget, all: readonly Candidate[]): Suspect | undefined {
  const given = SELECTORS.filter((selector) => target[selector] !== undefined);
  const suspects = given
    .map((selector) => ({ selector, candidates: all.filter((candidate) => selects(target, candidate, [selector])) }))
    .filter(({ candidates }) => candidates.length > 0)
    .map((suspect) => ({ ...suspect, alone: true, meant: meantValue(suspect.selector, target, suspect.candidates) }));
  // The narrowest selector is the likeliest to be wrong, unless the kind or name has an unambiguous correction.
  const single =
    suspects.findLast(({ selector }) => selector !== "kind" && selector !== "name") ??
    suspects.find(({ meant }) => meant) ??
    suspects.at(-1);
  if (single) return single;
  let candidates = all;
  for (const selector of given) {
    const passing = candidates.filter((candidate) => selects({ [selector]: target[selector] }, candidate));
    if (passing.length === 0) return candidates.length > 0 ? { selector, candidates, alone: false } : undefined;
    candidates = passing;
  }
  return undefined;
}

function podsMatch(selector: Selector, wanted: string, object: KubeObject): boolean {
  if (selector !== "labelSelector" && selector !== "annotationSelector") return false;
  const pods = fieldsAt(object, "spec", "template", "metadata", selector.replace("Selector", "s"));
  return Object.keys(pods).length > 0 && matchesLabels(wanted, pods);
}

/** Says why a target selected none of `present`. `entered` holds the objects as the first patch found them. */
export function explainMiss(patch: Patch, present: readonly Candidate[], entered: readonly Candidate[]): Miss {
  const { target = {} } = patch;
  const lost = entered.find((candidate) => selects(target, candidate));
  const suspect = blame(target, present);
  const miss = { nearest: [], alone: false, destructive: isDestructive(patch), lost: lost && idOf(lost.object) };
  if (!suspect) return miss;
  const { selector, candidates, alone, meant } = suspect;
  const objects = candidates.map(({ object }) => object);
  const byKind = selector === "kind";
  const wanted = byKind ? (meant ?? target.kind) : (target.name ?? "");
  const nearest = byNearness(objects, wanted ?? "", (object) => (byKind ? object.kind : object.metadata.name));
  const onPods = objects.find((object) => podsMatch(selector, target[selector] ?? "", object));
  return {
    ...miss,
    selector,
    alone,
    meant,
    nearest: nearest.slice(0, NEAREST).map((object) => ({ ...idOf(object), apiVersion: object.apiVersion })),
    onPods: onPods && idOf(onPods),
  };
}
