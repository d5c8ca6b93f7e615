import { isDeepStrictEqual } from "node:util";
import { isFields, valueAt } from "../kube/object.ts";
import type { ObjectPair } from "./pairing.ts";

export interface ChartVersions {
  from: string;
  to: string;
}

type Follows = (key: string, base: string, head: string) => boolean;

const VERSION_LABELS = ["helm.sh/chart", "app.kubernetes.io/version"];

const isChecksum: Follows = (key, base, head) =>
  /checksum|hash|sha\d/i.test(key) && [base, head].every((value) => /^[\da-f]{8,}$/i.test(value));

/** Base with head's value in each label and annotation that `follows`. A selector is neither, so it always shows. */
function catchUp(base: unknown, head: unknown, follows: Follows, inMetadata = false): unknown {
  if (Array.isArray(base)) {
    const items = base.map((item, index) => catchUp(item, valueAt(head, index), follows));
    return items.every((item, index) => item === base[index]) ? base : items;
  }
  if (!isFields(base) || !isFields(head)) return base;
  const entries = Object.entries(base).map(([key, before]): [string, unknown] => {
    const after = valueAt(head, key);
    if (inMetadata && typeof before === "string" && typeof after === "string") {
      return [key, follows(key, before, after) ? after : before];
    }
    return [key, catchUp(before, after, follows, key === "labels" || key === "annotations")];
  });
  // What stays the same is shared, not copied, since a CRD can be megabytes.
  return entries.every(([key, value]) => value === base[key]) ? base : Object.fromEntries(entries);
}

/** For each pair, its base as it would be had it already carried the new version's labels and checksums. */
export function basesAtNewVersion(pairs: readonly ObjectPair[], { from, to }: ChartVersions): unknown[] {
  // A label cannot hold the "+" of build metadata, so charts write "_".
  const spellings = [
    [from, to],
    [from.replaceAll("+", "_"), to.replaceAll("+", "_")],
  ] as const;
  // Flux appends the artifact's digest to the version of a chart from an OCIRepository.
  const bare = (text: string): string => text.replace(/[+_][\da-f]{12}$/, "");
  const isVersion: Follows = (key, base, head) =>
    VERSION_LABELS.includes(key) ||
    spellings.some(([old, next]) =>
      [base, bare(base)].some((text) => [head, bare(head)].includes(text.replaceAll(old, () => next))),
    );
  const relabelled = pairs.map(({ base, head }) => catchUp(base, head, isVersion));

  // A checksum covers a ConfigMap or a Secret with its labels. If one of those really changed, so did the checksum.
  const configChanged = pairs.some(
    ({ ref, base, head }, index) =>
      base && head && ["ConfigMap", "Secret"].includes(ref.kind) && !isDeepStrictEqual(relabelled[index], head),
  );
  return configChanged ? relabelled : pairs.map(({ head }, index) => catchUp(relabelled[index], head, isChecksum));
}
