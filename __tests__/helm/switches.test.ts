import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { chartOfFiles } from "../../src/helm/chart/load.ts";
import { mayAskAbout } from "../../src/helm/chart/switches.ts";
import { writeFiles } from "../support/fleet.ts";
import { lacksTools, testFolder } from "../support/tools.ts";

const API = "example.test/v1";
const HAS = `(.Capabilities.APIVersions.Has "${API}")`;
const ASK = `{{- if ${HAS} }}\nserved: true\n{{- end }}`;
const DEFAULTS = "a: {enabled: false}\nb: {enabled: true}\n";

describe.skipIf(lacksTools("helm"))("whether a chart may ask about an API agrees with Helm", () => {
  test.each<[string, string, object, boolean]>([
    ["a switch that is off", `{{- if .Values.a.enabled }}\n${ASK}\n{{- end }}`, {}, false],
    [
      "a switch that the release turns on",
      `{{- if .Values.a.enabled }}\n${ASK}\n{{- end }}`,
      { a: { enabled: true } },
      true,
    ],
    ["a switch that is on", `{{- if .Values.b.enabled }}\n${ASK}\n{{- end }}`, { b: {} }, true],
    [
      "a switch that the release turns off",
      `{{- if .Values.b.enabled }}\n${ASK}\n{{- end }}`,
      { b: { enabled: false } },
      false,
    ],
    ["a switch that is not set", `{{- if (.Values.c).enabled }}\n${ASK}\n{{- end }}`, {}, false],
    ["and", `{{- if and .Values.b .Values.a.enabled ${HAS} }}\nserved: true\n{{- end }}`, {}, false],
    ["or", `{{- if or .Values.a.enabled ${HAS} }}\nserved: true\n{{- end }}`, {}, true],
    ["not", `{{- if not .Values.a.enabled }}\n${ASK}\n{{- end }}`, {}, true],
    ["a default", `{{- if .Values.a.enabled | default true }}\n${ASK}\n{{- end }}`, {}, true],
    ["a piped and", `{{- if and .Values.a.enabled true | not }}\n${ASK}\n{{- end }}`, {}, true],
    ["else", `{{- if .Values.a.enabled }}\n{{- else }}\n${ASK}\n{{- end }}`, {}, true],
    ["else if", `{{- if .Values.a.enabled }}\n{{- else if ${HAS} }}\nserved: true\n{{- end }}`, {}, true],
    ["a block that ends on the line", `{{- if .Values.a.enabled }}\n{{- end }}${ASK}`, {}, true],
    [
      "values that the chart edits",
      `{{- $_ := set .Values.a "enabled" true }}\n{{- if .Values.a.enabled }}\n${ASK}\n{{- end }}`,
      {},
      true,
    ],
    [
      "a question in the values",
      `{{- if .Values.z }}\n${ASK}\n{{- end }}\n{{ tpl .Values.text . }}`,
      { text: ASK },
      true,
    ],
    [
      "another dot",
      `{{- with dict "Values" (dict "z" 1) "Capabilities" .Capabilities }}\n{{- if .Values.z }}\n${ASK}\n{{- end }}\n{{- end }}`,
      {},
      true,
    ],
  ])("%s", (_, template, values, asks) => {
    const files = {
      "Chart.yaml": "apiVersion: v2\nname: a\nversion: 1.0.0\n",
      "values.yaml": DEFAULTS,
      "templates/a.yaml": `kind: A\n${template}\n`,
    };
    const folder = testFolder();
    writeFiles(folder, files);
    const render = (...flags: string[]) =>
      execFileSync("helm", ["template", folder, "--values=-", ...flags], {
        input: JSON.stringify(values),
        encoding: "utf8",
      });
    const chart = chartOfFiles(new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));
    expect([mayAskAbout(chart, values as never, [API]), render() !== render(`--api-versions=${API}`)]).toEqual([
      asks,
      asks,
    ]);
  });
});
