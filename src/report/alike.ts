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
  type Group = { words: string[]; nameless: string[]; items: [Item, ...Item[]] };
  const groups: Group[] = [];
  const exact = new Map<string, Group>();
  const families = new Map<string, Group[]>();
  for (const item of items) {
    const { family, text, names } = wordingOf(item);
    const own = [...new Set(names.flatMap((name) => name || []))].sort((a, b) => b.length - a.length);
    const bare = own.filter((name) => !/\s/.test(name)).reduce(withoutName, text);
    const [words = [], nameless = []] = [text, bare].map((each) => each.split(/\s/));
    const key = JSON.stringify([family, words.length]);
    const relatives = memoize(families, key, () => []);
    const isAlike = (other: Group): boolean =>
      words.every((word, index) => word === other.words[index] || nameless[index] === other.nameless[index]);
    const found = exact.get(key + bare) ?? relatives.slice(0, MOST_COMPARED).find(isAlike);
    if (found) {
      found.items.push(item);
      continue;
    }
    const group: Group = { words, nameless, items: [item] };
    exact.set(key + bare, group);
    relatives.push(group);
    groups.push(group);
  }
  return groups.map((group) => group.items);
}
