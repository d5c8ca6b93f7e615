import { sha256 } from "../util/digest.ts";
import { memoize } from "../util/memoize.ts";
import { resolveQuotes } from "../util/quote.ts";
import { spellingsOf } from "./spellings.ts";

export const MASK = "***";
/** A shorter value is an ordinary word or number too often to be masked inside a longer one. */
const SHORTEST_PIECE = 6;
/** A longer value is looked for piece by piece, which bounds the work at each place and also finds a part of it. */
const PIECE_LENGTH = 64;
const PLAIN_WORD = /^[A-Za-z][a-z]{0,9}$/;
/** A password in a URL, but not a reference to one, such as `$(PASSWORD)`, `{{ .password }}`, `<password>` or `%s`. */
const URL_PASSWORD = /(?<=:\/\/)([^\s:/@"']{0,256}:)(?!%[sv]@)[^\s/@${<"'][^\s/@"']{0,255}(?=@[\w[$*{])/g;
/** Go's YAML parser shows the first seven characters of a value that it cannot use. */
const CUT_BY_GO = /`[^`\n]{7}\.\.\.`/g;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;

/** Lets a diff see that a masked text changed. `Secrets` strips the digest from all that is printed. */
export const withDigest = (shown: string, hidden: string): string => `${shown}\uE002${sha256(hidden).slice(0, 16)}`;
const withoutDigest = (text: string): string => text.replace(/\uE002[\da-f]{16}/g, "");

/** In `\\npassword`, the `n` belongs to the escape. */
function standsAlone(text: string, start: number, end: number): boolean {
  const follows = WORD_CHARACTER.test(text[start - 1] ?? "") && text[start - 2] !== "\\";
  return !follows && !WORD_CHARACTER.test(text[end] ?? "");
}

/** Replaces `word`, in any case of letters, wherever it is not part of a longer word. */
export function replaceWord(text: string, word: string, replacement: string): string {
  if (word.length > text.length) return text;
  const pattern = new RegExp(word.slice(0, 1000).replace(/[^\w\s]/g, "\\$&"), "gi");
  return text.replace(pattern, (match, at) => (standsAlone(text, at, at + match.length) ? replacement : match));
}

/** A hash of the characters at `start`. It is a small integer, which a Map looks up quickly. */
function hashAt(text: string, start: number): number {
  let hash = 0;
  for (let at = start; at < start + SHORTEST_PIECE; at++) hash = (hash * 31 + text.charCodeAt(at)) & 0x1ffffff;
  return hash;
}

/** Finds many values in a text, in their usual encodings. Its cost follows the text, not the values. */
class Matcher {
  readonly #added = new Set<string>();
  /** Indexed on first need, since most runs print next to nothing. */
  readonly #waiting: string[] = [];
  readonly #pieces = new Set<string>();
  /** The lengths of the pieces that start alike. */
  readonly #lengths = new Map<number, number[]>();
  readonly #shortLengths: number[] = [];

  add(value: string): void {
    if (this.#added.has(value) || value.trim() === "") return;
    this.#added.add(value);
    this.#waiting.push(value);
  }

  startsAt(text: string, start: number): boolean {
    return this.#lengths.has(hashAt(text, start));
  }

  mask(text: string, spared: ReadonlySet<string>): string {
    for (const value of this.#waiting.splice(0)) for (const spelling of spellingsOf(value)) this.#index(spelling);
    if (this.#pieces.size === 0) return text;
    let masked = "";
    let hiddenTo = 0;
    // It looks inside a match too, so that overlapping values leave no remainder.
    for (let start = 0; start < text.length; start++) {
      const end = this.#endOfMatch(text, start, spared);
      if (end <= hiddenTo) continue;
      if (start > hiddenTo || hiddenTo === 0) masked += text.slice(hiddenTo, start) + MASK;
      hiddenTo = end;
    }
    return masked + text.slice(hiddenTo);
  }

  #endOfMatch(text: string, start: number, spared: ReadonlySet<string>): number {
    const long = this.#lengths.get(hashAt(text, start));
    let end = 0;
    for (const length of long ? long.concat(this.#shortLengths) : this.#shortLengths) {
      const piece = text.slice(start, start + length);
      if (!this.#pieces.has(piece) || spared.has(piece)) continue;
      const isWord = length < SHORTEST_PIECE || PLAIN_WORD.test(piece);
      if (!isWord || standsAlone(text, start, start + length)) end = Math.max(end, start + piece.length);
    }
    return end;
  }

  #index(spelling: string): void {
    if (!WORD_CHARACTER.test(spelling) && spelling.length < SHORTEST_PIECE) return;
    for (let start = 0; start < spelling.length; start += PIECE_LENGTH) {
      const piece = spelling.slice(Math.max(0, Math.min(start, spelling.length - PIECE_LENGTH)), start + PIECE_LENGTH);
      this.#pieces.add(piece);
      const lengths =
        piece.length < SHORTEST_PIECE ? this.#shortLengths : memoize(this.#lengths, hashAt(piece, 0), () => []);
      if (!lengths.includes(piece.length)) lengths.push(piece.length);
    }
  }
}

/** The last guard on text that leaves the program: logins, credentials that no twin can trace, and quotations. */
export class Secrets {
  readonly #credentials = new Matcher();
  readonly #quoted = new Matcher();
  readonly #publicNames = new Set<string>();
  readonly #hiddenNames = new Map<string, string>();

  /** Has a credential masked in every output. */
  add(value: string): void {
    (value.length < SHORTEST_PIECE ? this.#quoted : this.#credentials).add(value);
  }

  /** Has a value masked only where a message quotes a tool or an object. Masked everywhere, it could spoil a render. */
  addQuoted(value: string): void {
    this.#quoted.add(value);
  }

  /** A name that the report prints anyway, even if a Secret happens to hold the same word. */
  allow(name: string): void {
    if (!this.#hiddenNames.has(name)) this.#publicNames.add(name);
  }

  /** A name into which a Secret's value went, and what to show for it. */
  hideName(name: string, shown: string): void {
    this.#hiddenNames.set(name, withoutDigest(shown));
    this.#publicNames.delete(name);
  }

  maskName(name: string): string {
    return this.#hiddenNames.get(name) ?? name;
  }

  /** For the id of a rendered object, which may hold a credential too. */
  maskId<Id extends { namespace: string; name: string }>(id: Id): Id {
    return { ...id, namespace: this.mask(this.maskName(id.namespace)), name: this.mask(this.maskName(id.name)) };
  }

  /** For rendered objects and other foreign text. */
  mask(text: string): string {
    const masked = this.#credentials.mask(withoutDigest(text), this.#publicNames);
    return masked.includes("@") ? masked.replace(URL_PASSWORD, `$1${MASK}`) : masked;
  }

  /** For our own sentences, which may name an object and hold quotations. */
  maskMessage(message: string): string {
    const isCut = (cut: string): boolean => this.#credentials.startsAt(cut, 1) || this.#quoted.startsAt(cut, 1);
    const maskQuoted = (text: string): string =>
      this.#quoted.mask(this.mask(text), this.#publicNames).replace(CUT_BY_GO, (cut) => (isCut(cut) ? MASK : cut));
    const masked = this.mask(resolveQuotes(message, maskQuoted));
    return [...this.#hiddenNames]
      .sort(([a], [b]) => b.length - a.length || (a < b ? -1 : 1))
      .reduce((text, [name, shown]) => replaceWord(text, name, shown), masked);
  }
}
