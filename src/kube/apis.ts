import type { Version } from "../config/platform.ts";
import { memoize, once } from "../util/memoize.ts";
import type { GroupKind } from "./id.ts";
import { groupOf, type KubeObject, listAt, textAt, valueAt } from "./object.ts";
import { lazyTable } from "./tables.ts";

/** The minor versions in which a default API server serves a `group/version/Kind`. */
interface Lifetime {
  readonly first?: number;
  readonly last?: number;
  /** The earliest minor that may serve it, if the minors before `first` are not known. */
  readonly maybeFrom?: number;
  readonly namespaced?: boolean;
}

interface Api {
  readonly apiVersion: string;
  readonly kind: string;
}

const kubeTable = lazyTable<{ newest: number; apis: Record<string, Lifetime> }>("kube-apis.json");

/** Each schema's index in `flux-schemas`, by Flux's minor version and `group/version/Kind`. */
const fluxTable = lazyTable<Record<number, Record<string, number>>>("flux-apis.json");

export const apiOf = ({ apiVersion, kind }: Api): string => `${apiVersion}/${kind}`;

function splitApi(api: string): Api {
  const cut = api.lastIndexOf("/");
  return { apiVersion: api.slice(0, cut), kind: api.slice(cut + 1) };
}

function asDiscoveryLists(apis: readonly string[]): string[] {
  return [...new Set(apis.flatMap((api) => [splitApi(api).apiVersion, api]))];
}

export const builtInApis = once((): readonly (Api & Lifetime)[] =>
  Object.entries(kubeTable().apis).map(([api, lifetime]) => ({ ...splitApi(api), ...lifetime })),
);

/** The newest minor of Kubernetes that the tables cover. */
export const newestKnownKube = (): number => kubeTable().newest;

export const lifetimeOf = (api: Api): Lifetime | undefined => kubeTable().apis[apiOf(api)];

export function isServed({ first = 0, last = Number.POSITIVE_INFINITY }: Lifetime, kube: Version): boolean {
  return first <= kube.minor && kube.minor <= last;
}

export const servedBy = (kube: Version): (Api & Lifetime)[] => builtInApis().filter((api) => isServed(api, kube));

const servedByMinor = new Map<number, readonly string[]>();

/** `group/version` and `group/version/Kind`, as discovery lists them. */
export function servedApis(kube: Version): readonly string[] {
  return memoize(servedByMinor, kube.minor, () => asDiscoveryLists(servedBy(kube).map(apiOf)));
}

export const knownFluxMinors = once((): readonly number[] => Object.keys(fluxTable()).map(Number));

/** The kinds of the nearest Flux version that is bundled, each with the index of its schema. */
export function fluxKinds(minor: number): Readonly<Record<string, number>> {
  const known = knownFluxMinors();
  return fluxTable()[Math.min(Math.max(minor, Math.min(...known)), Math.max(...known))] ?? {};
}

export function fluxApis(flux: Version): readonly string[] {
  return asDiscoveryLists(Object.keys(fluxKinds(flux.minor)));
}

export function apisOfCrd(crd: KubeObject): string[] {
  const group = textAt(crd, "spec", "group");
  const kind = textAt(crd, "spec", "names", "kind");
  if (!group || !kind) return [];
  const served = listAt(crd, "spec", "versions").filter((version) => valueAt(version, "served") === true);
  return asDiscoveryLists(served.map((version) => `${group}/${textAt(version, "name")}/${kind}`));
}

export function definesKindOf(crd: KubeObject, object: Api): boolean {
  return textAt(crd, "spec", "names", "kind") === object.kind && textAt(crd, "spec", "group") === groupOf(object);
}

/** The entry of the CRD's `spec.versions` that the object is written in. */
export function versionIn(crd: KubeObject, object: Api): unknown {
  return listAt(crd, "spec", "versions").find((version) => textAt(version, "name") === object.apiVersion.split("/")[1]);
}

const everyFluxApi = once(() => Object.values(fluxTable()).flatMap((kinds) => Object.keys(kinds).map(splitApi)));
const builtInGroups = once(() => new Set(builtInApis().map(groupOf)));
const fluxGroups = once(() => new Set(everyFluxApi().map(groupOf)));

export const isBuiltInGroup = (group: string): boolean => builtInGroups().has(group);
/** The API server refuses a CRD whose group has no dot. */
export const mayBeCustom = (group: string): boolean => group.includes(".") && !isBuiltInGroup(group);
export const isFluxGroup = (group: string): boolean => fluxGroups().has(group);

const bundledScopes = once(() => {
  const apis = [...builtInApis(), ...everyFluxApi().map((api) => ({ ...api, namespaced: true }))];
  return new Map(apis.map((api) => [`${groupOf(api)}/${api.kind}`, api.namespaced]));
});

/** Undefined for a kind that is neither Kubernetes' nor Flux's. */
export const isNamespacedKind = ({ group, kind }: GroupKind): boolean | undefined =>
  bundledScopes().get(`${group}/${kind}`);

/** Undefined if neither the tables nor `crds` define the kind. */
export function isNamespaced(object: KubeObject, crds: readonly KubeObject[]): boolean | undefined {
  const bundled = isNamespacedKind({ group: groupOf(object), kind: object.kind });
  if (bundled !== undefined) return bundled;
  const crd = crds.find((candidate) => definesKindOf(candidate, object));
  return crd && textAt(crd, "spec", "scope") !== "Cluster";
}

/** What a kind's resource may be called. Only its CRD tells which. */
export function pluralsOf(kind: string): string[] {
  const word = kind.toLowerCase();
  return [`${word}s`, `${word}es`, word.replace(/y$/, "ies"), word.replace(/fe?$/, "ves"), word];
}

/** The newest minor of Flux that serves an API which a later one dropped. Flux 2.7 dropped every first beta. */
export const retiredFluxApis = once((): ReadonlyMap<string, number> => {
  const [oldest = 0, ...later] = knownFluxMinors();
  const firstBetas = Object.keys(fluxKinds(oldest)).map((api) => api.replace(/(\/v\d)(beta\d)?\//, "$1beta1/"));
  const last = new Map(firstBetas.map((api) => [api, oldest - 1]));
  for (const minor of [oldest, ...later]) for (const api of Object.keys(fluxKinds(minor))) last.set(api, minor);
  return new Map([...last].filter(([, minor]) => minor !== later.at(-1)));
});

export const ADMISSION_GROUP = "admissionregistration.k8s.io";
