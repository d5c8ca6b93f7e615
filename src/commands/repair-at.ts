import { isScalar, parseAllDocuments, Scalar } from "yaml";
import type { PatchRepair } from "../findings/patch-repair.ts";
import type { KeyPath } from "../findings/problem.ts";
import { applyRepair } from "../repo/repair-text.ts";
import type { Spot } from "../repo/spots.ts";

/** The spot's path in the file's document, and then in each string of YAML that it lies in. */
function pathsTo(spot: Spot): KeyPath[] | undefined {
  if (!spot.parent) return [[]];
  const paths = pathsTo(spot.parent);
  if (!paths || spot.root === spot) return paths && [...paths, []];
  const [key] = [...spot.parent.children].find(([, child]) => child === spot) ?? [];
  return key === undefined ? undefined : paths.with(-1, [...(paths.at(-1) ?? []), key]);
}

function repairIn(text: string, document: number, paths: readonly KeyPath[], repair: PatchRepair): string | undefined {
  const [path = [], ...inner] = paths;
  if (inner.length === 0) return applyRepair(text, { document, path }, repair);
  const block = parseAllDocuments(text)[document]?.getIn(path, true);
  if (!isScalar(block) || block.type !== Scalar.BLOCK_LITERAL || !block.range) return undefined;
  // The lines of a literal block are YAML as they stand, indentation and all.
  const [start, end] = [text.indexOf("\n", block.range[0]) + 1, block.range[1]];
  const repaired = repairIn(text.slice(start, end), 0, inner, repair);
  return repaired && `${text.slice(0, start)}${repaired}${text.slice(end)}`;
}

/** The file with the patch entry at `spot` repaired, be that inside an overlay's inline patch. */
export function repairAt(text: string, spot: Spot, repair: PatchRepair): string | undefined {
  const offset = text.split("\n", spot.line - 1).join("\n").length + 1;
  const document = parseAllDocuments(text).findLastIndex(({ range }) => range[0] <= offset);
  const paths = pathsTo(spot);
  return paths && repairIn(text, Math.max(0, document), paths, repair);
}
