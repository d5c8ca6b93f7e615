import { expect, test } from "vitest";
import { chartOfFiles } from "../../src/helm/chart/load.ts";
import { drawsOnLookup, kindsLookedUp, printsLookedUp } from "../../src/helm/chart/lookup.ts";
import { actionsIn, linesWhere } from "../../src/helm/chart/template-text.ts";

function chartOf(files: Record<string, string>) {
  const all = { "Chart.yaml": "{apiVersion: v2, name: web, version: 1.0.0}", ...files };
  return chartOfFiles(new Map(Object.entries(all).map(([path, text]) => [path, Buffer.from(text)])));
}

test.each([
  ["a: {{- b -}} {{c}}", ["b -", "c"]],
  ['{{ print "}}" `}}` }}{{ b }}', ['print "}}" `}}` ', "b "]],
  ['{{ eq . \'"\' }} "{{ b }}"', ["eq . '\"' ", "b "]],
  ['a: "{{ print \\"b\\" }}"\nc: {{ d }}', ['print \\"b\\" ', "d "]],
  ["{{/* {{ a }} */}}{{- /* b */ -}}{{ c }}", ["c "]],
  ["{{`{{ a }}`}}", []],
  ["{{ a }}{{ b", ["a ", "b"]],
  ["{{ a }}{{/* {{ b }}", ["a "]],
])("finds the actions of %s", (text, want) => {
  expect(actionsIn(text).map(({ code }) => code)).toEqual(want);
});

test("a line's guards are the blocks that are open around it", () => {
  const text = '{{if a}}\n{{"{{ . }}{{ end }}"}}\n{{with b}}\nx\n{{else}}\nx\n{{end}}\nx\n{{end}}\nx';
  const guards = linesWhere(text, (line) => line === "x").map((line) => line.guards);
  expect(guards).toEqual(["if a\nwith b", "if a\nwith b else", "if a", ""]);
});

test("finds the template of a subchart that has an alias", () => {
  const chart = chartOf({
    "templates/a.yaml": '{{ lookup "v1" "Pod" "" "" }}',
    "charts/db/templates/b.yaml": '{{ lookup "v1" "Secret" "" "" }}{{ lookup "v1" .kind "" "" }}',
  });
  expect(kindsLookedUp(chart, "charts/alias/templates/b.yaml")).toEqual(new Set(["Secret", "*"]));
  expect(kindsLookedUp(chart, undefined)).toEqual(new Set(["Secret", "*", "Pod"]));
});

test.each(["{{", "{{/*", '\\"', '"', "`", "'", " ", "{{if a}}\nkey:\n", "lookup (", '"/a.b" ', "$a"])(
  "reads a megabyte of %j in linear time",
  (piece) => {
    const text = `{{ $old := lookup "v1" "Pod" "" "" }}{{ "${piece.repeat(2 ** 20 / piece.length)}`;
    const before = process.cpuUsage();
    const chart = chartOf({ "templates/a.yaml": text });
    expect(kindsLookedUp(chart, "templates/a.yaml")).toContain("Pod");
    expect(printsLookedUp(chart, "templates/a.yaml", "key")).toBe(false);
    expect(drawsOnLookup(text, "$old")).toBe(true);
    expect(linesWhere(text, () => true)).toHaveLength(text.split("\n").length);
    expect(process.cpuUsage(before).user).toBeLessThan(5_000_000);
  },
);
