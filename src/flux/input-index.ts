import type { FileSet } from "../files/file-set.ts";
import { KUSTOMIZATION_API } from "../kube/flux-kinds.ts";
import {
  ANY_KIND,
  couldBecome,
  holdsExpression,
  kindsOf,
  mentions,
  perContent,
  textOf,
  textToSearch,
} from "../repo/content.ts";
import { cleanPath, nameOf } from "../repo/paths.ts";
import { isCiphertext, mayHoldSecretValues } from "../secrets/secret-data.ts";
import { memoize, memoizeByOwner, memoized, once } from "../util/memoize.ts";
import { splitDocuments } from "../yaml/parse.ts";
import type { Plan } from "./plan.ts";

/** The variables that are sure to be substituted. */
type Known = ReadonlyMap<string, { readonly value: string }>;

/** What a build may yield or use, judged from the text of its inputs. A "no" is certain; a "yes" needs the build. */
export interface InputIndex {
  mayYield(kind: string): boolean;
  readonly mayYieldKustomizations: boolean;
  /** A Secret that is not encrypted whole may be among the inputs. */
  mayReadSecrets(): boolean;
  /** A file that holds this kind also holds this name. */
  likelyYields(kind: string, name: string): boolean;
  /** An object's name may be put together during the build, so that no file holds it. */
  mayCompose(name: string, known: Known): boolean;
  /** The same for the name in a release's reference to its source, values or chart. */
  mayRefer(name: string, known: Known): boolean;
  /** False where the build puts every object into another namespace. */
  mayYieldIn(namespace: string): boolean;
  mentions(name: string): boolean;
  matches(pattern: RegExp): boolean;
  variables(): ReadonlySet<string>;
  readonly hasRemotes: boolean;
}

const variablesIn = (text: string): string[] => [...text.matchAll(/\$\{#?(\w+)/g)].map(([, name]) => name as string);
const variablesOf = perContent((content) => variablesIn(textOf(content)));

/** The values of `name:` and `chart:` that hold a variable or a template action. */
const composedIn = (text: string): string[] =>
  /\$\{|<</.test(text)
    ? [
        ...text.matchAll(
          /\b(?:name|chart|value)["']?: *(?:&\S+ +)?["']?((?:[\w./-]*(?:\$\{[^}\n]*\}+|<<[^>\n]*>>))+[\w./-]*)/g,
        ),
      ].map(([, name]) => name as string)
    : [];
const composedOf = perContent((content) => composedIn(textToSearch(content)));

const memoizeMention = memoizeByOwner<boolean>();

/** Many Kustomizations may read one file, and each is asked for the same name. */
const holdsName = (content: Buffer, name: string): boolean =>
  memoizeMention(content, name, () => mentions(textToSearch(content), name));

/** Tests whether one of the written names can become a given name. */
function matcherOf(written: readonly string[], known: Known): (name: string) => boolean {
  const substitute = (all: string, variable: string): string => {
    const value = known.get(variable)?.value ?? "";
    return /^[\w./-]+$/.test(value) ? value : all;
  };
  const names = new Set(written.map((text) => nameOf(cleanPath(text.replace(/(?<!\$)\$\{(\w+)\}/g, substitute)))));
  const open = [...names].filter(holdsExpression);
  return (name) => names.has(name) || open.some((text) => couldBecome(text, name));
}

const isEncrypted = perContent((content) =>
  splitDocuments(textOf(content)).every(({ text }) => !text.includes("Secret") || isCiphertext(text)),
);

const COPYING = /"(replacements|vars|transformers)"/i;
const CHANGING_KINDS = /allowKindChange|path\W+\/kind\b/i;
const RENAMING =
  /"(namePrefix|nameSuffix|replacements|vars|transformers|generators|allowNameChange)"|\/metadata(\/name\b|(?![/\w]))/i;

export function inputIndexOf(files: FileSet, { closure, top }: Plan): InputIndex {
  const inputs = [...closure.files].map(([file, role]) => ({ role, content: files.read(file) }));
  const resources = inputs.filter(({ role }) => role === "resource").map(({ content }) => content);
  const settings = once(() => JSON.stringify([...closure.kustomizations.values()]));
  const texts = once(() => [settings().replaceAll("\\n", "\n"), ...inputs.map(({ content }) => textToSearch(content))]);

  const yields = new Map<string, boolean>();
  const holds = (content: Buffer, kind: string): boolean => {
    const kinds = kindsOf(content);
    return kinds.has(kind) || kinds.has(ANY_KIND) || (kinds.has("ResourceSet") && textOf(content).includes(kind));
  };
  const generates = (kind: string): boolean =>
    (kind === "ConfigMap" && /"(configMapGenerator|generators)"/i.test(settings())) ||
    (kind === "Secret" && /"(secretGenerator|generators)"/i.test(settings()));
  const rewrites = (pattern: RegExp): (() => boolean) =>
    once(
      () =>
        pattern.test(settings()) ||
        inputs.some(({ role, content }) => (role === "patch" || role === "plugin") && pattern.test(textOf(content))),
    );
  const patchTexts = (): string[] => [
    texts()[0] as string,
    ...inputs.flatMap(({ role, content }) => (role === "patch" || role === "plugin" ? textOf(content) : [])),
  ];
  const [renames, changesKinds] = [rewrites(RENAMING), rewrites(CHANGING_KINDS)];
  const composedAmong = (wanted: (text: string) => boolean): ((name: string, known: Known) => boolean) => {
    const written = once(() => [
      ...composedIn(texts()[0] as string),
      ...inputs.flatMap(({ content }) => (wanted(textToSearch(content)) ? composedOf(content) : [])),
    ]);
    const matcher = memoized((known: Known) => matcherOf(written(), known));
    return (name, known) => matcher(known)(name);
  };
  const composed = composedAmong(() => true);
  const composedReferences = composedAmong((text) => /valuesFrom|sourceRef|chartRef|\bchart\b/.test(text));

  return {
    mayYield: (kind) =>
      memoize(
        yields,
        kind,
        () => resources.some((content) => holds(content, kind)) || generates(kind) || changesKinds(),
      ),
    mayYieldKustomizations: resources.some(
      (content) => holds(content, "Kustomization") && textOf(content).includes(KUSTOMIZATION_API),
    ),
    mayReadSecrets: once(() => {
      const holders = resources.filter((content) => holds(content, "Secret"));
      if (generates("Secret") || changesKinds() || !holders.every(isEncrypted)) return true;
      // A patch may give an encrypted Secret a plain value, and a replacement may copy that to another object.
      return holders.length > 0 && COPYING.test(settings()) && patchTexts().some(mayHoldSecretValues);
    }),
    likelyYields: (kind, name) =>
      resources.some((content) => holds(content, kind) && holdsName(content, name)) ||
      (generates(kind) && mentions(settings(), name.replace(/-[a-z0-9]{10}$/, ""))),
    mayCompose: (name, known) => renames() || changesKinds() || composed(name, known),
    mayRefer: (name, known) => COPYING.test(settings()) || composedReferences(name, known),
    mayYieldIn: (namespace) =>
      typeof top.namespace !== "string" ||
      couldBecome(top.namespace, namespace) ||
      COPYING.test(settings()) ||
      "patchesJson6902" in top ||
      resources.some((content) => holds(content, "ResourceSet")),
    mentions: (name) => texts().some((text) => mentions(text, name)),
    matches: (pattern) => texts().some((text) => pattern.test(text)),
    variables: once(
      () => new Set([...variablesIn(settings()), ...inputs.flatMap(({ content }) => variablesOf(content))]),
    ),
    hasRemotes: closure.remotes.length > 0,
  };
}
