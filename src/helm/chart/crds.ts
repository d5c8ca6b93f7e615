import { isKubeObject, type RenderedObject } from "../../kube/object.ts";
import type { Runtime } from "../../runtime/types.ts";
import { digestOf } from "../../util/digest.ts";
import { memoize } from "../../util/memoize.ts";
import { parseYamlDocuments, YamlError } from "../../yaml/parse.ts";
import type { RenderedDocument } from "../template/output.ts";

const parsed = new WeakMap<Runtime, Map<string, RenderedObject[]>>();

function parse({ text, template }: RenderedDocument): RenderedObject[] {
  try {
    const objects = parseYamlDocuments(text, "helm", template).filter(isKubeObject);
    return objects.filter(({ kind }) => kind === "CustomResourceDefinition").map((object) => ({ object, template }));
  } catch (error) {
    // Whether Helm's own parser reads it is not known, and only what is certain may fail a release.
    if (error instanceof YamlError) return [];
    throw error;
  }
}

/** The CRDs of a chart's `crds/` folder. They can be megabytes of YAML, which is parsed once and kept as JSON. */
export function readCrds(runtime: Runtime, documents: readonly RenderedDocument[]): RenderedObject[] {
  if (documents.length === 0) return [];
  const key = digestOf(["crds", ...documents.flatMap(({ template, text }) => [template, text])]);
  return memoize(
    memoize(parsed, runtime, () => new Map()),
    key,
    () => {
      const kept = runtime.cache.get(key);
      if (kept) return JSON.parse(kept.toString());
      const manifests = documents.flatMap(parse);
      runtime.cache.put(key, JSON.stringify(manifests));
      return manifests;
    },
  );
}
