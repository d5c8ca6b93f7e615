import { type Fields, isFields } from "../kube/object.ts";
import { foldCase } from "../kustomize/kustomization-file.ts";

/** Reads a value as the Go type of its field would. */
type Shape = (value: unknown) => unknown;

const asIs: Shape = (value) => value;

const text: Shape = (value) => (typeof value === "number" || typeof value === "boolean" ? String(value) : value);

const listOf =
  (shape: Shape): Shape =>
  (value) =>
    Array.isArray(value) ? value.map(shape) : value;

const texts = listOf(text);

const textMap: Shape = (value) =>
  isFields(value) ? Object.fromEntries(Object.entries(value).map(([key, child]) => [key, text(child)])) : value;

/** `names` are its string fields. */
function struct(names: string, others: Record<string, Shape> = {}): Shape {
  const fields = [...(names.match(/\w+/g) ?? []).map((name) => [name, text] as const), ...Object.entries(others)];
  const byFoldedName = new Map(fields.map((field) => [foldCase(field[0]), field]));
  return (value) =>
    isFields(value)
      ? Object.fromEntries(
          Object.entries(value).flatMap(([key, child]) => {
            const field = byFoldedName.get(foldCase(key));
            return field && child !== null ? [[field[0], field[1](child)]] : [];
          }),
        )
      : value;
}

const OBJECT_ID = "group version kind name namespace";
const selector = struct(`${OBJECT_ID} labelSelector annotationSelector`);
const patches = listOf(struct("path patch", { target: selector, options: asIs }));
const images = listOf(struct("name newName tagSuffix newTag digest"));
const options = struct("", { labels: textMap, annotations: textMap, disableNameSuffixHash: asIs, immutable: asIs });
const generator = (names: string): Shape =>
  listOf(struct(`namespace name behavior env ${names}`, { literals: texts, files: texts, envs: texts, options }));
const fieldOptions = struct("delimiter encoding", { index: asIs, create: asIs });

const kustomization = struct("apiVersion kind namePrefix nameSuffix namespace", {
  metadata: struct("name namespace", { labels: textMap, annotations: textMap }),
  openapi: textMap,
  commonLabels: textMap,
  commonAnnotations: textMap,
  labels: listOf(struct("", { pairs: textMap, includeSelectors: asIs, includeTemplates: asIs, fields: asIs })),
  patchesStrategicMerge: texts,
  patchesJson6902: patches,
  patches,
  images,
  imageTags: images,
  replicas: listOf(struct("name", { count: asIs })),
  replacements: listOf(
    struct("path sourceValue", {
      source: struct(`${OBJECT_ID} fieldPath`, { options: fieldOptions }),
      targets: listOf(
        struct("", { select: selector, reject: listOf(selector), fieldPaths: texts, options: fieldOptions }),
      ),
    }),
  ),
  vars: asIs,
  sortOptions: asIs,
  resources: texts,
  components: texts,
  crds: texts,
  bases: texts,
  configMapGenerator: generator(""),
  secretGenerator: generator("type"),
  helmGlobals: asIs,
  helmCharts: asIs,
  helmChartInflationGenerator: asIs,
  generatorOptions: options,
  configurations: texts,
  generators: texts,
  transformers: texts,
  validators: texts,
  buildMetadata: texts,
});

/**
 * The kustomization file at `spec.path`, which the controller reads into typed fields and writes again. An unknown
 * field vanishes and a number becomes the string that its field wants, where kustomize alone would refuse both.
 */
export function asControllerReads(content: Fields): Fields {
  return kustomization(content) as Fields;
}
