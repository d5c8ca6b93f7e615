import type { KeyPath } from "../kube/object.ts";

export const asText = (value: unknown): string => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));

export const lastKey = (path: KeyPath): string => String(path.findLast((key) => typeof key === "string") ?? "");

/** Best first. `merits` lists what counts, in order, so a later entry only breaks a tie. */
export function byPreference<Item>(items: readonly Item[], merits: (item: Item) => readonly unknown[]): Item[] {
  return items
    .map((item) => ({ item, ranks: merits(item).map((merit) => (typeof merit === "number" ? merit : merit ? 1 : 0)) }))
    .sort((a, b) => b.ranks.map((rank, index) => rank - (a.ranks[index] ?? 0)).find(Boolean) ?? 0)
    .map(({ item }) => item);
}
