import { ArchiveError, unpackTarGz } from "../files/archive.ts";
import { type FileSet, memoryFileSet } from "../files/file-set.ts";
import { describeId, idOf } from "../kube/id.ts";
import { fieldsAt, type KeyPath, type KubeObject, textAt, valueAt } from "../kube/object.ts";
import type { Tree } from "../repo/repository.ts";
import { catching } from "../util/errors.ts";
import { memoize, memoized } from "../util/memoize.ts";
import { type Artifact, repositoryArtifact } from "./artifact.ts";
import type { Fetched, OciLayer, OciRequest, Sources } from "./types.ts";

/** The field that selects a source's revision, else its address. */
export function revisionPath(source: KubeObject): KeyPath {
  const field = ["digest", "commit", "name", "semver", "tag", "branch"].find((key) =>
    valueAt(source, "spec", "ref", key),
  );
  return field ? ["spec", "ref", field] : ["spec", "url"];
}

export function addressOfSource(source: KubeObject): { url: string; ref: Record<string, string> } {
  const ref = Object.entries(fieldsAt(source, "spec", "ref")).filter(([, value]) => value !== null && value !== "");
  const url = textAt(source, "spec", "url") ?? "";
  return { url, ref: Object.fromEntries(ref.map(([key, value]) => [key, String(value)])) };
}

export function ociRequestOf(source: KubeObject, helmTags = false): OciRequest {
  const mediaType = textAt(source, "spec", "layerSelector", "mediaType");
  return { ...addressOfSource(source), mediaType, helmTags, insecure: valueAt(source, "spec", "insecure") === true };
}

type Unpacked<Value> = Fetched<Value> | { kind: "invalid"; reason: string };

const layers = new WeakMap<OciLayer, FileSet | ArchiveError>();

async function filesOf(sources: Sources, source: KubeObject, helmTags: boolean): Promise<Unpacked<FileSet>> {
  if (source.kind !== "OCIRepository") {
    const submodules = valueAt(source, "spec", "recurseSubmodules") === true;
    const answer = await sources.gitCheckout({ ...addressOfSource(source), submodules });
    return answer.kind === "found" ? { kind: "found", value: answer.value.files } : answer;
  }
  const answer = await sources.ociLayer(ociRequestOf(source, helmTags));
  if (answer.kind !== "found") return answer;
  const files = memoize(layers, answer.value, () =>
    catching(ArchiveError, () => memoryFileSet(unpackTarGz(answer.value.content, describeId(idOf(source))))),
  );
  return files instanceof ArchiveError
    ? { kind: "invalid", reason: `The layer is no archive: ${files.message}.` }
    : { kind: "found", value: files };
}

const treeOf = memoized((files: FileSet): Tree => ({ files, submodules: new Map(), foreign: true }));

/** What source-controller makes of an OCIRepository or of another GitRepository. */
export async function remoteArtifact(
  sources: Sources,
  source: KubeObject,
  helmTags = false,
): Promise<Unpacked<Artifact>> {
  const answer = await filesOf(sources, source, helmTags);
  return answer.kind === "found"
    ? { kind: "found", value: repositoryArtifact(treeOf(answer.value), "", source) }
    : answer;
}
