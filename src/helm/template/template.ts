import { join } from "node:path";
import { kubeText, type Platform, usesHelm3 } from "../../config/platform.ts";
import { servedApis } from "../../kube/apis.ts";
import { forEachLeaf } from "../../kube/object.ts";
import type { Runtime } from "../../runtime/types.ts";
import { mayHoldSecretValues } from "../../secrets/secret-data.ts";
import type { Context } from "../../sources/types.ts";
import { digestOf } from "../../util/digest.ts";
import { memoize } from "../../util/memoize.ts";
import type { Chart, ChartTraits } from "../chart/chart.ts";
import { traitsOfText } from "../chart/traits.ts";
import { fetchSchemas, type RemoteSchemas } from "../chart/values-schema.ts";
import type { Values } from "../values.ts";
import { type HelmError, readHelmError } from "./error.ts";
import { type HelmOutput, type RenderedDocument, splitOutput } from "./output.ts";
import { preludeFor } from "./prelude.ts";
import { STAGED_CHART, type Stage, stageChart, unstage } from "./stage.ts";

export type { HelmError, RenderedDocument };

export interface TemplateRequest {
  chart: Chart;
  name: string;
  namespace: string;
  /** A Secret went into the name or the namespace, so both stay off the command line. */
  hidesName?: boolean;
  values: Values;
  platform: Platform;
  /** Beyond the built-in ones. */
  apis: readonly string[];
  upgrade: boolean;
  revision: number;
  skipSchema: boolean;
  /** False if a Secret went in: nothing is then stored. */
  cacheable: boolean;
  /** Renders of a volatile chart are shared only within one sample, so that what is random differs between two. */
  sample: string;
}

export type TemplateResult =
  | ({ kind: "rendered" } & HelmOutput)
  | { kind: "failed"; error: HelmError }
  | { kind: "unreachable"; reason: string };

/** What the renders of one run share. */
interface Shared {
  results: Map<string, Promise<TemplateResult>>;
  stages: Map<string, Stage>;
  schemas: Map<string, Promise<{ schemas: RemoteSchemas; digest: string }>>;
}

const runs = new WeakMap<Runtime, Shared>();

/** A system limits the length of a single argument. */
const APIS_PER_FLAG = 500;

/** The traits of a chart with these values, whose strings the chart may evaluate with `tpl`. */
export function traitsWithValues({ traits }: Chart, values: Values): ChartTraits {
  const templates: string[] = [];
  forEachLeaf(values.tree, (leaf, path) => {
    for (const text of [leaf, ...path]) if (typeof text === "string" && text.includes("{{")) templates.push(text);
  });
  const added = traitsOfText(templates.join("\n"));
  return {
    ...traits,
    lookup: traits.lookup || added.lookup,
    volatile: traits.volatile || added.volatile,
    clock: traits.clock || added.clock,
    observes: [...traits.observes, ...added.observes],
  };
}

/** Renders a release as helm-controller would, before post-rendering. Callers share the result and must not change it. */
export async function helmTemplate({ runtime, sources }: Context, request: TemplateRequest): Promise<TemplateResult> {
  const { chart, cacheable } = request;
  const shared = memoize(runs, runtime, () => ({ results: new Map(), stages: new Map(), schemas: new Map() }));
  const { observes, volatile, clock, hasSchema, schemaUrls } = traitsWithValues(chart, request.values);
  const remote =
    request.skipSchema || !hasSchema
      ? undefined
      : await memoize(shared.schemas, schemaUrls.join("\n"), async () => {
          const schemas = await fetchSchemas(sources, schemaUrls);
          const parts = [...schemas].flatMap(([url, got]) => [url, got.kind === "found" ? got.value : got.kind]);
          return { schemas, digest: digestOf(parts) };
        });
  const release = {
    ...(observes.includes("revision") && request.revision !== 1 && { Revision: request.revision }),
    ...(request.hidesName && { Name: request.name, Namespace: request.namespace }),
  };
  const prelude = preludeFor(release, request.values);
  const stageKey = digestOf([chart.digest, prelude, remote?.digest ?? ""]);
  const valuesFile = toValuesFile(request.values);
  const render = (): Promise<TemplateResult> => {
    const stage = memoize(shared.stages, stageKey, () => stageChart(runtime, chart, prelude, remote?.schemas));
    return runHelm(runtime, request, valuesFile, stage, remote?.schemas);
  };

  // What the chart cannot observe is left out, so that a render at another version or of another action is free.
  const key = `render:${digestOf([
    stageKey,
    valuesFile,
    JSON.stringify([request.name, request.namespace, usesHelm3(request.platform.flux)]),
    observes.includes("kube-version") ? kubeText(request.platform.kube) : "",
    observes.includes("apis") ? apisOf(request).join() : "",
    observes.includes("action") ? String(request.upgrade) : "",
    volatile ? request.sample : "",
  ])}`;
  return memoize(shared.results, key, async () => {
    const lasting = cacheable && !clock;
    const cached = lasting ? runtime.cache.get(key) : undefined;
    if (cached) return JSON.parse(cached.toString()) as TemplateResult;
    const result = await render();
    // A refusal is not kept: it may quote a value that was bound for a Secret.
    const documents = result.kind === "rendered" && lasting && [...result.documents, ...result.crds];
    if (documents && !documents.some(({ text }) => mayHoldSecretValues(text)))
      runtime.cache.put(key, JSON.stringify(result));
    return result;
  });
}

/** Helm reads the flag as CSV, so a name with a comma or a quote, which no cluster serves, is left out. */
function apisOf({ platform, apis }: TemplateRequest): string[] {
  return [...new Set([...servedApis(platform.kube), ...apis.filter((api) => /^[\w./-]+$/.test(api)).sort()])];
}

/** JSON, less what Go's YAML parser refuses or reads as a line break. */
function toValuesFile({ tree }: Values): string {
  const json = JSON.stringify(tree)
    .replace(/\\\\|\\ud[89a-f][\da-f]{2}/g, (text) => (text === "\\\\" ? text : "\uFFFD"))
    .replace(
      /[\x7F-\x9F\u2028\u2029\uFEFF\uFFFE\uFFFF]/g,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
  return `${json}\n`;
}

function argumentsOf(request: TemplateRequest, stage: Stage): string[] {
  // The placeholder keeps the length and the kinds of characters, by which Helm judges a name.
  const shown = (name: string): string =>
    request.hidesName ? name.replace(/[a-z\d]/g, "x").replace(/[^x.-]/g, "X") : name;
  const args = ["template", "--include-crds", "--values=-", `--namespace=${shown(request.namespace)}`];
  args.push(`--kube-version=${kubeText(request.platform.kube)}`);
  const apis = apisOf(request);
  while (apis.length > 0) args.push(`--api-versions=${apis.splice(0, APIS_PER_FLAG).join()}`);
  if (request.upgrade) args.push("--is-upgrade");
  if (!stage.checksSchema) args.push("--skip-schema-validation");
  args.push("--", shown(request.name), join(stage.folder, STAGED_CHART));
  // No argument can hold a NUL, and Helm refuses a name with either character.
  return args.map((arg) => arg.replaceAll("\0", "\uFFFD"));
}

async function runHelm(
  runtime: Runtime,
  request: TemplateRequest,
  valuesFile: string,
  stage: Stage,
  schemas: RemoteSchemas | undefined,
): Promise<TemplateResult> {
  const helm = usesHelm3(request.platform.flux) ? runtime.helm3 : runtime.helm;
  const { code, stdout, stderr } = await helm(argumentsOf(request, stage), { stdin: valuesFile });
  if (code === 0) {
    const { documents, crds } = splitOutput(stdout.toString(), request.chart.files);
    return { kind: "rendered", documents, crds: [...stage.crds, ...crds] };
  }
  // Only the CLI refuses a library chart. The controller installs a release of no objects.
  if (/^Error: library charts are not installable/m.test(stderr)) return { kind: "rendered", documents: [], crds: [] };

  const error = readHelmError(unstage(stderr, stage), request.chart, request.values.tree);
  const [unloaded, url] = /^failing loading "(.+?)": open .*/m.exec(error.text) ?? [];
  if (error.cause !== "schema" || !unloaded || !url) return { kind: "failed", error };
  const fetched = schemas?.get(url);
  if (fetched?.kind === "unreachable") {
    return { kind: "unreachable", reason: `The chart's values schema needs ${url}. ${fetched.reason}` };
  }
  const why = fetched?.kind === "missing" ? fetched.reason : "Helm does not look inside the chart for such a file";
  return {
    kind: "failed",
    error: { ...error, text: error.text.replace(unloaded, () => `failing loading "${url}": ${why}`) },
  };
}
