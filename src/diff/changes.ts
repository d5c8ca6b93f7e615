import { isDeepStrictEqual } from "node:util";
import type { Change, ImageChange } from "../check/report.ts";
import { memoize } from "../util/memoize.ts";
import { basesAtNewVersion, type ChartVersions } from "./chart-version.ts";
import { imageChanges } from "./images.ts";
import { linesOf } from "./lines.ts";
import { differingPairs, type Renders } from "./pairing.ts";
import { unifiedDiff } from "./unified-diff.ts";

interface ChangesInput extends Renders {
  chartVersions?: ChartVersions;
  mask: (text: string) => string;
}

/** What differs between two sets of objects, less what also differs between two renders of one of them. */
export function changesBetween(input: ChangesInput): { changes: Change[]; images: ImageChange[] } {
  const pairs = differingPairs(input);
  const { chartVersions: versions } = input;
  const { mask: maskAny } = input;
  const quietBases = versions && versions.from !== versions.to ? basesAtNewVersion(pairs, versions) : undefined;

  const changes = pairs.flatMap(({ ref, base, head }, index): Change[] => {
    // Both sides share most of their strings. Kept for all objects, those would double the memory.
    const masked = new Map<string, string>();
    const mask = (text: string): string => memoize(masked, text, () => maskAny(text));
    const headLines = linesOf(head, mask);
    const diff = unifiedDiff(linesOf(base, mask), headLines);
    if (diff === "") return [];
    const change: Change = {
      ...ref,
      namespace: mask(ref.namespace),
      name: mask(ref.name),
      change: base ? (head ? "changed" : "removed") : "added",
      diff,
    };
    if (quietBases && !isDeepStrictEqual(quietBases[index], base)) {
      change.quietDiff = unifiedDiff(linesOf(quietBases[index], mask), headLines);
    }
    return [change];
  });
  const images = imageChanges(pairs).map(({ from, to }) => ({ from: from && maskAny(from), to: to && maskAny(to) }));
  return { changes, images };
}
