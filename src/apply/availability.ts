import type { Platform, Version } from "../config/platform.ts";
import {
  apiOf,
  apisOfCrd,
  definesKindOf,
  fluxKinds,
  isBuiltInGroup,
  isFluxGroup,
  isServed,
  knownFluxMinors,
  lifetimeOf,
  mayBeCustom,
  newestKnownKube,
  servedBy,
} from "../kube/apis.ts";
import { groupOf, type KubeObject } from "../kube/object.ts";
import { nearestWord } from "./validate/suggest.ts";

export interface Unserved {
  /** A clause: "Kubernetes removed it in 1.25". */
  readonly reason: string;
  readonly certain: boolean;
  /** The `group/version/Kind` that is served in its place. */
  readonly instead?: string;
}

/** A beta API can be switched on for some releases after its kind became stable. */
const MINORS_OF_BETA_GRACE = 5;

const isStable = (apiVersion: string): boolean => /(^|\/)v\d+$/.test(apiVersion);
const kindOf = (api: string): string => api.slice(api.lastIndexOf("/") + 1);

/** The served API of the object's kind, or of a kind that is spelt nearly so; its own group's first. */
function nearestApi(object: KubeObject, served: readonly string[]): string | undefined {
  const kind = nearestWord(object.kind, served.map(kindOf));
  const candidates = served.filter((api) => kindOf(api) === kind);
  const inGroup = candidates.filter((api) => api.startsWith(`${groupOf(object)}/`));
  const pool = inGroup.length > 0 ? inGroup : candidates;
  return pool.findLast((api) => /\/v\d+\/\w+$/.test(api)) ?? pool.at(-1);
}

function unservedBuiltIn(object: KubeObject, kube: Version): Unserved | undefined {
  const lifetime = lifetimeOf(object);
  if (lifetime && isServed(lifetime, kube)) return undefined;
  const served = servedBy(kube);
  const instead = nearestApi(object, served.map(apiOf));
  if (lifetime?.last !== undefined && kube.minor > lifetime.last) {
    return { reason: `Kubernetes removed it in 1.${lifetime.last + 1}`, certain: true, instead };
  }
  if (lifetime) {
    const reason = `Kubernetes 1.${kube.minor} does not serve it yet: it comes with 1.${lifetime.first}`;
    return { reason, certain: kube.minor < (lifetime.maybeFrom ?? Number.POSITIVE_INFINITY), instead };
  }
  if (kube.minor > newestKnownKube()) {
    return { reason: `Kubernetes 1.${newestKnownKube()}, the newest bundled, lacks it`, certain: false, instead };
  }
  const isLongStable = served.some(
    ({ kind, apiVersion, first = 0 }) =>
      kind === object.kind && isStable(apiVersion) && kube.minor - first > MINORS_OF_BETA_GRACE,
  );
  if (isLongStable || !/(^|\/)v\d+(alpha|beta)\d+$/.test(object.apiVersion)) {
    return { reason: `Kubernetes 1.${kube.minor} has no such API`, certain: true, instead };
  }
  return { reason: `Kubernetes 1.${kube.minor} does not serve it by default`, certain: false, instead };
}

function unservedByFlux(object: KubeObject, flux: Version): Unserved | undefined {
  const kinds = fluxKinds(flux.minor);
  if (flux.minor < Math.min(...knownFluxMinors()) || apiOf(object) in kinds) return undefined;
  const certain = knownFluxMinors().includes(flux.minor) || /(alpha|beta)\d+$/.test(object.apiVersion);
  return { reason: `Flux 2.${flux.minor} does not serve it`, certain, instead: nearestApi(object, Object.keys(kinds)) };
}

/** Why the cluster does not serve the object's API. Undefined if it does, or if nothing tells. */
export function whyUnserved(object: KubeObject, crds: readonly KubeObject[], platform: Platform): Unserved | undefined {
  const defining = crds.filter((crd) => definesKindOf(crd, object));
  if (defining.length > 0) {
    const served = defining.flatMap(apisOfCrd);
    // A CRD of the old apiextensions API names its versions in another way.
    if (served.length === 0 || served.includes(apiOf(object))) return undefined;
    return { reason: "its CRD does not serve that version", certain: true, instead: nearestApi(object, served) };
  }
  if (isBuiltInGroup(groupOf(object))) return unservedBuiltIn(object, platform.kube);
  if (!mayBeCustom(groupOf(object))) {
    const instead = nearestApi(object, servedBy(platform.kube).map(apiOf));
    return { reason: "Kubernetes has no such group, nor can a CRD define one without a dot", certain: true, instead };
  }
  return isFluxGroup(groupOf(object)) ? unservedByFlux(object, platform.flux) : undefined;
}
