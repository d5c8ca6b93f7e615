import { writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { DEFAULT_KUBE, fluxMinor } from "../../src/config/platform.ts";
import { testFolder, testServices } from "../support/tools.ts";
import { chartOf, printed, render } from "./chart-support.ts";

const onFlux = (minor: number) => ({ platform: { kube: DEFAULT_KUBE, flux: fluxMinor(minor), gates: {} } });

test("each Flux renders with its own Helm, and neither gets the other's cached render", async () => {
  const services = testServices();
  const chart = await chartOf(services, { "templates/a.yaml": "helm: {{ .Capabilities.HelmVersion.Version }}" });
  expect(await printed(services, chart, onFlux(7))).toEqual([{ helm: expect.stringMatching(/^v3\./) }]);
  expect(await printed(services, chart, onFlux(8))).toEqual([{ helm: expect.stringMatching(/^v4\./) }]);
});

test("Helm 3 keeps crds/ apart, names a refused value, and reads no schema from this machine", async () => {
  const services = testServices();
  const schema = { properties: { port: { type: "integer" } } };
  const files = { "crds/a.yaml": "a: b\n", "templates/a.yaml": "c: d\n", "values.schema.json": JSON.stringify(schema) };
  const chart = await chartOf(services, files);
  expect(await render(services, chart, onFlux(7))).toMatchObject({
    crds: [{ template: "crds/a.yaml", text: "a: b\n" }],
    documents: [{ template: "templates/a.yaml", text: "c: d\n" }],
  });
  const refused = await render(services, chart, { ...onFlux(7), values: { tree: { port: "x" } } });
  expect(refused.error).toMatchObject({ cause: "schema", values: [["port"]] });

  const local = path.join(testFolder(), "schema.json");
  writeFileSync(local, "{}");
  const reaching = await chartOf(services, {
    "values.schema.json": JSON.stringify({ $ref: pathToFileURL(local).href }),
  });
  expect((await render(services, reaching, onFlux(7))).kind).toBe("failed");
});

test.each([
  [undefined, ["logo.png", "notes.txt"]],
  ["", ["notes.txt"]],
  ["*.txt", ["logo.png"]],
])("a chart that its source packs again under the ignore rules %j keeps %j", async (ignore, kept) => {
  const chart = await chartOf(testServices(), { "logo.png": "a", "notes.txt": "b" }, { ignore });
  expect(chart.files.paths).toEqual(["Chart.yaml", ...kept]);
});
