import { customApisAskedBy } from "../check/apis.ts";
import type { CommandContext } from "../check/context.ts";
import { type Evaluation, renderRelease } from "../check/render-release.ts";
import { createRun } from "../check/run.ts";
import type { Platform } from "../config/platform.ts";
import type { Diagnostic, Place } from "../findings/problem.ts";
import { discover } from "../flux/discover.ts";
import { Placeholders } from "../flux/placeholders.ts";
import type { Entry } from "../flux/resource.ts";
import { releaseInputs } from "../helm/release-inputs.ts";
import type { ResourceId } from "../kube/id.ts";
import { formatId, idOf } from "../kube/id.ts";
import { type Fields, fieldsAt, type KubeObject, type RenderedObject } from "../kube/object.ts";
import { locateField } from "../locate/field.ts";
import { homeOf } from "../repo/history.ts";
import { LimitError, UnreachableError, UsageError } from "../util/errors.ts";
import { memoize } from "../util/memoize.ts";

export interface LiveRequest {
  release: KubeObject;
  find(kind: string, namespace: string, name: string): Promise<KubeObject | "absent" | "forbidden">;
  platform: Platform;
  /** Those of Helm's stored release, in place of the spec's. */
  values?: Fields;
  chartVersion?: string;
  /** Draws anew whatever the chart draws at random. */
  again?: boolean;
}

export type LiveRender =
  /** One output of Helm, without the release's post-renderers and with them. */
  | { kind: "rendered"; before: RenderedObject[]; after: RenderedObject[] }
  | { kind: "failed"; problem: Diagnostic }
  | { kind: "not-checked"; reason: string };

/** Renders a release of a live cluster as `check` renders one of a repository. */
export async function renderLive(session: CommandContext, request: LiveRequest): Promise<LiveRender> {
  const { platform, values, chartVersion } = request;
  const find = async ({ kind, namespace, name }: ResourceId): Promise<KubeObject | undefined> => {
    const found = await request.find(kind, namespace, name);
    return typeof found === "string" ? undefined : found;
  };
  const inputs = await releaseInputs({ find, own: () => undefined, placeholders: new Placeholders() }, request.release);
  const unread = values ? undefined : inputs.values.find((input) => input.undefined);
  if (unread)
    return { kind: "not-checked", reason: `its values in ${unread.ref.kind} ${unread.ref.name} could not be read.` };
  const { supply } = inputs;
  const pinned =
    supply.kind === "chart" && chartVersion ? { ...supply, spec: { ...supply.spec, version: chartVersion } } : supply;

  const render = (release: KubeObject, served: boolean): Promise<Evaluation> =>
    renderRelease(session, {
      release,
      inputs: { ...inputs, supply: pinned },
      platform,
      values,
      role: request.again ? "again" : "head",
      upgrade: true,
      probe: false,
      holdsSecret: true,
      apis: async (chart) => (served ? customApisAskedBy(chart) : []),
      unknownIn: () => [],
    });
  const { release } = request;
  let served = false;
  let after = await render(release, served);
  // Which CRDs the cluster serves is not read, so a failure counts only if it holds either way.
  if (!after.snapshot && after.chart && customApisAskedBy(after.chart).length > 0) {
    served = true;
    after = await render(release, served);
  }
  const [problem] = after.problems;
  if (problem?.rule === "patch-failed") return { kind: "failed", problem };
  const { postRenderers: _, commonMetadata: __, ...spec } = fieldsAt(release, "spec");
  const before = after.snapshot && (await render({ ...release, spec }, served));
  if (!before?.snapshot || !after.snapshot)
    return { kind: "not-checked", reason: (problem ?? before?.problems[0])?.message ?? "" };
  return { kind: "rendered", before: [...before.snapshot.manifests], after: [...after.snapshot.manifests] };
}

const checkouts = new WeakMap<CommandContext, Promise<Map<string, Entry>>>();

async function releasesInCheckout(session: CommandContext): Promise<Map<string, Entry>> {
  try {
    const repository = await session.repository();
    if (!repository.git) return new Map();
    const { reader } = createRun(session, await session.config(), await homeOf(repository.git, undefined));
    const { clusters } = await discover(reader, await session.workingTree());
    const releases = await Promise.all(clusters.map((cluster) => cluster.all("HelmRelease")));
    return new Map(
      releases
        .flat()
        .reverse()
        .map((entry) => [formatId(idOf(entry.object)), entry]),
    );
  } catch (error) {
    // A line is a convenience, and the cluster's state is worth reporting without one.
    if (error instanceof UsageError || error instanceof LimitError || error instanceof UnreachableError)
      return new Map();
    throw error;
  }
}

/** Where the checkout, if there is one, defines a live release. */
export async function locateLive(
  session: CommandContext,
  target: ResourceId,
  at?: Place,
): Promise<{ file: string; line?: number } | undefined> {
  const entry = (await memoize(checkouts, session, () => releasesInCheckout(session))).get(formatId(target));
  const place = entry && (at?.kind === "field" ? locateField(entry, at.path, at.inner) : locateField(entry, []));
  return place && { file: place.file, line: place.line };
}
