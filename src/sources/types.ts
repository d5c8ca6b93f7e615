import type { FileSet } from "../files/file-set.ts";

export type Fetched<Value> =
  | { kind: "found"; value: Value }
  /** The source answered that it has no such thing. `reason` is a sentence, with the nearest versions where known. */
  | { kind: "missing"; reason: string }
  /** No answer after retries, or no permission. `reason` names the host and the status or fault. */
  | { kind: "unreachable"; reason: string };

export interface ChartArchive {
  archive: Buffer;
  /** The sha256 of `archive`, in hex. */
  digest: string;
  version: string;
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
  /** Flux's precedence: commit, name, semver, tag, branch. With none, the remote's default branch. */
  ref?: { commit?: string; name?: string; semver?: string; tag?: string; branch?: string };
  /** A branch, tag or commit, as in a kustomize URL's `ref`. */
  revision?: string;
  submodules?: boolean;
}

export interface GitCheckout {
  files: FileSet;
  commit: string;
}

/** Everything remote, through mirrors, credentials and the cache. One request is made once a run. Only a passed limit throws. */
export interface Sources {
  /** A chart of an `http(s)://` or `oci://` HelmRepository; `version` may be a range. */
  helmChart(request: {
    url: string;
    chart: string;
    version?: string;
    insecure?: boolean;
  }): Promise<Fetched<ChartArchive>>;
  ociLayer(request: OciRequest): Promise<Fetched<OciLayer>>;
  gitCheckout(request: GitRequest): Promise<Fetched<GitCheckout>>;
  file(url: string): Promise<Fetched<Buffer>>;
}
