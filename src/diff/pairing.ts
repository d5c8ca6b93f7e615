import { isDeepStrictEqual } from "node:util";
import { identityOf, idOf, type ResourceId } from "../kube/id.ts";
import { groupOf, type KubeObject } from "../kube/object.ts";
import { RANDOM } from "../kube/placeholder.ts";
import { withoutNoise } from "./noise.ts";
import { decodeSecret } from "./secret-values.ts";

export interface Renders {
  base: readonly KubeObject[];
  head: readonly KubeObject[];
  /** A second render of head. */
  again?: readonly KubeObject[];
  baseAgain?: readonly KubeObject[];
}

/** One object on both sides, less its noise. An added or removed one lacks a side. */
export interface ObjectPair {
  ref: ResourceId;
  base?: KubeObject;
  head?: KubeObject;
}

interface Rendered {
  object: KubeObject;
  again: KubeObject;
  /** What the two renders' names share, if they differ. */
  stem?: string;
}

const familyOf = (object: KubeObject): string => `${groupOf(object)}/${object.kind}/${idOf(object).namespace}`;

/** Whole words only: two random words may start alike. */
function sharedStem(name: string, other: string): string {
  let length = 0;
  while (length < name.length && name[length] === other[length]) length++;
  return name.slice(0, length).replace(/[^-.:]*$/, "");
}

function withSecondRender(objects: readonly KubeObject[], second = objects): Map<string, Rendered> {
  const first = new Map(objects.map((object) => [identityOf(object), object]));
  const twins = new Map(second.map((object) => [identityOf(object), object]));
  const renamed = new Set(second.filter((object) => !first.has(identityOf(object))));
  const rendered = new Map<string, Rendered>();
  for (const [identity, object] of first) {
    const twin = twins.get(identity);
    const candidates = twin ? [] : [...renamed].filter((other) => familyOf(other) === familyOf(object));
    const [nearest] = candidates
      .map((again) => ({ again, stem: sharedStem(object.metadata.name, again.metadata.name) }))
      .sort((a, b) => b.stem.length - a.stem.length);
    if (nearest) renamed.delete(nearest.again);
    rendered.set(identity, { object, again: twin ?? object, ...nearest });
  }
  return rendered;
}

function steadyPair(base: Rendered | undefined, head: Rendered | undefined): ObjectPair {
  const { object, stem } = (head ?? base) as Rendered;
  const ref = { ...idOf(object), ...(stem !== undefined && { name: `${stem}${RANDOM}` }) };
  const before = base && withoutNoise(undefined, decodeSecret(base.object), decodeSecret(base.again))[1];
  const pair = head ? withoutNoise(before, decodeSecret(head.object), decodeSecret(head.again)) : [before];
  return { ref, base: pair[0] as KubeObject | undefined, head: pair[1] as KubeObject | undefined };
}

/** The objects that differ, in head's order, and then those that are removed. */
export function differingPairs(renders: Renders): ObjectPair[] {
  const bases = withSecondRender(renders.base, renders.baseAgain);
  const heads = withSecondRender(renders.head, renders.again);
  const removed = new Set([...bases].filter(([identity]) => !heads.has(identity)).map(([, base]) => base));
  const takeNamesake = ({ object, stem }: Rendered): Rendered | undefined => {
    if (stem === undefined) return undefined;
    const namesake = [...removed].find(
      ({ object: other }) =>
        familyOf(other) === familyOf(object) &&
        other.metadata.name.startsWith(stem) &&
        other.metadata.name.length === object.metadata.name.length,
    );
    if (namesake) removed.delete(namesake);
    return namesake;
  };

  const pairs: ObjectPair[] = [];
  for (const [identity, head] of heads) {
    const base = bases.get(identity) ?? takeNamesake(head);
    if (isDeepStrictEqual(base?.object, head.object)) continue;
    const pair = steadyPair(base, head);
    if (!isDeepStrictEqual(pair.base, pair.head)) pairs.push(pair);
  }
  return [...pairs, ...[...removed].map((base) => steadyPair(base, undefined))];
}
