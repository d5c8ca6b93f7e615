import { isDeepStrictEqual } from "node:util";
import type { Cluster } from "../../cluster/cluster.ts";
import type { Unread } from "../../cluster/listing.ts";
import type { RenderResult } from "../../cluster/render.ts";
import { unreadOf } from "../../cluster/summary.ts";
import { kustomizationTarget, patchPathsOf, type Target } from "../../cluster/target.ts";
import type { Kustomization } from "../../flux/resource.ts";
import { describeId } from "../../kube/id.ts";
import { type KeyPath, listAt, valueAt } from "../../kube/object.ts";
import { findField, type Location } from "../../locate/field.ts";
import { inputsOf } from "../../locate/writers.ts";
import { holdsExpression } from "../../repo/content.ts";
import type { Tree } from "../../repo/repository.ts";
import type { YamlNode } from "../../repo/yaml-nodes.ts";
import type { Assumption } from "../../rules/rule.ts";
import { memoize } from "../../util/memoize.ts";
import { assumed, asUnread, type Test, type Trial } from "./trial.ts";

type Use = Extract<Assumption, { kind: "unshared-patch" }>["use"];

interface Sharing {
  /** It does its work in some target. */
  readonly useful: boolean;
  readonly sharers: number;
  /** A target that has it too, but could not be rendered. */
  readonly unread?: Unread;
}

const searches = new WeakMap<object, Map<Tree, Map<YamlNode, Map<Use, Promise<Sharing>>>>>();

/** A patch that is written once for many targets is reported only if it does nothing in all of them, affected or not. */
export const testSharedPatch: Test = async (diagnostic, trial) => {
  const [assumption] = assumed(diagnostic, "unshared-patch");
  const { target } = trial.target.head;
  const place = assumption && target.resource && findField(target.resource, assumption.path);
  if (!assumption || !place?.node) return diagnostic;
  const known = memoize(
    memoize(
      memoize(searches, trial.pass, () => new Map()),
      trial.change.head.graph.parts.tree,
      () => new Map(),
    ),
    place.node,
    () => new Map<Use, Promise<Sharing>>(),
  );
  const { useful, sharers, unread } = await memoize(known, assumption.use, () => search(trial, place, assumption));
  if (useful || (unread && assumption.use === "changed")) return [];
  if (unread) {
    const message = `${diagnostic.message} It may match elsewhere: ${describeId(unread.target)} has it too, and could not be rendered.`;
    return asUnread(diagnostic, unread.reason, message, diagnostic.fix);
  }
  // A new target that inherits a patch which was already dead has not caused that.
  return {
    ...diagnostic,
    preexisting: sharers > 1 && trial.target.history === "new" && !trial.files.includes(place.file),
  };
};

async function search(
  { change, target, peers }: Trial,
  place: Location,
  { path, use }: Extract<Assumption, { kind: "unshared-patch" }>,
): Promise<Sharing> {
  const asking = target.head.target;
  const rendered = new Map(change.targets.map(({ head }) => [head.target, head]));
  let [sharers, unread]: [number, Unread | undefined] = [0, undefined];
  for await (const { sharer, paths, cluster } of sharersOf(
    asking,
    path,
    place,
    [change.head, [...rendered.keys()]],
    peers(),
  )) {
    sharers++;
    const result = await (rendered.get(sharer)?.rerender({ probe: true }) ?? cluster.render(sharer, { probe: true }));
    if (makesUse(result, paths, use)) return { useful: true, sharers };
    if (!result.rendered) unread ??= { target: sharer.id, reason: unreadOf(result.failures) ?? "unknown" };
  }
  return { useful: false, sharers, unread };
}

/** Whether one of these patches has the use. A patch that fails has selected something. */
export function makesUse({ patches, failures }: RenderResult, paths: readonly KeyPath[], use: Use): boolean {
  const isOne = (path: KeyPath | undefined): boolean => paths.some((other) => isDeepStrictEqual(path, other));
  return (
    failures.some((each) => each.kind === "patch" && isOne(each.failure.path)) ||
    patches.some((outcome) => isOne(outcome.path) && outcome[use].length > 0)
  );
}

/** The targets that have the patch written at `place`. `first` are rendered anyway; the rest are built one by one. */
export async function* sharersOf(
  asking: Target,
  path: KeyPath,
  place: Location,
  first: [Cluster, readonly Target[]] | undefined,
  clusters: AsyncIterable<Cluster>,
): AsyncGenerator<{ sharer: Target; paths: KeyPath[]; cluster: Cluster }> {
  const entry = valueAt(asking.object, ...path);
  const varies = holdsExpression(JSON.stringify(place.node?.value));
  const seen = new Set<Target>();
  function* among(
    cluster: Cluster,
    targets: readonly Target[],
  ): Generator<{ sharer: Target; paths: KeyPath[]; cluster: Cluster }> {
    for (const sharer of targets) {
      const { resource, object } = sharer;
      if (!resource || sharer.kind !== asking.kind || seen.has(sharer)) continue;
      seen.add(sharer);
      const isSame = (own: KeyPath): boolean =>
        (varies || isDeepStrictEqual(valueAt(object, ...own), entry)) && findField(resource, own)?.node === place.node;
      const paths = patchPathsOf(sharer).filter(isSame);
      if (paths.length > 0) yield { sharer, paths, cluster };
    }
  }
  if (first) yield* among(...first);
  for await (const cluster of clusters) {
    for (const kustomization of cluster.graph.kustomizations) {
      if (asking.kind === "Kustomization") {
        if (kustomization.resource && reads(kustomization.resource.kustomization, place.file))
          yield* among(cluster, [kustomizationTarget(kustomization)]);
      } else if (kustomization.inputIndex.mayYield(asking.kind) && reads(kustomization, place.file))
        yield* among(cluster, await cluster.releases([kustomization]));
    }
  }
}

/** Whether the file is an input of the Kustomization, or of a parent that gives it patches. */
export function reads(kustomization: Kustomization, file: string): boolean {
  const { object, resource } = kustomization;
  if (inputsOf(kustomization).some((input) => input.file === file)) return true;
  return listAt(object, "spec", "patches").length > 0 && resource !== undefined && reads(resource.kustomization, file);
}
