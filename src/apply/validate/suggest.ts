import { distance } from "fastest-levenshtein";
import type { KeyPath } from "../../kube/object.ts";

/** How to walk a schema in search of a field. */
export interface Shapes<Shape> {
  /** The declared fields of an object. */
  fieldsOf(shape: Shape): Readonly<Record<string, Shape>>;
  /** The items of a list, or the values of a map. */
  elementOf(shape: Shape): { shape: Shape; isList: boolean } | undefined;
}

const LEVELS_DOWN = 3;

export function nearestWord(word: string, candidates: readonly string[]): string | undefined {
  const [best] = candidates
    .map((candidate) => ({ candidate, edits: distance(word.toLowerCase(), candidate.toLowerCase()) }))
    .sort((a, b) => a.edits - b.edits);
  return best && best.edits <= Math.min(2, Math.floor(word.length / 2)) ? best.candidate : undefined;
}

function placesOf<Shape>(name: string, shape: Shape, path: KeyPath, levels: number, shapes: Shapes<Shape>): KeyPath[] {
  const element = shapes.elementOf(shape);
  if (element) return element.isList ? placesOf(name, element.shape, [...path, 0], levels, shapes) : [];
  return Object.entries(shapes.fieldsOf(shape)).flatMap(([field, child]) => {
    if (field === name) return [[...path, field]];
    return levels > 1 && field !== "status" ? placesOf(name, child, [...path, field], levels - 1, shapes) : [];
  });
}

/** Suggests a similarly named sibling of the unknown field at `path`, or else the nearest place that has it. */
export function meantField<Shape>(root: Shape, path: KeyPath, shapes: Shapes<Shape>): KeyPath | undefined {
  const name = String(path.at(-1));
  const ancestors = [root];
  for (const key of path.slice(0, -1)) {
    const parent = ancestors.at(-1) as Shape;
    const child = shapes.elementOf(parent)?.shape ?? shapes.fieldsOf(parent)[key];
    if (child === undefined) return undefined;
    ancestors.push(child);
  }
  const spelling = nearestWord(name, Object.keys(shapes.fieldsOf(ancestors.at(-1) as Shape)));
  if (spelling) return [...path.slice(0, -1), spelling];

  const places = ancestors.flatMap((shape, depth) =>
    placesOf(name, shape, path.slice(0, depth), LEVELS_DOWN, shapes).map((place) => {
      const levels = (keys: KeyPath): number => keys.slice(depth).filter((key) => typeof key === "string").length;
      return { place, steps: levels(path) + levels(place) };
    }),
  );
  // Of equally near places, the first wins.
  return places.sort((a, b) => a.steps - b.steps)[0]?.place;
}
