import { isDeepStrictEqual } from "node:util";
import { identityOf } from "../kube/id.ts";
import { forEachLeaf, isFields, type KubeObject, type RenderedObject, valueAt } from "../kube/object.ts";
import { placeholdersIn } from "../kube/placeholder.ts";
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
/** The fields that a message names in its own words: an object's identity, and what a Flux object refers to. */
const NAMING =
  /^(metadata\.name(space)?$|spec\.(chart|chartRef|sourceRef|valuesFrom|dependsOn|url|ref|distribution|postBuild\.substituteFrom)\b)/;
const WORD = /[\p{L}\p{N}]+/gu;
/** A word of a tool's own sentence, or the name of a Go type. */
const PROSE = /^([A-Za-z]|[A-Z]{2,5}|([A-Z]?[a-z]+)([A-Z][a-z]{2,})*|(u?int|float|base|utf)\d+)$/;

/** What takes the place of a Secret's value in a twin. A switch stays, since it decides what is rendered. */
export function dummyFor(value: unknown): unknown {
  if (typeof value === "number") return DUMMY_NUMBER;
  if (typeof value !== "string" || SWITCH.test(value) || placeholdersIn(value)[0] === value) return value;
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

/** What a text has in place of its twin's dummy. A message may name the host and the path of a URL apart. */
function hiddenParts(real: string, twin: unknown): string[] {
  const [own, other] = [real.split(/\b/), String(twin).split(/\b/)];
  while (own.length > 1 && own[0] === other.shift()) own.shift();
  while (own.length > 1 && own.at(-1) === other.pop()) own.pop();
  const part = own.join("");
  return [part, ...(/^(?:\w+:\/\/)?([^/]*)\/?(.*)/.exec(part)?.slice(1) ?? [])].filter(Boolean);
}

/** Separates what one build or render may show from what it may not. */
export class Redactor {
  readonly #secrets: Secrets;
  readonly #values: readonly string[];
  readonly #publicText: () => string;
  readonly #publicWords = once(() => new Set(this.#publicText().toLowerCase().match(WORD)));

  /** `values` are the Secret values that went in. `publicText` gives the other inputs, for whatever has no twin. */
  constructor(secrets: Secrets, values: readonly string[], publicText: () => string) {
    this.#secrets = secrets;
    this.#values = values.map((value) => value.trim().toLowerCase()).filter(Boolean);
    this.#publicText = once(publicText);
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
    forEachLeaf(object, (leaf, path) => {
      const shown = valueAt(redacted, ...path);
      if (typeof leaf !== "string" || typeof shown !== "string" || leaf === shown || !NAMING.test(path.join(".")))
        return;
      if (path[0] === "metadata") this.#secrets.hideName(leaf, shown);
      else if (apiVersion.includes("fluxcd"))
        for (const part of hiddenParts(leaf, valueAt(twin, ...path))) this.#secrets.hideName(part, MASK);
    });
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
    const isProse = (word: string): boolean => PROSE.test(word) && (word.length < 4 || !this.#isInValue(word));
    const longestFirst = this.#values.toSorted((a, b) => b.length - a.length);
    const withoutValues = longestFirst.reduce((rest, value) => replaceWord(rest, value, MASK), text);
    return withoutValues
      .replace(/\bline \d+|[^\s"'`()<>]+/g, (token) => {
        const words = token.replace(/^line \d+|(?<=\.[a-z]+)(:\d+)+/g, "").match(WORD) ?? [];
        return words.every((word) => this.#isPublic(word) || isProse(word)) ? token : MASK;
      })
      .replace(/\*\*\*( \*\*\*)+/g, MASK);
  }

  #isPublic(word: string): boolean {
    return this.#publicWords().has(word.toLowerCase());
  }

  #isInValue(word: string): boolean {
    return this.#values.some((value) => value.includes(word.toLowerCase()));
  }

  /** Whether the public inputs hold all of a line's words. If a Secret's value is among them, they must hold the whole line. */
  #isPublicLine(line: string): boolean {
    if (!(line.match(WORD) ?? []).every((word) => this.#isPublic(word))) return false;
    if (this.#values.every((value) => replaceWord(line, value, MASK) === line)) return true;
    return !this.#values.includes(line.trim().toLowerCase()) && this.#publicText().includes(line);
  }

  /** What to show for a line that differs from its twin, or has no twin. */
  #line(line: string, twin: string | undefined): string {
    if (twin === undefined && this.#isPublicLine(line)) return line;
    const masked = twin?.replace(DUMMY, MASK);
    const shown = masked !== undefined && masked !== twin ? masked : MASK;
    // A rule may quote the real line, or a part of it.
    const isHidden = (word: string): boolean =>
      !shown.includes(word) && (this.#isInValue(word) || shown !== MASK || !this.#isPublic(word));
    for (const part of [line, ...(line.match(WORD) ?? []).filter(isHidden)]) this.#secrets.addQuoted(part);
    return withDigest(shown, line);
  }
}
