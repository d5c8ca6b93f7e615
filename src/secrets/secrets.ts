import { formsOf } from "./spellings.ts";

const MASK = "***";

/** Shorter values are ordinary words and numbers too often to be masked inside our own sentences. */
const MASKED_ANYWHERE_FROM = 6;

/** Such a value is masked only where it stands alone: `postgres`, but not in `postgresql`. */
const PLAIN_WORD = /^[A-Za-z][a-z]{0,9}$/;

export const LONGEST_WORD = 16;

/** A longer value is looked for piece by piece, which bounds the work at each place and also finds a part of it. */
const PIECE_LENGTH = 64;

/** Not a reference to one, such as `$(PASSWORD)`, `{{ .password }}`, `<password>` or `%s`. */
const URL_PASSWORD = /(?<=:\/\/)([^\s:/@"']{0,256}:)(?!%[sv]@)[^\s/@${<"'][^\s/@"']{0,255}(?=@[\w[$*{])/g;

/** Go's YAML parser shows the first seven characters of a value that it cannot use. */
const CUT_BY_GO = /`[^`\n]{7}\.\.\.`/g;

const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const isLetter = (character: string | undefined): boolean => /[a-z]/i.test(character ?? "");
const isWordCharacter = (character: string | undefined): boolean => WORD_CHARACTER.test(character ?? "");

/** Of the shortest value that could start at `start`. It fits a small integer, which a Map looks up quickly. */
function hashAt(text: string, start: number): number {
  let hash = 0;
  for (let at = start; at < start + MASKED_ANYWHERE_FROM; at++) hash = (hash * 31 + text.charCodeAt(at)) & 0x1ffffff;
  return hash;
}

/** Asks at every place, also inside a match, where a match ends, so that overlapping values leave no remainder. */
function hide(text: string, endOfMatch: (start: number) => number): string {
  let masked = "";
  let hiddenTo = 0;
  for (let start = 0; start < text.length; start++) {
    const end = endOfMatch(start);
    if (end <= hiddenTo) continue;
    if (start > hiddenTo || hiddenTo === 0) masked += text.slice(hiddenTo, start) + MASK;
    hiddenTo = end;
  }
  return masked + text.slice(hiddenTo);
}

/** The values that no output may hold, and the one place that masks them. Its cost follows the text, not the values. */
export class Secrets {
  readonly #added = new Set<string>();
  readonly #public = new Set<string>();
  readonly #privateNames = new Set<string>();
  /** Indexed on first need, since most runs print next to nothing. */
  readonly #waiting: string[] = [];
  readonly #pieces = new Set<string>();
  /** The lengths of the pieces that start alike. */
  readonly #lengths = new Map<number, number[]>();
  /** Masked only inside a quotation. */
  readonly #words = new Set<string>();

  /** Registers a value, and the encodings in which a chart or a tool may quote it. */
  add(value: string): void {
    if (this.#added.has(value) || value.trim() === "") return;
    this.#added.add(value);
    this.#waiting.push(value);
  }

  /** Registers a value that is more likely a setting than a credential, such as `default`. */
  addWord(word: string): void {
    if (WORD_CHARACTER.test(word)) this.#words.add(word);
  }

  /** A name that the report prints anyway, even if a Secret happens to hold the same word. */
  allow(name: string): void {
    if (!this.#privateNames.has(name)) this.#public.add(name);
  }

  /** A name into which a Secret's value was substituted. */
  forbid(name: string): void {
    this.#privateNames.add(name);
    this.#public.delete(name);
  }

  maskName(name: string): string {
    return this.#privateNames.has(name) ? this.mask(name) : name;
  }

  /** For any text that leaves the program. */
  mask(text: string): string {
    for (const value of this.#waiting.splice(0)) for (const form of formsOf(value)) this.#index(form);
    const masked = this.#pieces.size > 0 ? this.#maskPieces(text) : text;
    return masked.includes("@") ? masked.replace(URL_PASSWORD, `$1${MASK}`) : masked;
  }

  /** For a tool's words or a quoted value: also masks short values where they stand alone, and values cut short. */
  maskQuoted(text: string): string {
    const masked = this.mask(text).replace(CUT_BY_GO, (cut) => (this.#lengths.has(hashAt(cut, 1)) ? MASK : cut));
    if (this.#words.size === 0) return masked;
    return hide(masked, (start) => {
      if (isWordCharacter(masked[start - 1])) return 0;
      for (let end = Math.min(masked.length, start + LONGEST_WORD); end > start; end--)
        if (!isWordCharacter(masked[end]) && this.#isSecret(this.#words, masked.slice(start, end))) return end;
      return 0;
    });
  }

  #index(form: string): void {
    if (form.length < MASKED_ANYWHERE_FROM) {
      this.addWord(form);
      return;
    }
    for (let start = 0; start < form.length; start += PIECE_LENGTH) {
      const piece = start + PIECE_LENGTH > form.length ? form.slice(-PIECE_LENGTH) : form.substr(start, PIECE_LENGTH);
      const lengths = this.#lengths.get(hashAt(piece, 0));
      if (!lengths) this.#lengths.set(hashAt(piece, 0), [piece.length]);
      else if (!lengths.includes(piece.length)) lengths.push(piece.length);
      this.#pieces.add(piece);
    }
  }

  #isSecret(among: ReadonlySet<string>, text: string): boolean {
    return among.has(text) && !this.#public.has(text);
  }

  #maskPieces(text: string): string {
    return hide(text, (start) => {
      const lengths = this.#lengths.get(hashAt(text, start));
      if (!lengths) return 0;
      let longest = 0;
      for (const length of lengths) {
        const piece = text.slice(start, start + length);
        if (piece.length <= longest || !this.#isSecret(this.#pieces, piece)) continue;
        // In `\npassword`, the `n` is no letter.
        const glued = (isLetter(text[start - 1]) && text[start - 2] !== "\\") || isLetter(text[start + piece.length]);
        if (!(glued && PLAIN_WORD.test(piece))) longest = piece.length;
      }
      return longest && start + longest;
    });
  }
}
