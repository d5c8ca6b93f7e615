import { type FileSet, lazyFileSet, memoryFileSet } from "../files/file-set.ts";
import { builtInApis } from "../kube/apis.ts";
import { type Fields, listAt, omit, textAt, valueAt } from "../kube/object.ts";
import { CRD } from "../kube/reference-table.ts";
import { ANY_KIND, kindsOf, perContent, textOf } from "../repo/content.ts";
import { childOf, folderOf, nameOf, resolveWithin } from "../repo/paths.ts";
import { memoize, memoized, once } from "../util/memoize.ts";
import { type Closure, closureOf, resourceFilesOf } from "./closure.ts";
import { holdBackSpecs } from "./crd-specs.ts";
import { KUSTOMIZATION_NAMES } from "./kustomization-file.ts";
import { EMPTY_OPENAPI } from "./pool.ts";

// Most of a build's time goes to parts that cannot affect the rest: the specs of CRDs, and patches that select nothing.
// Kustomize builds those apart, so that clusters and both ends of a change share them. The joined output equals the
// output of the whole, byte for byte.

export interface BuildInput {
  readonly source: FileSet;
  readonly closure: Closure;
  readonly folder: string;
}

export interface Split {
  readonly main: BuildInput;
  /** The parts that are built apart. If one fails, the whole would fail too. */
  readonly asides: readonly BuildInput[];
  /** No object of `main` can refer to another by name, so it may share a process with other such builds. */
  readonly isolated: boolean;
}

/** The fields of a kustomization that edit only known parts of an object, or only the kinds that a patch names. */
const PLAIN_FIELDS =
  /^(apiVersion|kind|metadata|resources|bases|components|patches(StrategicMerge|Json6902)?|namespace|name(Prefix|Suffix)|common(Labels|Annotations)|labels|images|replicas|(configMap|secret)Generator|generatorOptions|buildMetadata|sortOptions)$/;
/** These may edit any part of any object, but never by a merge. */
const COPYING_FIELDS = /^(replacements|vars|configurations)$/;
const CHANGES_KIND = /allowKindChange|\/kind\b|path\W{0,3}: *(""|'')/i;
/** Kustomize also merges by the schema of a built-in object that lies inside another object. */
const EMBEDS_BUILT_IN = /[^\n]apiVersion\W*(v1\b|(apps|batch|policy|autoscaling|extensions|[\w.]+\.k8s\.io)\/)/;
/** Kustomize follows name references from built-in kinds only, and from none of these. */
const REFERS_TO_NOTHING = /^(Namespace|ConfigMap|Secret)$/;

export const builtInKinds = once(() => new Set(builtInApis().map(({ kind }) => kind)));
const embedsBuiltIn = perContent((content) => EMBEDS_BUILT_IN.test(textOf(content)));

interface Patch {
  /** Its entry in a kustomization. */
  readonly entry: unknown;
  readonly body: Buffer;
  /** The kinds that it may select. Empty if those are not known, or if it may change an object's kind. */
  readonly kinds: readonly string[];
}

function kindsSelectedBy(entry: unknown, body: Buffer): string[] {
  const hasOtherKeys =
    typeof entry !== "string" && Object.keys(entry ?? {}).some((key) => !/^(path|patch|target)$/.test(key));
  if (hasOtherKeys || CHANGES_KIND.test(textOf(body))) return [];
  if (!valueAt(entry, "target")) return kindsOf(body).has(ANY_KIND) ? [] : [...kindsOf(body)];
  // A target's kind is a regular expression. Only a list of names is understood.
  const pattern = (textAt(entry, "target", "kind") ?? "").replace(/^\((.*)\)$/, "$1");
  return /^\w+(\|\w+)*$/.test(pattern) ? pattern.split("|") : [];
}

/** Equal inline patches share one Buffer, so each is read once. */
const inlinePatches = new Map<string, Buffer>();

function patchesIn(source: FileSet, file: string, content: Fields): Patch[] {
  return ["patches", "patchesStrategicMerge", "patchesJson6902"]
    .flatMap((field) => listAt(content, field))
    .map((entry) => {
      const [path, inline = ""] =
        typeof entry === "string" ? [entry, entry] : ["path", "patch"].map((key) => textAt(entry, key));
      const found = path && resolveWithin(folderOf(file), path);
      const body =
        found && source.has(found) ? source.read(found) : memoize(inlinePatches, inline, () => Buffer.from(inline));
      return { entry, body, kinds: kindsSelectedBy(entry, body) };
    });
}

/** The resource files that may hold an object of this kind. */
const holdersOf = ({ source, closure }: BuildInput, kind: string): string[] =>
  resourceFilesOf(closure).filter((file) => [kind, ANY_KIND].some((each) => kindsOf(source.read(file)).has(each)));

/** Whether a patch is an inline one of the top kustomization, for kinds that the build lacks. */
function isIdle(input: BuildInput, top: Fields, { entry, kinds }: Patch): boolean {
  return (
    listAt(top, "patches").includes(entry) &&
    valueAt(entry, "target") !== undefined &&
    valueAt(entry, "path") === undefined &&
    // This option records each patch on every object, selected or not.
    !listAt(top, "buildMetadata").includes("transformerAnnotations") &&
    // A generator makes its kind without a resource file.
    kinds.every((kind) => !/^(ConfigMap|Secret)$/.test(kind) && holdersOf(input, kind).length === 0)
  );
}

/** The first merge loads Kubernetes' whole OpenAPI, which matters only to a built-in kind. */
function needsOpenApi(input: BuildInput, patches: readonly Patch[]): boolean {
  const isBuiltIn = (kind: string): boolean =>
    builtInKinds().has(kind) || holdersOf(input, kind).some((file) => embedsBuiltIn(input.source.read(file)));
  const kinds = new Set(patches.flatMap((patch) => patch.kinds));
  return [...kinds].some(isBuiltIn) || patches.some(({ body }) => embedsBuiltIn(body));
}

/** Whether a build gives the same output as a base of another build. */
function mayBeBase({ source, closure }: BuildInput, top: Fields): boolean {
  const mayRefer = (kind: string): boolean =>
    kind === ANY_KIND || (builtInKinds().has(kind) && !REFERS_TO_NOTHING.test(kind));
  return (
    top.kind !== "Component" &&
    // Kustomize takes these two from the top kustomization only.
    [...closure.kustomizations.values()].every((content) => !content.sortOptions && !content.buildMetadata) &&
    !resourceFilesOf(closure).some((file) => [...kindsOf(source.read(file))].some(mayRefer))
  );
}

const hasLabelFields = (content: Fields): boolean => /"fields"/i.test(JSON.stringify(content.labels ?? []));

export const mayBeGeneratorInput = ({ kustomizations }: Closure, file: string): boolean =>
  [...kustomizations.values()].some(({ configMapGenerator, secretGenerator }) =>
    JSON.stringify([configMapGenerator, secretGenerator]).includes(nameOf(file)),
  );

function buildOf(top: Fields, files = new Map<string, Buffer>()): BuildInput {
  const source = memoryFileSet(files);
  return { source, closure: closureOf(source, KUSTOMIZATION_NAMES[0] as string, top), folder: "" };
}

const buildOfSpecs = memoized((specs: Buffer) =>
  buildOf({ resources: ["crds.yaml"] }, new Map([["crds.yaml", specs]])),
);

/** Every patch of a build, and whether nothing else edits an object at will. Undefined if anything may affect anything. */
export function analyseBuild({ source, closure }: BuildInput): { patches: Patch[]; isPlain: boolean } | undefined {
  if (closure.remotes.length + closure.flaws.length > 0) return undefined;
  const contents = [...closure.kustomizations.values()];
  const otherFields = contents.flatMap(Object.keys).filter((key) => !PLAIN_FIELDS.test(key));
  if (!otherFields.every((key) => COPYING_FIELDS.test(key))) return undefined;
  const patches = [...closure.kustomizations].flatMap(([file, content]) => patchesIn(source, file, content));
  if (patches.some(({ kinds }) => kinds.length === 0)) return undefined;
  return { patches, isPlain: otherFields.length === 0 && !contents.some(hasLabelFields) };
}

export function splitBuild(whole: BuildInput): Split | undefined {
  const { source, closure, folder } = whole;
  const [[topFile, top] = []] = closure.kustomizations;
  const analysis = analyseBuild(whole);
  if (!topFile || !top || !analysis) return undefined;
  const { patches, isPlain } = analysis;

  const [files, replaced, asides] = [new Map(closure.files), new Map<string, Buffer>(), [] as BuildInput[]];
  let mainTop = top;

  const idle = patches.filter((patch) => isPlain && isIdle(whole, top, patch)).map(({ entry }) => entry);
  const active = patches.filter(({ entry }) => !idle.includes(entry));
  if (idle.length > 0) {
    const kept = listAt(top, "patches").filter((entry) => !idle.includes(entry));
    mainTop = kept.length > 0 ? { ...top, patches: kept } : omit(top, "patches");
    // Kustomize refuses a malformed patch even if it selects nothing.
    asides.push(buildOf({ buildMetadata: ["originAnnotations"], patches: idle }));
  }

  const keepsCrds = isPlain && !active.some(({ kinds }) => kinds.includes(CRD.kind));
  for (const file of keepsCrds ? holdersOf(whole, CRD.kind) : []) {
    const held = !mayBeGeneratorInput(closure, file) && holdBackSpecs(source.read(file));
    if (!held) continue;
    replaced.set(file, held.rest);
    asides.push(buildOfSpecs(held.specs));
  }

  const usesOpenApi = needsOpenApi(whole, active);
  if (active.length > 0 && !usesOpenApi) {
    const file = childOf(folder, EMPTY_OPENAPI.file);
    mainTop = { ...mainTop, openapi: { path: EMPTY_OPENAPI.file } };
    replaced.set(file, EMPTY_OPENAPI.content);
    files.set(file, "config");
  }

  const main = {
    source: lazyFileSet(files.keys(), (file) => replaced.get(file) ?? source.read(file)),
    closure: { ...closure, files, kustomizations: new Map(closure.kustomizations).set(topFile, mainTop) },
    folder,
  };
  return { main, asides, isolated: isPlain && !usesOpenApi && mayBeBase(whole, top) };
}
