import { isDeepStrictEqual } from "node:util";
import { identityOf } from "../kube/id.ts";
import { forEachLeaf, isFields, type KubeObject, type RenderedObject, textAt, valueAt } from "../kube/object.ts";
import { holdsPlaceholder } from "../kube/placeholder.ts";
import { once } from "../util/memoize.ts";
import { MASK, replaceWord, type Secrets, withDigest } from "./secrets.ts";

// Whatever a Secret's value goes into is rendered twice: with the value, and with a dummy in its place. The first
// render is judged. Only what the two have in common is shown, so no spelling of the value has to be guessed.

const DUMMY_WORD = "redactedvalue";
/** Valid as a port and small enough for a count. */
const DUMMY_NUMBER = 617;
const DUMMY = new RegExp(`${DUMMY_WORD}|\\b${DUMMY_NUMBER}\\b`, "gi");
const SWITCH = /^(true|false|)$/;
const NUMBER = /^[-+]?[\d.]+$/;
const WORD = /[\p{L}\p{N}]+/gu;
/** A word of a tool's own sentence, or the name of a Go type. */
const PROSE = /^([A-Za-z]|[A-Z]{2,5}|([A-Z]?[a-z]+)([A-Z][a-z]{2,})*|(u?int|float|base|utf)\d+)$/;

/** What takes the place of a Secret's value in a twin. A switch stays, since it decides what is rendered. */
export function dummyFor(value: unknown): unknown {
  if (typeof value === "number") return DUMMY_NUMBER;
  if (typeof value !== "string" || SWITCH.test(value) || holdsPlaceholder(value)) return value;
  return NUMBER.test(value) ? String(DUMMY_NUMBER) : DUMMY_WORD;
}

/** The strings and numbers of `real` that its twin lacks. */
export function differingLeaves(real: unknown, twin: unknown): string[] {
  const leaves: string[] = [];
  forEachLeaf(real, (leaf, path) => {
    if (typeof leaf !== "object" && leaf !== valueAt(twin, ...path)) leaves.push(String(leaf));
  });
  return leaves;
}

/** Separates what one build or render may show from what it may not. */
export class Redactor {
  readonly #secrets: Secrets;
  readonly #values: readonly string[];
  readonly #publicWords: () => ReadonlySet<string>;

  /** `values` are the Secret values that went in. `publicText` gives the other inputs, for whatever has no twin. */
  constructor(secrets: Secrets, values: readonly string[], publicText: () => string) {
    this.#secrets = secrets;
    this.#values = values.map((value) => value.trim().toLowerCase()).filter(Boolean);
    this.#publicWords = once(() => new Set(publicText().toLowerCase().match(WORD)));
  }

  /** Pairs each object with its twin: by identity, or by position where the value reached the name. */
  objects(real: readonly RenderedObject[], twins: readonly KubeObject[] = []): RenderedObject[] {
    const byIdentity = new Map(twins.map((twin) => [identityOf(twin), twin]));
    return real.map((rendered, index) => {
      const { object } = rendered;
      const inPlace = twins.length === real.length && twins[index]?.kind === object.kind ? twins[index] : undefined;
      return { ...rendered, sensitive: this.object(object, byIdentity.get(identityOf(object)) ?? inPlace) };
    });
  }

  object(object: KubeObject, twin: KubeObject | undefined): RenderedObject["sensitive"] {
    if (isDeepStrictEqual(object, twin)) return undefined;
    const { apiVersion, kind } = object;
    const redacted = { ...(this.value(object, twin) as KubeObject), apiVersion, kind };
    for (const field of ["name", "namespace"]) {
      const [name, shown] = [object, redacted].map(({ metadata }) => textAt(metadata, field));
      if (name && shown && name !== shown) this.#secrets.hideName(name, shown);
    }
    return { twin: twin ?? redacted, redacted };
  }

  value(real: unknown, twin: unknown): unknown {
    if (Array.isArray(real)) return real.map((item, index) => this.value(item, valueAt(twin, index)));
    if (isFields(real)) {
      const entries = Object.entries(real).map(([key, child]) => {
        const other = valueAt(twin, key);
        return [other === undefined ? this.#line(key, undefined) : key, this.value(child, other)];
      });
      return Object.fromEntries(entries);
    }
    if (real === twin || real === undefined || real === null || (typeof real === "boolean" && twin === undefined))
      return real;
    const lines = String(real).split("\n");
    const others = twin === undefined ? [] : String(twin).split("\n");
    const shared = new Set(others);
    const counterpart = (index: number): string | undefined =>
      twin === undefined ? undefined : (others.length === lines.length && others[index]) || "";
    const shown = lines
      .map((line, index) => (shared.has(line) ? line : this.#line(line, counterpart(index))))
      .join("\n");
    return shown === String(real) ? real : shown;
  }

  /** A tool's error, less every word that is neither plain prose nor found in the public inputs. */
  error(text: string): string {
    const longestFirst = this.#values.toSorted((a, b) => b.length - a.length);
    const withoutValues = longestFirst.reduce((rest, value) => replaceWord(rest, value, MASK), text);
    return withoutValues
      .replace(/\bline \d+|[^\s"'`()<>]+/g, (token) => {
        const words = token.replace(/^line \d+|(?<=\.[a-z]+)(:\d+)+/g, "").match(WORD) ?? [];
        return words.every((word) => this.#isPublic(word) || this.#isProse(word)) ? token : MASK;
      })
      .replace(/\*\*\*( \*\*\*)+/g, MASK);
  }

  #isPublic(word: string): boolean {
    return this.#publicWords().has(word.toLowerCase());
  }

  #isProse(word: string): boolean {
    const lower = word.toLowerCase();
    return PROSE.test(word) && (word.length < 4 || !this.#values.some((value) => value.includes(lower)));
  }

  /** A line that differs from its twin. One without a twin is shown if the public inputs hold all its words. */
  #line(line: string, twin: string | undefined): string {
    const words = line.match(WORD) ?? [];
    const holdsValue = (value: string): boolean => replaceWord(line, value, MASK) !== line;
    if (twin === undefined && words.every((word) => this.#isPublic(word)) && !this.#values.some(holdsValue))
      return line;
    const masked = twin?.replace(DUMMY, MASK);
    const shown = masked !== undefined && masked !== twin ? masked : MASK;
    // A rule may quote the real line, or a part of it.
    for (const part of [line, ...words]) if (!shown.includes(part)) this.#secrets.addQuoted(part);
    return withDigest(shown, line);
  }
}
