import { isKubeObject, type KubeObject, type RenderedObject, textAt } from "../../kube/object.ts";
import { keep } from "../../runtime/keep.ts";
import type { Runtime } from "../../runtime/types.ts";
import { digestOf } from "../../util/digest.ts";
import { catching } from "../../util/errors.ts";
import { memoizeByOwner } from "../../util/memoize.ts";
import { parseYamlDocuments, YamlError } from "../../yaml/parse.ts";
import type { RenderedDocument } from "../template/output.ts";

const memoizeCrds = memoizeByOwner<RenderedObject[]>();

function parse({ text, template }: RenderedDocument): RenderedObject[] {
  const documents = catching(YamlError, () => parseYamlDocuments(text, "helm", template));
  // Whether Helm's own parser reads it is not known, and only what is certain may fail a release.
  if (documents instanceof YamlError) return [];
  const crds = documents.filter(isKubeObject).filter(({ kind }) => kind === "CustomResourceDefinition");
  return crds.map((object) => ({ object, template }));
}

/** The CRDs of a chart's `crds/` folder. They can be megabytes of YAML, which is parsed once and kept as JSON. */
export function readCrds(runtime: Runtime, documents: readonly RenderedDocument[]): RenderedObject[] {
  if (documents.length === 0) return [];
  const key = digestOf(["crds", ...documents.flatMap(({ template, text }) => [template, text])]);
  return memoizeCrds(runtime, key, () => keep(runtime.cache, key, () => documents.flatMap(parse)));
}

/** `Create`, `CreateReplace` or `Skip`. helm-controller does not read the deprecated `skipCRDs`. */
export const crdPolicyOf = (release: KubeObject, action: "install" | "upgrade"): string =>
  textAt(release, "spec", action, "crds") ?? "Create";
