import { memoize } from "../util/memoize.ts";

/** What an item says, and the names in it that are the item's own. */
interface Wording {
  /** Only items of one family can be alike. */
  family: unknown;
  text: string;
  names: readonly (string | undefined)[];
}

/** Bounds the comparisons for each item. Past it, some items that are alike stay apart. */
const MOST_COMPARED = 200;

const isWordCharacter = (character = ""): boolean => /[\p{L}\p{N}]/u.test(character);

function withoutName(text: string, name: string): string {
  return text.replaceAll(name, (match, at: number) =>
    isWordCharacter(text[at - 1]) || isWordCharacter(text[at + name.length]) ? match : "\0",
  );
}

/**
 * Groups the items whose texts differ only by their own names. It compares word by word, since one item's name may be
 * an ordinary word in the text of all.
 */
export function groupAlike<Item>(items: readonly Item[], wordingOf: (item: Item) => Wording): [Item, ...Item[]][] {
  type Group = [Item, ...Item[]];
  type Relative = { words: string[]; nameless: string[]; group: Group };
  const exact = new Map<string, Group>();
  const families = new Map<string, Relative[]>();
  for (const item of items) {
    const { family, text, names } = wordingOf(item);
    const own = [...new Set(names.flatMap((name) => name || []))].sort((a, b) => b.length - a.length);
    const bare = own.filter((name) => !/\s/.test(name)).reduce(withoutName, text);
    const words = text.split(/\s/);
    const nameless = bare === text ? words : bare.split(/\s/);
    const key = JSON.stringify([family, words.length]);
    const relatives = memoize(families, key, () => []);
    const isAlike = (other: Relative): boolean =>
      words.every((word, index) => word === other.words[index] || nameless[index] === other.nameless[index]);
    const found = exact.get(key + bare) ?? relatives.find(isAlike)?.group;
    if (found) {
      found.push(item);
      continue;
    }
    const group: Group = [item];
    exact.set(key + bare, group);
    if (relatives.length < MOST_COMPARED) relatives.push({ words, nameless, group });
  }
  return [...exact.values()];
}
