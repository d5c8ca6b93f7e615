import { type FileSet, lazyFileSet, memoryFileSet } from "../files/file-set.ts";
import { builtInApis } from "../kube/apis.ts";
import { type Fields, listAt, textAt, valueAt } from "../kube/object.ts";
import { ANY_KIND, blockEnd, kindsOf, perContent, textOf } from "../repo/content.ts";
import { childOf, folderOf, resolveWithin } from "../repo/paths.ts";
import { sha256 } from "../util/digest.ts";
import { memoize, once } from "../util/memoize.ts";
import { mayHoldAliases } from "../yaml/parse.ts";
import { type Closure, closureOf, resourceFilesOf } from "./closure.ts";
import { KUSTOMIZATION_NAMES } from "./kustomization-file.ts";
import { EMPTY_OPENAPI } from "./pool.ts";

// Most of a build's time goes to what cannot affect the rest of it. Kustomize builds each such part apart, so that
// clusters, and the two ends of a change, share it. The joined output equals that of the whole, byte for byte.

export interface BuildInput {
  readonly source: FileSet;
  readonly closure: Closure;
  readonly folder: string;
}

export interface Split {
  readonly main: BuildInput;
  /** The schemas of CRDs that nothing patches, and the patches of kinds that the build lacks. */
  readonly asides: readonly BuildInput[];
  /** No object of `main` can refer to another by name, so it may share a process with other such builds. */
  readonly isolated: boolean;
}

/** With any other field, a kustomization may edit or copy any part of any object. */
const PLAIN_FIELDS =
  /^(apiVersion|kind|metadata|resources|bases|components|patches(StrategicMerge|Json6902)?|namespace|name(Prefix|Suffix)|common(Labels|Annotations)|labels|images|replicas|(configMap|secret)Generator|generatorOptions|buildMetadata|sortOptions)$/;
/** These edit fields without a merge, and so without the OpenAPI. */
const COPYING_FIELDS = /^(replacements|vars|configurations)$/;
const CHANGES_KIND = /allowKindChange|\/kind\b|path\W{0,3}: *(""|'')/i;
/** Kustomize also merges by the schema of a built-in object inside another. */
const EMBEDS_BUILT_IN = /[^\n]apiVersion\W*(v1\b|(apps|batch|policy|autoscaling|extensions|[\w.]+\.k8s\.io)\/)/;
/** The references that kustomize follows start only in other built-in kinds. */
const NO_REFERRERS = /^(Namespace|ConfigMap|Secret)$/;
const CRD = "CustomResourceDefinition";
/** Below this size, the schemas of a file cost less than one more process. */
const SMALLEST_SCHEMAS = 32 * 1024;

const builtInKinds = once(() => new Set(builtInApis().map(({ kind }) => kind)));

interface ReadPatch {
  readonly entry: unknown;
  readonly text: string;
  /** Undefined if it may select any kind. */
  readonly kinds: readonly string[] | undefined;
}

const inlinePatches = new Map<string, Buffer>();

function patchesIn(source: FileSet, file: string, content: Fields): ReadPatch[] {
  const fileAt = (path: string | undefined): Buffer | undefined => {
    const found = path === undefined ? undefined : resolveWithin(folderOf(file), path);
    return found !== undefined && source.has(found) ? source.read(found) : undefined;
  };
  return ["patches", "patchesStrategicMerge", "patchesJson6902"]
    .flatMap((field) => listAt(content, field))
    .map((entry) => {
      const [path, inline = ""] =
        typeof entry === "string" ? [entry, entry] : ["path", "patch"].map((key) => textAt(entry, key));
      const body = fileAt(path) ?? memoize(inlinePatches, inline, () => Buffer.from(inline));
      const pattern = textAt(entry, "target", "kind") ?? "";
      const hasOtherKeys =
        typeof entry !== "string" && Object.keys(entry ?? {}).some((key) => !/^(path|patch|target)$/.test(key));
      const kinds = valueAt(entry, "target")
        ? /^(\w+(\|\w+)*|\(\w+(\|\w+)*\))$/.test(pattern) && pattern.match(/\w+/g)
        : [...kindsOf(body)];
      const isKnown =
        kinds && kinds.length > 0 && !kinds.includes(ANY_KIND) && !hasOtherKeys && !CHANGES_KIND.test(textOf(body));
      return { entry, text: textOf(body), kinds: isKnown ? kinds : undefined };
    });
}

const plainBuild = (files: Map<string, Buffer>, top: Fields): BuildInput => {
  const source = memoryFileSet(files);
  return { source, closure: closureOf(source, KUSTOMIZATION_NAMES[0] as string, top), folder: "" };
};

/** A file with a marker in place of each CRD's `spec`, and the build of those specs. Latin-1 keeps the bytes. */
const holdBackSchemas = perContent((content): { rest: Buffer; aside: BuildInput } | undefined => {
  if (content.length < SMALLEST_SCHEMAS || !kindsOf(content).has(CRD)) return undefined;
  const specs = new Map<string, string>();
  const documents = content
    .toString("latin1")
    .split(/^(?=---(?:\s|$))/m)
    .map((document) => {
      const start = document.indexOf("\nspec:\n") + 1;
      const spec = start > 0 ? document.slice(start, blockEnd(document, start, 0)) : "";
      // Kustomize renames the Service of a conversion webhook.
      if (
        !spec.endsWith("\n") ||
        !document.includes(`\nkind: ${CRD}\n`) ||
        /\bconversion:\s+(\w+: \w+\s+)?webhook/.test(spec) ||
        mayHoldAliases(document)
      )
        return document;
      const marker = `x${sha256(spec)}`;
      specs.set(marker, `apiVersion: apiextensions.k8s.io/v1\nkind: ${CRD}\nmetadata:\n  name: ${marker}\n${spec}`);
      return document.replace(spec, `spec:\n  heldBack: ${marker}\n`);
    });
  const schemas = Buffer.from([...specs.values()].join("---\n"), "latin1");
  if (schemas.length < SMALLEST_SCHEMAS) return undefined;
  const aside = plainBuild(new Map([["crds.yaml", schemas]]), { resources: ["crds.yaml"] });
  return { rest: Buffer.from(documents.join(""), "latin1"), aside };
});

/** Undefined for a build in which anything may affect anything. */
export function splitBuild({ source, closure, folder }: BuildInput): Split | undefined {
  const [[topFile, top] = []] = closure.kustomizations;
  const fields = [...closure.kustomizations.values()].flatMap(Object.keys).filter((key) => !PLAIN_FIELDS.test(key));
  if (!topFile || !top || closure.remotes.length + closure.flaws.length > 0) return undefined;
  if (!fields.every((key) => COPYING_FIELDS.test(key))) return undefined;
  const patches = [...closure.kustomizations].flatMap(([file, content]) => patchesIn(source, file, content));
  if (patches.some(({ kinds }) => !kinds)) return undefined;

  const resources = resourceFilesOf(closure);
  const holders = (kind: string): string[] =>
    resources.filter((file) => [kind, ANY_KIND].some((each) => kindsOf(source.read(file)).has(each)));
  const isPlain = fields.length === 0 && ![...closure.kustomizations.values()].some(hasLabelFields);
  const isIdle = ({ entry, kinds = [] }: ReadPatch): boolean =>
    isPlain &&
    listAt(top, "patches").includes(entry) &&
    valueAt(entry, "target") !== undefined &&
    valueAt(entry, "path") === undefined &&
    kinds.every((kind) => !/^(ConfigMap|Secret)$/.test(kind) && holders(kind).length === 0);
  const idle = patches.filter(isIdle).map(({ entry }) => entry);
  const active = patches.filter(({ entry }) => !idle.includes(entry));
  const patched = new Set(active.flatMap(({ kinds = [] }) => kinds));

  const replaced = new Map<string, Buffer>();
  const asides =
    idle.length > 0 ? [plainBuild(new Map(), { buildMetadata: ["originAnnotations"], patches: idle })] : [];
  for (const file of isPlain && !patched.has(CRD) ? holders(CRD) : []) {
    const held = isOnlyResource(closure, file) && holdBackSchemas(source.read(file));
    if (!held) continue;
    replaced.set(file, held.rest);
    asides.push(held.aside);
  }

  const { patches: _, ...others } = top;
  const kept = listAt(top, "patches").filter((entry) => !idle.includes(entry));
  const mainTop: Fields = idle.length === 0 ? { ...top } : kept.length > 0 ? { ...top, patches: kept } : others;
  const files = new Map(closure.files);
  // The first merge loads Kubernetes' whole OpenAPI, which says nothing of a custom resource.
  const needsOpenApi =
    [...patched].some(
      (kind) => builtInKinds().has(kind) || holders(kind).some((file) => embedsBuiltIn(source.read(file))),
    ) || active.some(({ text }) => EMBEDS_BUILT_IN.test(text));
  if (active.length > 0 && !needsOpenApi) {
    const file = childOf(folder, EMPTY_OPENAPI.file);
    mainTop.openapi = { path: EMPTY_OPENAPI.file };
    replaced.set(file, EMPTY_OPENAPI.content);
    files.set(file, "config");
  }
  const mayRefer = (kind: string): boolean =>
    kind === ANY_KIND || (builtInKinds().has(kind) && !NO_REFERRERS.test(kind));
  const isolated =
    isPlain &&
    !needsOpenApi &&
    top.kind !== "Component" &&
    [...closure.kustomizations.values()].every((content) => !content.sortOptions && !content.buildMetadata) &&
    !resources.some((file) => [...kindsOf(source.read(file))].some(mayRefer));
  const main = {
    source: lazyFileSet(files.keys(), (file) => replaced.get(file) ?? source.read(file)),
    closure: { ...closure, files, kustomizations: new Map(closure.kustomizations).set(topFile, mainTop) },
    folder,
  };
  return { main, asides, isolated };
}

const embedsBuiltIn = perContent((content) => EMBEDS_BUILT_IN.test(textOf(content)));

const hasLabelFields = (content: Fields): boolean => /"fields"/i.test(JSON.stringify(content.labels ?? []));

/** A file that is a generator's input too must stay as it is. */
function isOnlyResource({ kustomizations }: Closure, file: string): boolean {
  return ![...kustomizations.values()].some((content) =>
    JSON.stringify([content.configMapGenerator, content.secretGenerator]).includes(
      file.slice(file.lastIndexOf("/") + 1),
    ),
  );
}

/** The output of the whole, from those of its parts. */
export function joinOutputs(main: string, asides: readonly string[]): string {
  const specs = new Map<string, string>();
  for (const document of asides.flatMap((text) => text.split(/^---\n/m))) {
    const [head, marker] = /^apiVersion: .*\nkind: .*\nmetadata:\n {2}name: (x[\da-f]{64})\n/.exec(document) ?? [];
    if (head && marker) specs.set(marker, document.slice(head.length));
  }
  return specs.size === 0
    ? main
    : main.replace(/^spec:\n {2}heldBack: (\w+)\n/gm, (all, marker) => specs.get(marker) ?? all);
}
