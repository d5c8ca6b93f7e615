import { isKubeObject, type Manifest } from "../kube/object.ts";
import { digestOf } from "../tools/digest.ts";
import { remember } from "../tools/memo.ts";
import type { Runtime } from "../tools/runtime-types.ts";
import { parseYamlDocuments, YamlError } from "../tools/yaml.ts";
import type { RenderedDocument } from "./helm-template.ts";

const parsed = new WeakMap<Runtime, Map<string, Manifest[]>>();

function parse({ text, template }: RenderedDocument): Manifest[] {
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
export function readCrds(runtime: Runtime, documents: readonly RenderedDocument[]): Manifest[] {
  if (documents.length === 0) return [];
  const key = digestOf(["crds", ...documents.flatMap(({ template, text }) => [template, text])]);
  return remember(
    remember(parsed, runtime, () => new Map()),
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
