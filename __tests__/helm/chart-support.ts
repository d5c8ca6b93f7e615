import { DEFAULT_FLUX, DEFAULT_KUBE } from "../../src/config/platform.ts";
import { packTarGz } from "../../src/files/archive.ts";
import { memoryFileSet } from "../../src/files/file-set.ts";
import type { Chart } from "../../src/helm/chart/chart.ts";
import type { ChartOptions } from "../../src/helm/chart/files.ts";
import { type ChartResult, chartFromArchive } from "../../src/helm/chart/load.ts";
import { helmTemplate, type TemplateRequest } from "../../src/helm/template/template.ts";
import type { Context } from "../../src/sources/types.ts";
import { sha256 } from "../../src/util/digest.ts";
import { parseYaml } from "../../src/yaml/parse.ts";

export type Files = Record<string, string | Buffer>;

export const metadata = (name: string, more = "", version = "1.0.0") =>
  `apiVersion: v2\nname: ${name}\nversion: ${version}\n${more}`;

export const fileSet = (files: Files) =>
  memoryFileSet(new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));

export const packed = (files: Files) => packTarGz(fileSet({ "Chart.yaml": metadata("web"), ...files }), "web");

export function found(result: ChartResult) {
  if (result.kind !== "found") throw new Error(result.reason);
  return result.value;
}

export function load(services: Context, files: Files, options: ChartOptions = {}) {
  const content = packed(files);
  return chartFromArchive(services, { content, digest: sha256(content) }, options);
}

export const chartOf = async (services: Context, files: Files, options: ChartOptions = {}) =>
  found(await load(services, files, options));

export const render = (services: Context, chart: Chart, more: Partial<TemplateRequest> = {}): Promise<any> =>
  helmTemplate(services, {
    chart,
    name: "web",
    namespace: "apps",
    values: { tree: {} },
    platform: { kube: DEFAULT_KUBE, flux: DEFAULT_FLUX, gates: {} },
    apis: [],
    upgrade: false,
    revision: 1,
    skipSchema: false,
    cacheable: true,
    sample: "head",
    ...more,
  });

/** Each rendered document, parsed. */
export async function printed(services: Context, chart: Chart, more: Partial<TemplateRequest> = {}): Promise<any[]> {
  const result = await render(services, chart, more);
  if (result.kind !== "rendered") throw new Error(JSON.stringify(result));
  return result.documents.map(({ text }: { text: string }) => parseYaml(text, "helm"));
}

/** The same cache, as a later run would see it, with a count of Helm's starts. */
export function laterRun(services: Context) {
  const calls: (readonly string[])[] = [];
  const helm: Context["runtime"]["helm"] = (args, options) => {
    calls.push(args);
    return services.runtime.helm(args, options);
  };
  return { ...services, runtime: { ...services.runtime, helm }, calls };
}
