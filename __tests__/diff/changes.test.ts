import { applyPatch } from "diff";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { changesBetween } from "../../src/diff/changes.ts";
import { linesOf } from "../../src/diff/lines.ts";
import { replaceSecretValues } from "../../src/diff/secret-values.ts";
import { unifiedDiff } from "../../src/diff/unified-diff.ts";
import { Secrets } from "../../src/secrets/secrets.ts";
import { parseYaml } from "../../src/yaml/parse.ts";

const asIs = (text: string) => text;
const object = (kind: string, fields = {}, metadata = {}): any => ({
  apiVersion: "v1",
  kind,
  metadata: { name: "web", namespace: "apps", ...metadata },
  ...fields,
});
const config = (data: object, metadata = {}) => object("ConfigMap", { data }, metadata);
const workload = (spec: object, metadata = {}) => object("Deployment", { spec: { template: { metadata, spec } } });
const base64 = (text: string) => Buffer.from(text).toString("base64");

const between = (base: any, head: any, more: any = {}) =>
  changesBetween({ base: [base].flat(), head: [head].flat(), mask: asIs, ...more });
const editsOf = (diff = "") => (diff.match(/^[+-].*/gm) ?? []).map((line) => line.replace(/^(.)\s*/, "$1"));
const edits = (base: any, head: any, more = {}) =>
  between(base, head, more).changes.flatMap(({ diff }) => editsOf(diff));

const hideSecretValues = (object: unknown) => replaceSecretValues(object, (shown) => shown);

describe("objects", () => {
  test("are matched by group, kind, namespace and name, whatever their order", () => {
    const base = [object("Service"), object("Role"), { ...object("Job"), apiVersion: "batch/v1beta1" }];
    const head = [
      { ...object("Job"), apiVersion: "batch/v1" },
      object("Role", {}, { namespace: "b" }),
      object("Service"),
    ];
    expect(between(base, head).changes.map(({ change, kind, namespace }) => `${change} ${kind} ${namespace}`)).toEqual([
      "changed Job apps",
      "added Role b",
      "removed Role apps",
    ]);
  });

  test("key order is no change, but a value's type is", () => {
    expect(edits(config({ a: "1", b: "2" }), config({ b: "2", a: "1" }))).toEqual([]);
    expect(edits(config({ a: "1", b: "true" }), config({ a: 1, b: true }))).toHaveLength(4);
  });

  test("a file is compared by line, even with tabs and trailing spaces, under a header that names it", () => {
    const file = (port: number) => config({ "a.conf": `\tone \r\n${"same\n".repeat(20)}port ${port}\n` });
    expect(between(file(80), file(81)).changes[0]!.diff).toBe(
      "@@ -26,4 +26,4 @@ data.a.conf\n     same\n     same\n     same\n-    port 80\n+    port 81\n",
    );
  });

  test("a value of megabytes on one line is compared too", () => {
    expect(edits(config({ a: "1" }), config({ a: "2 ".repeat(5_000_000) }))).toHaveLength(2);
  });

  test("the lines read back as the object", () => {
    const key = fc.oneof(fc.constantFrom("name", "on", "a: b", "1", "- x"), fc.string());
    const value = fc.dictionary(
      key.filter((text) => text !== "__proto__" && text !== "<<"),
      fc.oneof(key, fc.integer(), fc.array(fc.oneof(key, fc.array(key), fc.record({ name: key, a: fc.boolean() })))),
    );
    const property = fc.property(value, (spec) => {
      const text = linesOf({ spec }, asIs).map((line) => line.text);
      expect(parseYaml(text.join("\n"), "helm")).toEqual({ spec });
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe("a unified diff", () => {
  const lines = (texts: unknown[]) => texts.map((text) => ({ text: String(text), hidden: "", path: "" }));
  const file = (texts: unknown[]) => texts.map((text) => `${text}\n`).join("");
  const applies = (base: unknown[], head: unknown[]) => {
    const diff = unifiedDiff(lines(base), lines(head));
    expect(applyPatch(file(base), diff) === file(head)).toBe(true);
    return diff;
  };

  test("turns base into head", () => {
    const side = fc.array(fc.nat(6), { maxLength: 40, size: "max" });
    fc.assert(
      fc.property(side, side, (base, head) => void applies(base, head)),
      { seed: 2, numRuns: 300 },
    );
  });

  test("stays minimal for thousands of scattered edits", () => {
    const base = Array.from({ length: 30_000 }, (_, index) => index);
    const head = base.map((line) => (line % 10 === 0 ? `changed ${line}` : line));
    expect(editsOf(applies(base, head))).toHaveLength(6000);
  });

  test("is still right for huge sides with nothing to anchor on", () => {
    const side = (step: number) => Array.from({ length: 20_000 }, (_, index) => (index * step) % 11);
    applies(side(3), side(7));
  });
});

describe("what differs between two renders", () => {
  const noisy = (make: (random: string, real: string) => any, more = {}) =>
    edits(make("aaaaa", "old"), make("bbbbb", "new"), { again: [make("bcccc", "new")].flat(), ...more });

  test.each<[string, (random: string, real: string) => any]>([
    ["a checksum", (random, real) => workload({ real }, { annotations: { checksum: random } })],
    ["a line of a file", (random, real) => config({ file: `token = ${random}\nreal: ${real}\n` })],
    ["a generated key", (random, real) => config({ file: `BEGIN\n${random}\n${random}==\nEND\nreal: ${real}\n` })],
    ["an object's name", (random, real) => config({ real }, { name: `web-test-${random}` })],
    ["a key", (random, real) => config({ [random]: "x", real })],
    [
      "an order",
      (random, real) => workload({ real, env: random === "bbbbb" ? [{ a: 1 }, { b: 1 }] : [{ b: 1 }, { a: 1 }] }),
    ],
  ])("%s is no change, and hides no change beside it", (_, make) => {
    expect(noisy(make)).toEqual(["-real: old", "+real: new"]);
    expect(noisy((random) => make(random, "same"))).toEqual([]);
  });

  test("covers a whole certificate, whose dates two renders may share", () => {
    const made = (key: string, date: string) =>
      config({ "tls.crt": `-----BEGIN CERTIFICATE-----\n${key}\n${date}==\n${date} 1\n-----END CERTIFICATE-----\n` });
    expect(edits(made("a", "Mon"), made("b", "Tue"), { again: [made("c", "Tue")] })).toEqual([]);
  });

  test("is found again after an insertion moves it", () => {
    const make = (random: string, real: string) =>
      workload({
        args: [...(real === "new" ? ["-v"] : []), `--id=${random}`],
        env: [...(real === "new" ? [{ name: "NEW" }] : []), { name: "ID", value: random }],
      });
    expect(noisy(make).map((line) => line.replace(/["']/g, ""))).toEqual(["+- -v", "+- name: NEW"]);
  });

  test("does not hide a real change in the same value of a Secret", () => {
    const make = (random: string, real: string) =>
      object("Secret", { data: { file: base64(`a: ${random}\nb: ${real}\n`) } });
    expect(noisy(make)).toEqual(["-file: REDACTED", "+file: REDACTED # the hidden value changed"]);
    expect(noisy((random) => make(random, "same"))).toEqual([]);
  });

  test("is not printed where it is added or removed", () => {
    const make = (random: string) => config({ id: random }, { name: `job-${random}` });
    const added = between([], make("aaaaa"), { again: [make("bbbbb")] }).changes;
    const removed = between(make("aaaaa"), [], { baseAgain: [make("bbbbb")] }).changes;
    expect([...added, ...removed].map(({ name }) => name)).toEqual(["job-(random)", "job-(random)"]);
    expect(JSON.stringify([added, removed])).not.toMatch(/aaaaa|bbbbb/);
  });
});

describe("secrets", () => {
  const secret = (value: string) => object("Secret", { stringData: { changed: value, kept: "kept-value\nline two" } });

  test.each<[string, (value: string) => any]>([
    ["a Secret", secret],
    ["a nested Secret", (value) => object("HelmRelease", { spec: { values: { extra: [secret(value)] } } })],
    ["a Secret as JSON in a string", (value) => config({ applied: JSON.stringify(secret(value)) })],
    [
      "a Secret as YAML in a string",
      (value) => config({ a: `kind: Secret\nstringData:\n  changed: ${value}\n  kept: |\n    kept-value: x\n` }),
    ],
    [
      "a patch for a Secret",
      (value) =>
        object("Kustomization", {
          patches: [{ target: { kind: "Secret" }, patch: `- {op: add, path: /data/a, value: ${value}}` }],
        }),
    ],
  ])("%s changes without showing a value", (_, make) => {
    expect(edits(make("old-value"), make("new-value"))).toEqual([
      expect.stringContaining("REDACTED"),
      expect.stringContaining("the hidden value changed"),
    ]);
    const everything = [
      between(make("old-value"), make("new-value")),
      between([], make("new-value")),
      hideSecretValues(make("new-value")),
    ];
    expect(JSON.stringify(everything)).not.toMatch(/-value|line two/);
  });

  test("a reference to a Secret is shown", () => {
    const release = object("HelmRelease", { spec: { valuesFrom: [{ kind: "Secret", name: "values" }] } });
    expect(hideSecretValues(release)).toEqual(release);
  });

  test.each([
    ["one that quoting would alter", 'it\'s "old": 1', 'it\'s "new": 1', (value: string) => ({ url: `db://${value}` })],
    ["one inside a file", "old-secret", "new-secret", (value: string) => ({ file: `a\nkey=${value}\nb\n` })],
    [
      "one of several lines",
      "old-first\nsecond",
      "new-first\nsecond",
      (value: string) => ({ file: `a\n${value}\nb\n` }),
    ],
    ["a key", "old-secret", "new-secret", (value: string) => ({ [value]: "x" })],
    ["a number", "12345678", "87654321", (value: string) => ({ pin: Number(value) })],
  ])("a change between masked values shows: %s", (_, before, after, data) => {
    const secrets = new Secrets();
    for (const value of [before, after]) secrets.add(value);
    const { changes } = between(config(data(before)), config(data(after)), {
      mask: (text: string) => secrets.mask(text),
    });
    expect(editsOf(changes[0]!.diff)).toEqual([
      expect.stringContaining("***"),
      expect.stringContaining("value changed"),
    ]);
    expect(changes[0]!.diff).not.toMatch(/old|new|second|\d{8}/);
  });
});

describe("a chart's version", () => {
  const render = (version: string, mode: string, checksum: string) => {
    const labels = {
      "helm.sh/chart": `web-${version}`,
      chart: `web-${version}`,
      "app.kubernetes.io/version": checksum,
    };
    return [
      config({ mode }, { labels }),
      workload({}, { labels, annotations: { "checksum/config": checksum.repeat(64) } }),
      object("Service", { spec: { selector: { chart: `web-${version}` } } }),
    ];
  };
  const bump = (mode: string) =>
    between(render("1.0.0", "a", "a"), render("1.1.0", mode, "b"), { chartVersions: { from: "1.0.0", to: "1.1.0" } })
      .changes;

  test("is left out of the quiet diff, but not where it changes a selector", () => {
    expect(bump("a").map(({ quietDiff }) => quietDiff)).toEqual(["", "", undefined]);
    expect(editsOf(bump("a")[1]!.diff)).toHaveLength(8);
  });

  test("is recognised with the digest that an OCIRepository adds", () => {
    const [base, head] = ["1.0.0_fff59716a004", "1.1.0_a3bd3688bdd6"].map((at) =>
      config({}, { labels: { chart: `web-${at}` } }),
    );
    expect(between(base, head, { chartVersions: { from: "1.0.0", to: "1.1.0" } }).changes).toMatchObject([
      { quietDiff: "" },
    ]);
  });

  test("does not fold the checksum of a config that really changed", () => {
    const [configMap, deployment] = bump("b");
    expect(editsOf(configMap!.quietDiff)).toEqual(["-mode: a", "+mode: b"]);
    expect(editsOf(deployment!.quietDiff).join()).toMatch(/^-checksum\/config: a+,\+checksum\/config: b+$/);
  });
});

describe("images", () => {
  const containers = (images: Record<string, string>) =>
    Object.entries(images).map(([name, image]) => ({ name, image }));
  const pod = (images: Record<string, string>) => workload({ containers: containers(images) });
  const images = (base: any, head: any) => between(base, head).images.map(({ from, to }) => `${from} -> ${to}`);

  test.each([
    ["are paired by container", { a: "a:1", b: "b:1" }, { b: "b:1", a: "c:2" }, ["a:1 -> c:2"]],
    ["come and go", { a: "a:1" }, { b: "b:1" }, ["null -> b:1", "a:1 -> null"]],
    ["stay through a rename", { a: "a:1" }, { b: "a:1" }, []],
    [
      "move on through a rename",
      { a: "host:5000/a:1" },
      { b: "host:5000/a@sha256:1" },
      ["host:5000/a:1 -> host:5000/a@sha256:1"],
    ],
    ["are listed once", { a: "a:1", b: "a:1" }, { a: "a:2", b: "a:2" }, ["a:1 -> a:2"]],
  ])("%s", (_, base, head, want) => {
    expect(images(pod(base), pod(head))).toEqual(want);
  });

  test("are found in any pod template, but not in a release's values", () => {
    const spec = (image: string) => ({
      jobTemplate: { spec: { template: { spec: { initContainers: containers({ a: image }) } } } },
    });
    const both = (image: string) => [
      object("CronJob", { spec: spec(image) }),
      object("HelmRelease", { apiVersion: "helm.toolkit.fluxcd.io/v2", spec: { values: spec(`x${image}`) } }),
    ];
    expect(images(both("a:1"), both("a:2"))).toEqual(["a:1 -> a:2"]);
  });
});
