import { FLUX_SYSTEM, referenceIn } from "../kube/flux-kinds.ts";
import { describeId, idKey, idOf, type ResourceId } from "../kube/id.ts";
import { type KubeObject, textAt } from "../kube/object.ts";
import type { Home } from "../repo/history.ts";
import type { Tree } from "../repo/repository.ts";
import { type Artifact, repositoryArtifact } from "../sources/artifact.ts";
import { generateArtifact, sourcesFor } from "../sources/artifact-generator.ts";
import { memoize } from "../util/memoize.ts";
import { quote } from "../util/quote.ts";
import { isThisRepository } from "./locality.ts";
import type { Resource } from "./resource.ts";

type LocalSource =
  | { kind: "local"; artifact: Artifact; guessed: boolean }
  | { kind: "foreign" }
  | { kind: "broken"; reason: string }
  /** The walk has not looked the source up yet. */
  | { kind: "pending" };

/** Where the sources that are this repository start. */
export interface Roots {
  readonly tree: Tree;
  /** The folder at which the paths of an OCI or Bucket source start. */
  readonly root: string;
  /** The same for a Git source: the top, unless the config names a folder that is published as its own repository. */
  readonly gitRoot: string;
  /** The sources that are this repository whatever their URL says, as the root's own is. */
  readonly ownSources: ReadonlySet<string>;
}

/** The artifact of a source that is this repository. One that is defined nowhere is taken to be. */
export function ownArtifact(
  roots: Roots,
  home: Home,
  id: ResourceId,
  source: KubeObject | undefined,
): Artifact | undefined {
  if (source && !roots.ownSources.has(idKey(id)) && !isThisRepository(source, home)) return undefined;
  return repositoryArtifact(roots.tree, id.kind === "GitRepository" ? roots.gitRoot : roots.root, source);
}

const generated = new WeakMap<Resource, Map<string, { inputs: Artifact[]; result: LocalSource }>>();

/** Where a Kustomization's files come from, if that is this repository. */
export function localSource(
  roots: Roots,
  home: Home,
  id: ResourceId,
  lookUp: (id: ResourceId) => { resource: Resource | undefined } | undefined,
  seen: readonly string[] = [],
): LocalSource {
  const answer = lookUp(id);
  if (!answer) return { kind: "pending" };
  const { resource } = answer;
  if (id.kind !== "ExternalArtifact") {
    const artifact = ownArtifact(roots, home, id, resource?.object);
    const guessed = !resource && id.name !== FLUX_SYSTEM && !roots.ownSources.has(idKey(id));
    return artifact && id.kind !== "HelmChart" ? { kind: "local", artifact, guessed } : { kind: "foreign" };
  }
  if (resource?.kind !== "ArtifactGenerator" || seen.includes(idKey(id))) return { kind: "foreign" };

  const inputs = new Map<string, Artifact>();
  for (const source of sourcesFor(resource.object, id.name)) {
    const input = localSource(roots, home, referenceIn(resource.object, source), lookUp, [...seen, idKey(id)]);
    if (input.kind !== "local") return input;
    inputs.set(textAt(source, "alias") ?? "", input.artifact);
  }
  const known = memoize(generated, resource, () => new Map());
  const earlier = known.get(id.name);
  if (earlier?.inputs.every((artifact: Artifact, index: number) => artifact === [...inputs.values()][index]))
    return earlier.result;
  const made = generateArtifact(resource.object, id.name, inputs);
  const result: LocalSource =
    made.kind === "generated"
      ? { kind: "local", artifact: made.artifact, guessed: false }
      : {
          kind: "broken",
          reason: `${describeId(idOf(resource.object))} cannot make ${id.name}: ${quote(made.reason)}`,
        };
  known.set(id.name, { inputs: [...inputs.values()], result });
  return result;
}
