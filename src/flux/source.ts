import { FLUX_SYSTEM, referenceIn } from "../kube/flux-kinds.ts";
import { describeId, idKey, idOf, type ResourceId } from "../kube/id.ts";
import { type KubeObject, textAt } from "../kube/object.ts";
import { holdsPlaceholder } from "../kube/placeholder.ts";
import type { Home } from "../repo/history.ts";
import type { Tree } from "../repo/repository.ts";
import { type Artifact, repositoryArtifact } from "../sources/artifact.ts";
import { generateArtifact, sourcesFor } from "../sources/artifact-generator.ts";
import { addressOfSource, remoteArtifact } from "../sources/remote-artifact.ts";
import { stopFor } from "../util/errors.ts";
import { memoize } from "../util/memoize.ts";
import { quote } from "../util/quote.ts";
import { type BuildFailure, SOURCE_REF } from "./build-failure.ts";
import type { BuildContext } from "./context.ts";
import { clonesThisRepository, isThisRepository } from "./locality.ts";
import type { Resource } from "./resource.ts";

/** Where the sources that need no fetch start. */
export interface Roots {
  /** This repository. */
  readonly tree: Tree;
  /** The repository that holds the clusters, where this one is only its tenant. */
  readonly fleet?: { readonly tree: Tree; readonly home: Home };
  /** The folder at which the paths of an OCI or Bucket source start. */
  readonly root: string;
  /** The same for a Git source: the top, unless the config names a folder that is published as its own repository. */
  readonly gitRoot: string;
  /** The sources that hold the clusters whatever their URL says, as the root's own does. */
  readonly ownSources: ReadonlySet<string>;
}

/** The artifact of a source that is this repository or its fleet. One that is defined nowhere is taken to hold the clusters. */
export function ownArtifact(
  { tree, fleet, root, gitRoot, ownSources }: Roots,
  home: Home,
  id: ResourceId,
  source: KubeObject | undefined,
): Artifact | undefined {
  if (!source || ownSources.has(idKey(id)) || isThisRepository(source, fleet?.home ?? home))
    return repositoryArtifact(fleet?.tree ?? tree, id.kind === "GitRepository" ? gitRoot : root, source);
  return fleet && clonesThisRepository(source, home) ? repositoryArtifact(tree, "", source) : undefined;
}

/** Where a Kustomization's files come from. `origins` are the sources behind them that are other repositories. */
export type Source = { origins: readonly Resource[] } & (
  | { artifact: Artifact; guessed?: boolean }
  | { artifact?: undefined; failure: BuildFailure; deferred?: boolean }
);

export interface SourceQuery {
  readonly context: BuildContext;
  readonly roots: Roots;
  /** Whether another repository is to be fetched. If not, its source is `deferred`. */
  readonly fetches: boolean;
  /** Undefined until the walk has looked the id up. */
  lookUp(id: ResourceId): readonly Resource[] | undefined;
}

const notFollowed = (source: ResourceId, reason?: string): BuildFailure => ({
  kind: "foreign-source",
  at: SOURCE_REF,
  source,
  reason,
});

/** Undefined until the walk has looked up all that it takes. */
export async function resolveSource(
  query: SourceQuery,
  id: ResourceId,
  seen: readonly string[] = [],
): Promise<Source | undefined> {
  const { roots, context } = query;
  const answer = query.lookUp(id);
  if (!answer) return undefined;
  const [resource] = answer;
  const unread = { origins: answer, failure: notFollowed(id) };
  if (id.kind === "HelmChart" || seen.includes(idKey(id))) return unread;
  if (id.kind === "ExternalArtifact")
    return resource?.kind === "ArtifactGenerator" ? generatedSource(query, resource, id, seen) : unread;

  const artifact = ownArtifact(roots, context.home, id, resource?.object);
  const guessed = !resource && id.name !== FLUX_SYSTEM && !roots.ownSources.has(idKey(id));
  if (artifact) return { artifact, guessed, origins: [] };
  if (!resource || !["GitRepository", "OCIRepository"].includes(id.kind)) return unread;
  // A placeholder is never sent to a server.
  const address = addressOfSource(resource.object);
  if (holdsPlaceholder(address) || JSON.stringify(address).includes("${"))
    return { ...unread, failure: notFollowed(id, "Its address holds a value that this repository does not show.") };
  return query.fetches ? fetchedSource(context, resource) : { ...unread, deferred: true };
}

/** A repository that gives no clear answer never makes a run incomplete, since many tenants are private. */
async function fetchedSource({ sources }: BuildContext, resource: Resource): Promise<Source> {
  const { id, object, sensitive } = resource;
  const origins = [resource];
  const answer = await remoteArtifact(sources, object).catch((error) => stopFor(error));
  if (answer.kind === "found") return { origins, artifact: answer.value };
  const reason = sensitive ? "The answer is not shown, since it may quote a Secret's value." : answer.reason;
  if (answer.kind === "invalid" || (answer.kind === "missing" && !answer.mayBeHidden))
    return { origins, failure: { kind: "revision-missing", at: SOURCE_REF, source: id, reason } };
  return { origins, failure: notFollowed(id, reason) };
}

const generated = new WeakMap<Resource, Map<string, { inputs: Artifact[]; result: Source }>>();

async function generatedSource(
  query: SourceQuery,
  generator: Resource,
  id: ResourceId,
  seen: readonly string[],
): Promise<Source | undefined> {
  const { object } = generator;
  const entries = sourcesFor(object, id.name);
  const found = await Promise.all(
    entries.map((entry) => resolveSource(query, referenceIn(object, entry), [...seen, idKey(id)])),
  );
  const origins = found.flatMap((input) => input?.origins ?? []);
  const inputs = new Map<string, Artifact>();
  for (const [index, input] of found.entries()) {
    if (!input?.artifact) return input && { ...input, origins: [...origins, generator] };
    inputs.set(textAt(entries[index], "alias") ?? "", input.artifact);
  }
  const known = memoize(generated, generator, () => new Map());
  const earlier = known.get(id.name);
  if (earlier?.inputs.every((artifact: Artifact, index: number) => artifact === [...inputs.values()][index]))
    return { ...earlier.result, origins };
  const made = generateArtifact(object, id.name, inputs);
  const reason =
    made.kind === "failed" ? `${describeId(idOf(object))} cannot make ${id.name}: ${quote(made.reason)}` : "";
  // Submodules and included repositories are not fetched for a generator.
  const mayLackFiles = [...inputs.values()].some(({ opaque }) => opaque.length > 0);
  const result: Source =
    made.kind === "generated"
      ? { origins, artifact: made.artifact }
      : { origins, failure: mayLackFiles ? notFollowed(id) : { kind: "artifact", at: SOURCE_REF, reason } };
  known.set(id.name, { inputs: [...inputs.values()], result });
  return result;
}
