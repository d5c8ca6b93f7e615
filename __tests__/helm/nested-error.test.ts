import { expect, test } from "vitest";
import { quote, resolveQuotes } from "../../src/util/quote.ts";
import { testServices } from "../support/tools.ts";
import { chartOf, render } from "./chart-support.ts";

test("a deeply nested Helm error is shortened in the middle, and keeps its cause", async () => {
  const helpers = Array.from({ length: 20 }, (_, depth) => {
    const body = depth < 19 ? `include "web.level${depth + 1}" .` : ".Values.image.tag";
    return `{{ define "web.level${depth}" }}{{ ${body} }}{{ end }}`;
  });
  const services = testServices();
  const chart = await chartOf(services, {
    "templates/_helpers.tpl": helpers.join("\n"),
    "templates/a.yaml": '{{ include "web.level0" . }}',
  });
  const { error } = await render(services, chart);
  expect(resolveQuotes(quote(error.text), (text) => text)).toMatch(
    /^web\/templates\/a.yaml.* … .*nil pointer.*\.tag$/s,
  );
});
