import { pathsUnder } from "../files/file-set.ts";
import type { Kustomization } from "../flux/resource.ts";
import { submodulesOf } from "../helm/release-inputs.ts";
import { submoduleMoved } from "../rules/unverified.ts";
import type { Confirmed } from "./cascade.ts";
import type { DiscoveredCluster } from "./discover.ts";
import type { RepositoryChange } from "./ends.ts";
import type { LocatedDiagnostic } from "./policy.ts";

/** Names each submodule that the change moves, unless a Kustomization or a release that reads it was checked. */
export function movedSubmodules(
  { base, head, files }: RepositoryChange,
  clusters: readonly DiscoveredCluster[],
  confirmed: readonly Confirmed[],
): LocatedDiagnostic[] {
  const moved = files.filter((file) => head.submodules.has(file) || base?.submodules.has(file));
  if (moved.length === 0) return [];
  const mayInclude = ({ inputIndex, artifact, resource }: Kustomization): boolean =>
    inputIndex.mentions("recurseSubmodules") || (resource !== undefined && artifact.opaque.length > 0);
  const isRead = clusters.some(({ graphs }) => graphs.head.kustomizations.some(mayInclude));
  const built = clusters
    .flatMap(({ graphs }) => [...graphs.head.kustomizations, ...(graphs.base?.kustomizations ?? [])])
    .filter(({ unfetched }) => unfetched === "");
  const rendered = confirmed
    .flatMap(({ change }) => [...change.targets, ...change.removedTargets])
    .flatMap((each) => [each.head ?? [], each.base ?? []].flat())
    .flatMap(({ target }) => (target.kind === "HelmRelease" ? submodulesOf(target.inputs.supply) : []));
  return moved
    .filter((folder) => !built.some(({ artifact }) => pathsUnder(artifact.files, folder).length > 0))
    .filter((folder) => !rendered.some((submodule) => submodule.folder === folder))
    .map((file) => ({ diagnostic: submoduleMoved(file, isRead), cluster: ".", file }));
}
