import { parseFluxVersion } from "../config/platform.ts";
import { ArchiveError, unpackTarGz } from "../files/archive.ts";
import { decodeText } from "../files/file-set.ts";
import { splitImage } from "../kube/image.ts";
import { type KeyPath, listAt, textAt } from "../kube/object.ts";
import { type Image, readBounded } from "../kustomize/patches/entry.ts";
import type { OciRequest, Sources } from "../sources/types.ts";
import { highestMatch, isValidRange } from "../sources/version.ts";
import { catching } from "../util/errors.ts";
import { memoized } from "../util/memoize.ts";
import { quote } from "../util/quote.ts";
import type { InstanceSpec } from "./instance-spec.ts";

/** With no artifact named, the operator uses the copy in its own image. This one is the nearest to that. */
const DEFAULT_ARTIFACT = "oci://ghcr.io/controlplaneio-fluxcd/flux-operator-manifests:latest";

export interface InstanceFailure {
  kind: "missing" | "unreachable" | "invalid";
  reason: string;
  path: KeyPath;
}

/** The files of one Flux version. */
export interface Distribution {
  readonly kind: "found";
  /** Of the whole artifact. */
  readonly digest: string;
  /** `v2.8.8` */
  readonly version: string;
  readonly minor: number;
  /** The text of `NAME.yaml`, for `rbac`, `policies` and each of the instance's components. */
  read(name: string): string;
  images(): Image[];
}

const unpack = memoized(unpackTarGz);

function requestFor(artifact: string): OciRequest {
  const { name: url, tag = "latest", digest } = splitImage(artifact);
  return { url, ref: digest ? { digest } : { tag } };
}

export async function fetchDistribution(sources: Sources, spec: InstanceSpec): Promise<Distribution | InstanceFailure> {
  const named = textAt(spec.distribution, "artifact");
  const artifact = named ?? DEFAULT_ARTIFACT;
  const atArtifact = named ? ["spec", "distribution", "artifact"] : ["spec", "distribution"];
  const atVersion = ["spec", "distribution", "version"];
  const range = textAt(spec.distribution, "version") ?? "";
  if (!isValidRange(range)) return { kind: "invalid", reason: `${quote(range)} is no version range.`, path: atVersion };
  if (!artifact.startsWith("oci://")) {
    return { kind: "invalid", reason: `The artifact ${quote(artifact)} must start with oci://.`, path: atArtifact };
  }

  const layer = await sources.ociLayer(requestFor(artifact));
  // The operator does not need the default artifact, so its absence says nothing about the instance.
  if (layer.kind !== "found")
    return { kind: named ? layer.kind : "unreachable", reason: layer.reason, path: atArtifact };
  const { content, digest } = layer.value;
  const files = catching(ArchiveError, () => unpack(content, artifact));
  if (files instanceof ArchiveError) {
    const reason = `${quote(artifact)} is no Flux distribution: ${files.message}`;
    return { kind: "invalid", reason, path: atArtifact };
  }

  const versions = [...new Set([...files.keys()].flatMap((path) => /^flux\/(v2\.\d+\.\d+)\//.exec(path)?.[1] ?? []))];
  const version = highestMatch(range, versions);
  if (!version) {
    const newest = versions.sort((a, b) => a.localeCompare(b, "en", { numeric: true })).slice(-5);
    const held = newest.length > 0 ? `Its newest are ${newest.join(", ")}.` : "It holds none.";
    const reason = `No Flux version in ${quote(artifact)} matches ${quote(range)}. ${held}`;
    return { kind: "missing", reason, path: atVersion };
  }
  const fileOf = (name: string): Buffer | undefined => files.get(`flux/${version}/${name}.yaml`);
  const lacking = [...spec.components, "rbac"].find((name) => !fileOf(name));
  if (lacking) {
    const index = spec.components.indexOf(lacking);
    const path = index < 0 ? atArtifact : ["spec", "components", index];
    return { kind: "invalid", reason: `Flux ${version} in ${quote(artifact)} has no ${lacking}.`, path };
  }
  return {
    kind: "found",
    digest,
    version,
    minor: parseFluxVersion(version)?.minor ?? 0,
    read: (name) => decodeText(fileOf(name) ?? Buffer.alloc(0)),
    images: () => pinnedImages(files, version, spec),
  };
}

/** Without a `variant`, the registry picks the list that names it; with no such list, the tags stay as they are. */
function pinnedImages(files: ReadonlyMap<string, Buffer>, version: string, spec: InstanceSpec): Image[] {
  const registry = (textAt(spec.distribution, "registry") ?? "").replace(/\/$/, "");
  const variant = textAt(spec.distribution, "variant");
  const folder = `flux-images/${version}/`;
  const pins = [...files]
    .filter(([path]) => (variant ? path === `${folder}${variant}.yaml` : path.startsWith(folder)))
    .flatMap(([path, content]) => listAt(readBounded(decodeText(content), "helm", path)?.[0], "images"));
  return spec.components.map((component) => {
    const newName = `${registry}/${component}`;
    const pin = pins.find((image) =>
      variant ? textAt(image, "name")?.endsWith(`/${component}`) : textAt(image, "name") === newName,
    );
    return { name: `fluxcd/${component}`, newName, newTag: textAt(pin, "newTag"), digest: textAt(pin, "digest") };
  });
}
