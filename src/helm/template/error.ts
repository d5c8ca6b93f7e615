import { decodeText } from "../../files/file-set.ts";
import { type Fields, type KeyPath, valueAt } from "../../kube/object.ts";
import type { Chart } from "../chart/chart.ts";

export interface HelmError {
  text: string;
  cause: "schema" | "template" | "kube-version" | "chart" | "yaml";
  /** The innermost one that Helm names, from the chart's root. */
  template?: string;
  /** In the template's source. Absent for `yaml`, where Helm counts the lines of the output. */
  line?: number;
  /** The values that the error or the failing line names, from the root of the release's values; likeliest first. */
  values: KeyPath[];
}

const POSITION = /(?<![^\s("])[^\s/("]+\/((?:charts\/[^\s/]+\/)*templates\/[^:\n"]+):(\d+)/g;
const CONDITION = /\{\{-?\s*(?:(?:else\s+)?(?:if|with)|range)\b/;
const LINES_TO_CONDITION = 3;

function clean(stderr: string): string {
  return stderr
    .slice(Math.max(0, stderr.search(/^Error: /m)))
    .replace(/^Error: (?:template: )?/, "")
    .replace(/^Use --debug flag.*$/m, "")
    .trim();
}

export function readHelmError(stderr: string, chart: Chart, values: Fields): HelmError {
  const text = clean(stderr);
  if (text.startsWith("values don't meet the specifications")) {
    return { text, cause: "schema", values: distinct(schemaPaths(text, chart, values)) };
  }
  if (text.startsWith("chart requires kubeVersion")) return { text, cause: "kube-version", values: [] };
  const unparsed = /^YAML parse error on [^/]+\/(.+?): /.exec(text);
  if (unparsed) return { text, cause: "yaml", template: unparsed[1], values: [] };

  const positions = [...text.matchAll(POSITION)].map(([, template = "", line]) => ({ template, line: Number(line) }));
  const innermost = positions.at(-1);
  if (!innermost) return { text, cause: /^(?:execution|parse) error/.test(text) ? "template" : "chart", values: [] };
  // A helper sees the values of the chart whose template called it.
  const scope = scopeOf(positions[0]?.template ?? "");
  const named = [text, ...positions.toReversed().map(({ template, line }) => sourceAround(chart, template, line))]
    .flatMap(valuesIn)
    .map((path) => (path[0] === "global" ? path : [...scope, ...path]));
  return { text, cause: "template", ...innermost, values: distinct(named) };
}

function scopeOf(path: string): string[] {
  const folders = /^(?:charts\/[^/]+\/)*/.exec(path)?.[0] ?? "";
  return folders.split("/").filter((_, index) => index % 2 === 1);
}

function distinct(paths: KeyPath[]): KeyPath[] {
  return [...new Map(paths.map((path) => [JSON.stringify(path), path])).values()];
}

function valuesIn(text: string): string[][] {
  return [...text.matchAll(/\.Values((?:\.\w+)*)((?: +"[^"\n]+")*)/g)]
    .map((match) => {
      const fields = (match[1] ?? "").split(".").slice(1);
      const indexed = /\bindex +\$?$/.test(text.slice(Math.max(0, match.index - 16), match.index));
      return indexed ? [...fields, ...(match[2]?.match(/(?<= ")[^"]+(?=")/g) ?? [])] : fields;
    })
    .filter((path) => path.length > 0);
}

/** The failing line. Where it names no value, as with `fail`, the condition just above it comes along. */
function sourceAround({ files }: Chart, template: string, line: number): string {
  // Under an alias, the folder has another name.
  const tail = template.replace(/^(?:charts\/[^/]+\/)+/, "/");
  const candidates = files.has(template) ? [template] : files.paths.filter((path) => path.endsWith(tail));
  if (candidates.length !== 1) return "";
  const lines = decodeText(files.read(candidates[0] as string)).split("\n");
  const failing = lines[line - 1] ?? "";
  if (failing.includes(".Values") && !/\bfail\b/.test(failing)) return failing;
  const above = lines.slice(Math.max(0, line - 1 - LINES_TO_CONDITION), line - 1);
  return `${failing}\n${above.findLast((text) => CONDITION.test(text)) ?? ""}`;
}

/** Helm lists each chart's name, then a line `- at '/json/pointer': …` for each fault. */
function schemaPaths(text: string, chart: Chart, values: Fields): KeyPath[] {
  const paths: KeyPath[] = [];
  let scope: string[] = [];
  for (const line of text.split("\n")) {
    const name = /^(\S+):$/.exec(line)?.[1];
    if (name) {
      const nested = chart.files.paths.find((path) => path.endsWith(`charts/${name}/Chart.yaml`));
      scope = name === chart.name ? [] : nested ? scopeOf(nested) : [name];
    }
    const [, pointer, fault = ""] = /^\s*- at '(.*?)': (.*)/.exec(line) ?? [];
    if (pointer === undefined) continue;
    const path: (string | number)[] = [...scope];
    for (const part of pointer.split("/").slice(1)) {
      const key = part.replaceAll("~1", "/").replaceAll("~0", "~");
      path.push(Array.isArray(valueAt(values, ...path)) ? Number(key) : key);
    }
    const keys = /^(?:missing|additional) propert/.test(fault) ? [...fault.matchAll(/'([^']*)'/g)] : [];
    paths.push(...(keys.length > 0 ? keys.map(([, key = ""]) => [...path, key]) : [path]));
  }
  // A fault of a map is only the heading of the faults inside it.
  const isHeading = (path: KeyPath): boolean =>
    paths.some((other) => other.length > path.length && path.every((key, index) => other[index] === key));
  return paths.filter((path) => !isHeading(path));
}
