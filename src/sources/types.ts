import type { FileSet } from "../files/file-set.ts";
import type { ImageReference } from "../kube/image.ts";
import type { Runtime } from "../runtime/types.ts";

/** The source answered that it has no such thing, or Flux would refuse what it has. */
export interface Missing {
  kind: "missing";
  /** A sentence, with the nearest versions where known. */
  reason: string;
  /** Set where correcting a name or a version would not help. */
  fix?: string;
  /** The only evidence is a 404, which a server may also give to hide something private. */
  mayBeHidden?: true;
}

export type Fetched<Value> =
  | { kind: "found"; value: Value }
  | Missing
  /** No answer after retries, or no permission. `reason` names the host and the status or error. */
  | { kind: "unreachable"; reason: string };

export type ChartRequest = { url: string; chart: string; version?: string; insecure?: boolean };

export interface ChartArchive {
  archive: Buffer;
  /** The sha256 of `archive`, in hex. */
  digest: string;
  version: string;
  /** The size of the `index.yaml` that lists it. A registry has none. */
  indexBytes?: number;
}

export interface OciRequest {
  /** `oci://host/repository` */
  url: string;
  ref?: { digest?: string; semver?: string; semverFilter?: string; tag?: string };
  /** The first layer of this type is taken, and as in Flux there must be one. With no type, the first layer. */
  mediaType?: string;
  /** Whether `_` in a tag reads as `+` in a range. */
  helmTags?: boolean;
  insecure?: boolean;
}

export interface OciLayer {
  content: Buffer;
  /** The sha256 of `content`, in hex. */
  digest: string;
  /** `sha256:…` of the manifest, which is the revision that Flux reports. */
  manifestDigest: string;
  tag?: string;
}

export interface GitRequest {
  url: string;
  /** Flux's precedence: commit, name, semver, tag, branch. An empty one means `master`. */
  ref?: { commit?: string; name?: string; semver?: string; tag?: string; branch?: string };
  /** A branch, tag or commit, as in a kustomize URL's `ref`. With neither, the remote's default branch. */
  revision?: string;
  submodules?: boolean;
}

export interface GitCheckout {
  files: FileSet;
  commit: string;
  /** The commits of the submodules that were not asked for, by path. */
  submodules: Map<string, string>;
}

/** Fetches through mirrors, logins and the cache, once a run for equal requests. It throws only past a limit. */
export interface Sources {
  /** A chart of an `http(s)://` or `oci://` HelmRepository; `version` may be a range. */
  helmChart(request: ChartRequest): Promise<Fetched<ChartArchive>>;
  ociLayer(request: OciRequest): Promise<Fetched<OciLayer>>;
  gitCheckout(request: GitRequest): Promise<Fetched<GitCheckout>>;
  file(url: string): Promise<Fetched<Buffer>>;
  /** Whether a registry has a container image. */
  image(reference: ImageReference): Promise<Fetched<true>>;
}

/** What every step that runs a tool or fetches something is given. */
export interface Context {
  readonly runtime: Runtime;
  readonly sources: Sources;
}
