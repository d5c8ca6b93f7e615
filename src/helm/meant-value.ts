import { distance } from "fastest-levenshtein";
import { type Fields, fieldsAt, valueAt } from "../kube/object.ts";
import type { Declarations, ValuePath } from "./chart/declared.ts";

const flat = (keys: ValuePath): string => keys.join("").replace(/[\W_]/g, "").toLowerCase();

/** How many keys must be dropped from one path and added to it to give the other. */
const stepsBetween = (a: ValuePath, b: ValuePath): number =>
  a.filter((key) => !b.includes(key)).length + b.filter((key) => !a.includes(key)).length;

/**
 * The declared key that an undeclared one probably stands for: a sibling that is spelt nearly alike, or the same name in
 * another place. Undefined if several fit equally. `before` is the chart that a bump replaces.
 */
export function meantValue(
  declared: Declarations,
  values: Fields,
  path: ValuePath,
  before?: Declarations,
): ValuePath | undefined {
  const name = flat(path.slice(-1));
  const endsOf = (keys: ValuePath): string[] => [1, 2, 3].map((length) => flat(keys.slice(-length)));
  const costOf = (other: ValuePath): number => {
    const steps = stepsBetween(path.slice(0, -1), other.slice(0, -1));
    const isElsewhere = endsOf(other).includes(name) || endsOf(path).includes(flat(other.slice(-1)));
    const edits = steps === 0 ? distance(name, flat(other.slice(-1))) : Number.POSITIVE_INFINITY;
    if (edits <= Math.min(2, name.length / 3)) return edits / 10;
    if (other.toSorted().join() === path.toSorted().join()) return 0.5;
    // A key that the release sets as well is meant for something else.
    return isElsewhere && valueAt(values, ...other) === undefined ? steps + 1 : Number.POSITIVE_INFINITY;
  };
  const keys = Object.keys(fieldsAt(values, ...path));
  const [best, next] = declared
    .paths()
    .map((other) => ({ other, cost: costOf(other) }))
    .filter(({ cost }) => Number.isFinite(cost))
    .map(({ other, cost }) => {
      const fits = keys.length === 0 || keys.some((key) => declared.depthOf([...other, key]) > other.length);
      const isOld = before?.depthOf(other) === other.length;
      return { other, cost: cost + (isOld ? 10 : 0), isNear: cost <= 3, fits: fits || cost < 1 };
    })
    .filter(({ fits }) => fits)
    .sort((a, b) => a.cost - b.cost);
  // A common name, such as `type`, turns up in places that have nothing to do with it.
  return best && (!next || (best.isNear && best.cost < next.cost)) ? best.other : undefined;
}
