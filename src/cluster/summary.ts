import { isDeepStrictEqual } from "node:util";
import type { Platform } from "../config/platform.ts";
import type { Resource } from "../flux/resource.ts";
import { crdPolicyOf } from "../helm/chart/crds.ts";
import { fingerprintOf } from "../helm/chart/local.ts";
import type { Supply } from "../helm/release-inputs.ts";
import { type GroupKind, idKey, type ResourceId } from "../kube/id.ts";
import { fieldsAt, isTestHook, type KubeObject, redactedOf } from "../kube/object.ts";
import { CRD } from "../kube/reference-table.ts";
import { covers, provisionsOf, referencesIn } from "../kube/references.ts";
import type { Cache } from "../runtime/types.ts";
import { digestOf } from "../util/digest.ts";
import { memoizeByOwner } from "../util/memoize.ts";
import { crdsAmong, customApisAskedBy, groupOfApi, kindDefinedBy } from "./apis.ts";
import { needsOf, type Provider, providedBy } from "./needs.ts";
import { type Failure, isUnreachable, isUnread, type RenderResult } from "./render.ts";
import type { Target } from "./target.ts";

/** What a release or an instance yields, without any object's content. So it can be cached even where the render cannot. */
export interface Summary {
  readonly ids: readonly ResourceId[];
  /** What exists because of its objects. A name that is only guessed from some field is kept as a digest. */
  readonly provides: readonly ResourceId[];
  /** What its objects refer to. */
  readonly needs: readonly ResourceId[];
  /** The kinds that its CRDs define. */
  readonly defines: readonly GroupKind[];
  /** The API groups whose presence its chart tests. */
  readonly asks: readonly string[];
  /** Set if it could not be read, so that it may yield more. */
  readonly unread?: "unreachable" | "unknown";
}

/** What an action takes from the chart's `crds/`. */
export const crdsApplied = ({ owner, crds }: RenderResult, action: "install" | "upgrade"): readonly Resource[] =>
  crdPolicyOf(owner, action) === "Skip" ? [] : crds;

/** What the install or an upgrade takes from the chart's `crds/`. */
export const crdsEverApplied = (result: RenderResult): Resource[] => [
  ...new Set([...crdsApplied(result, "install"), ...crdsApplied(result, "upgrade")]),
];

/** Everything of a render that reaches the cluster sooner or later. */
export function installedBy(result: RenderResult): Resource[] {
  return [...crdsEverApplied(result), ...result.resources.filter(({ object }) => !isTestHook(object))];
}

export function unreadOf(failures: readonly Failure[]): Summary["unread"] {
  return failures.some(isUnreachable) ? "unreachable" : failures.some(isUnread) ? "unknown" : undefined;
}

/** Whether the source gives the same content on every run, so that its address can stand for that content. */
function isPinned(supply: Supply): boolean {
  const isExact = (version: unknown): boolean => /^v?\d+\.\d+\.\d+([-+_][\w.+-]+)?$/.test(String(version));
  if (supply.kind === "chart") {
    const { from, spec } = supply;
    return from.kind === "remote" && from.source.kind === "HelmRepository" ? isExact(spec.version) : isPinned(from);
  }
  if (supply.kind !== "remote") return supply.kind === "own";
  const { digest, commit, semver, name, tag } = fieldsAt(supply.source, "spec", "ref");
  return Boolean(digest || commit) || (!name && isExact(semver ?? tag));
}

const distinct = (ids: readonly ResourceId[]): ResourceId[] => [...new Map(ids.map((id) => [idKey(id), id])).values()];

const digested = (id: ResourceId): ResourceId => ({ ...id, name: digestOf([id.name]).slice(0, 8) });

const publicId = ({ id, guess }: Provider): ResourceId =>
  guess && guess !== "name" && id.kind === "*" ? digested(id) : id;

export function mayProvide({ provides }: Summary, id: ResourceId): boolean {
  const hidden = digested(id);
  return provides.some((given) => covers(given, id) || covers(given, hidden));
}

const namesIn = (object: KubeObject): ResourceId[] =>
  [...provisionsOf(object, "any"), ...referencesIn(object, "any")].map(({ id }) => id);

/** Many clusters may share a release. */
const storeOnce = memoizeByOwner<void>();

/** A pinned release is summarised once for good, and is then neither fetched nor rendered for it. */
export async function summarise(
  cache: Cache,
  target: Target,
  platform: Platform,
  render: () => Promise<RenderResult>,
): Promise<Summary> {
  const key =
    target.kind === "HelmRelease" && isPinned(target.inputs.supply)
      ? digestOf([
          "summary with references",
          target.resource.text,
          fingerprintOf(target.inputs),
          JSON.stringify(platform),
        ])
      : undefined;
  const cached = key && cache.get(key);
  if (cached) return JSON.parse(cached.toString());
  const result = await render();
  const resources = installedBy(result);
  const summary: Summary = {
    ids: resources.map(({ id }) => id),
    provides: distinct(
      resources.flatMap((resource) => (resource.kind === CRD.kind ? resource.id : providedBy(resource).map(publicId))),
    ),
    needs: distinct(needsOf(target, result.rendered ? resources : undefined).map(({ id }) => id)),
    defines: crdsAmong(resources).map(({ object }) => kindDefinedBy(object)),
    asks: result.chart ? customApisAskedBy(result.chart).map(groupOfApi) : [],
    unread: unreadOf(result.failures),
  };
  const namesAreSafe = [target.resource ?? [], resources]
    .flat()
    .every(
      (resource) => !resource.sensitive || isDeepStrictEqual(namesIn(redactedOf(resource)), namesIn(resource.object)),
    );
  if (key && result.rendered && namesAreSafe) storeOnce(cache, key, () => cache.put(key, JSON.stringify(summary)));
  return summary;
}
