const MASK = "***";

/** Shorter values are ordinary words and numbers too often to be masked inside our own sentences. */
const MASKED_ANYWHERE_FROM = 6;

const isWordCharacter = (character: string | undefined): boolean => /[\p{L}\p{N}]/u.test(character ?? "");

/** The values that no output may hold, and the one place that masks them. */
export class Secrets {
  readonly #values = new Set<string>();
  readonly #public = new Set<string>();

  /** Registers a value, and the encodings in which a chart or a tool may quote it. */
  add(value: string): void {
    for (const text of new Set([value, value.trim()])) {
      if (text.trim() === "") continue;
      const base64 = Buffer.from(text).toString("base64");
      for (const form of [
        text,
        base64,
        JSON.stringify(text).slice(1, -1),
        new URLSearchParams({ v: text }).toString().slice(2),
      ]) {
        this.#values.add(form);
      }
    }
  }

  /** A name that the report prints anyway, even if a Secret happens to hold the same word. */
  allow(name: string): void {
    this.#public.add(name);
  }

  /** For any text that leaves the program. */
  mask(text: string): string {
    return this.#mask(text, false);
  }

  /** For a tool's words or a quoted value: also masks short values where they stand alone. */
  maskQuoted(text: string): string {
    return this.#mask(text, true);
  }

  // Marks every match before it replaces any, so that overlapping values leave no remainder.
  #mask(text: string, shortToo: boolean): string {
    let hidden: Uint8Array | undefined;
    for (const value of this.#values) {
      const short = value.length < MASKED_ANYWHERE_FROM;
      if ((short && !(shortToo && /[\p{L}\p{N}]/u.test(value))) || this.#public.has(value)) continue;
      for (let start = text.indexOf(value); start >= 0; start = text.indexOf(value, start + 1)) {
        const end = start + value.length;
        if (short && (isWordCharacter(text[start - 1]) || isWordCharacter(text[end]))) continue;
        hidden ??= new Uint8Array(text.length);
        hidden.fill(1, start, end);
      }
    }
    if (!hidden) return text;
    let masked = "";
    for (let index = 0; index < text.length; index++) {
      if (!hidden[index]) masked += text[index];
      else if (!hidden[index - 1]) masked += MASK;
    }
    return masked;
  }
}
