import { lazyFileSet } from "../files/file-set.ts";
import { mapFields } from "../kube/object.ts";
import { perContent, rawDocumentsOf } from "../repo/content.ts";
import { resourceFilesOf } from "./closure.ts";
import { analyseBuild, type BuildInput, builtInKinds, mayBeGeneratorInput } from "./split.ts";

/** Only Flux's own objects, and the ConfigMaps and Secrets that hold variables, decide which files a cluster reads. */
const isDetail = (kind = ""): boolean => builtInKinds().has(kind) && kind !== "ConfigMap" && kind !== "Secret";

const withoutDetails = perContent((content) => {
  const isKept = (document: string): boolean => !isDetail(/^kind: (\w+)$/m.exec(document)?.[1]);
  return Buffer.from(rawDocumentsOf(content).filter(isKept).join(""), "latin1");
});

/** The build less its workloads, CRDs and their patches, where those cannot affect the other objects. It is far quicker. */
export function outlineOf(whole: BuildInput): BuildInput {
  const { source, closure } = whole;
  const analysis = analyseBuild(whole);
  if (!analysis?.isPlain) return whole;
  const dropped = new Set(analysis.patches.filter(({ kinds }) => kinds.every(isDetail)).map(({ entry }) => entry));
  const trim = (value: unknown, field: string): unknown =>
    field.startsWith("patches") && Array.isArray(value) ? value.filter((entry) => !dropped.has(entry)) : value;
  const manifests = new Set(resourceFilesOf(closure).filter((file) => !mayBeGeneratorInput(closure, file)));
  const read = (file: string): Buffer => (manifests.has(file) ? withoutDetails(source.read(file)) : source.read(file));
  const kustomizations = new Map([...closure.kustomizations].map(([file, each]) => [file, mapFields(each, trim)]));
  return { ...whole, source: lazyFileSet(closure.files.keys(), read), closure: { ...closure, kustomizations } };
}
