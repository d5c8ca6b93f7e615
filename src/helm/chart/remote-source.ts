import { atLeast, type Platform } from "../../config/platform.ts";
import { ArchiveError, unpackTarGz } from "../../files/archive.ts";
import { type FileSet, memoryFileSet } from "../../files/file-set.ts";
import { describeId, idOf } from "../../kube/id.ts";
import { fieldsAt, type KubeObject, listAt, textAt, valueAt } from "../../kube/object.ts";
import { cleanPath } from "../../repo/paths.ts";
import { atInput, type Place } from "../../repo/place.ts";
import { type Artifact, foreignArtifact } from "../../sources/artifact.ts";
import { withoutIgnored } from "../../sources/ignore.ts";
import type { Context, OciLayer } from "../../sources/types.ts";
import { memoize } from "../../util/memoize.ts";
import { requireKnown, take, unlessHidden } from "./failure.ts";

export interface ChartContext extends Context {
  readonly platform: Platform;
  /** Stands for the commit, which Flux writes into a chart's version under `reconcileStrategy: Revision`. */
  readonly revision: string;
  /** What the placeholders in a value stand for. */
  hiddenIn(value: unknown): readonly string[];
}

const HELM_LAYER = "application/vnd.cncf.helm.chart.content.v1.tar+gzip";

/** The field that selects a source's revision, else its address. */
export function refPlace(source: KubeObject): Place {
  const field = ["digest", "commit", "name", "semver", "tag", "branch"].find((key) =>
    valueAt(source, "spec", "ref", key),
  );
  return field ? atInput(source, "spec", "ref", field) : atInput(source, "spec", "url");
}

function addressOf(context: ChartContext, source: KubeObject): { url: string; ref: Record<string, string> } {
  const ref = Object.entries(fieldsAt(source, "spec", "ref")).filter(([, value]) => value !== null && value !== "");
  const address = {
    url: textAt(source, "spec", "url") ?? "",
    ref: Object.fromEntries(ref.map(([key, value]) => [key, String(value)])),
  };
  requireKnown(context, address, refPlace(source));
  return address;
}

export async function pull(context: ChartContext, source: KubeObject): Promise<OciLayer> {
  const mediaType = textAt(source, "spec", "layerSelector", "mediaType");
  const helmTags = mediaType === HELM_LAYER && atLeast(context.platform.flux, 9);
  const request = {
    ...addressOf(context, source),
    mediaType,
    helmTags,
    insecure: valueAt(source, "spec", "insecure") === true,
  };
  return take(unlessHidden(await context.sources.ociLayer(request), source), refPlace(source));
}

async function checkOut(context: ChartContext, source: KubeObject): Promise<FileSet> {
  const request = { ...addressOf(context, source), submodules: valueAt(source, "spec", "recurseSubmodules") === true };
  return take(unlessHidden(await context.sources.gitCheckout(request), source), refPlace(source)).files;
}

function unpack({ content }: OciLayer, source: KubeObject): FileSet {
  try {
    return memoryFileSet(unpackTarGz(content, describeId(idOf(source))));
  } catch (error) {
    if (!(error instanceof ArchiveError)) throw error;
    return take({ kind: "invalid", reason: `The layer is no archive: ${error.message}.` }, refPlace(source));
  }
}

const filtered = new WeakMap<FileSet, Map<string, Artifact>>();

/** What source-controller makes of an OCIRepository or of another GitRepository. */
export async function remoteArtifact(context: ChartContext, source: KubeObject): Promise<Artifact> {
  const files =
    source.kind === "OCIRepository" ? unpack(await pull(context, source), source) : await checkOut(context, source);
  const ignore = textAt(source, "spec", "ignore") ?? "";
  const opaque = listAt(source, "spec", "include").map((item) =>
    cleanPath(textAt(item, "toPath") ?? textAt(item, "repository", "name") ?? ""),
  );
  return memoize(
    memoize(filtered, files, () => new Map()),
    JSON.stringify([ignore, opaque]),
    () => ({ ...foreignArtifact(withoutIgnored(files, ignore)), opaque }),
  );
}
