import { readFileSync, truncateSync } from "node:fs";
import type { RequestListener } from "node:http";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/util/errors.ts";
import type { PullRequest } from "../support/fleet.ts";
import { archiveOf, testServer } from "../support/servers.ts";
import {
  addRelease,
  chart,
  cluster,
  configMap,
  ECHO,
  guardedFleet,
  kustomization,
  object,
  type RunOptions,
  release,
  repository,
  stream,
  wrapTool,
} from "./support.ts";

const MIB = 2 ** 20;
const times = <Item>(count: number, make: (index: number) => Item) => Array.from({ length: count }, (_, i) => make(i));

const BOMB = times(12, (i) => `a${i}: &a${i} [${times(9, () => (i ? `*a${i - 1}` : "x"))}]\n`).join("");
const DEEP = `a: ${"[".repeat(9000)}${"]".repeat(9000)}\n`;
const NAMED = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a, namespace: apps}\n";

const adding = (head: PullRequest["head"]): PullRequest => ({ base: cluster(), head, charts: { web: chart("web") } });
const withValues = (text: string) =>
  adding({
    "apps/web.yaml": stream(
      configMap("values", { "values.yaml": text }),
      release("web", { valuesFrom: [{ kind: "ConfigMap", name: "values" }] }),
    ),
  });
const resourceSet = (spec: object) =>
  adding({ "apps/set.yaml": stream(object("fluxcd.controlplane.io/v1", "ResourceSet", "set", { spec })) });
const emitting = (count: number) =>
  addRelease(
    times(count, (i) => stream(release("NAME")).replace("NAME", `r{{ print .Release.Name ${i} | sha1sum }}`)).join(
      "---\n",
    ),
  );

function expectRefusal({ code, output }: { code: number | null; output: string }, names: RegExp) {
  expect(output).toMatch(names);
  expect(code).toBe(2);
}

describe("input past a limit is refused by name", () => {
  const ALIASES = /aliases of .* past the limit/;
  const NESTING = /past the limit of 200 levels/;
  const rows: [string, () => PullRequest, RegExp, RunOptions?][] = [
    ["aliases in a manifest", () => adding({ "apps/a.yaml": NAMED + BOMB }), ALIASES],
    ["aliases in a values file", () => withValues(BOMB), ALIASES],
    [
      "aliases in the config, which are never expanded",
      () => adding({ ".flux-preflight.yaml": BOMB }),
      /unknown key "a0"/,
    ],
    [
      "aliases in a patch",
      () => addRelease(ECHO, { postRenderers: [{ kustomize: { patches: [{ patch: NAMED + BOMB }] } }] }),
      ALIASES,
    ],
    ["aliases in a ResourceSet's template", () => resourceSet({ resourcesTemplate: NAMED + BOMB }), ALIASES],
    ["nesting in a manifest", () => adding({ "apps/a.yaml": NAMED + DEEP }), NESTING],
    ["nesting in a values file", () => withValues(DEEP), NESTING],
    ["nesting in the config", () => adding({ ".flux-preflight.yaml": DEEP }), /yaml:1: not valid YAML/],
    ["nesting in a render", () => addRelease(`${NAMED}a: ${"[".repeat(5000)}${"]".repeat(5000)}`), NESTING],
    [
      "nesting in a values schema",
      () => addRelease(ECHO, {}, { "values.schema.json": `${'{"not":'.repeat(9000)}{}${"}".repeat(9000)}` }),
      NESTING,
    ],
    [
      "Kustomizations that nest",
      () =>
        adding(
          Object.fromEntries(
            times(LIMITS.kustomizationDepth + 2, (i) => [
              `${i ? `level${i}` : "apps"}/next.yaml`,
              stream(kustomization(`level${i + 1}`, `level${i + 1}`)),
            ]).concat([[`level${LIMITS.kustomizationDepth + 2}/end.yaml`, NAMED]]),
          ),
        ),
      /nest past the limit of 32/,
    ],
    ["a chart that renders a release without end", () => emitting(1), /past the limit of 8 levels/],
    ["a chart that renders a hundred releases without end", () => emitting(100), /renders releases.* past the limit/],
    [
      "a template that loops without end",
      () => addRelease("{{ $n := until 9999 }}{{ range $n }}{{ range $n }}{{ range $n }}{{ end }}{{ end }}{{ end }}"),
      /helm ran past the limit of 60 s/,
      { hurry: LIMITS.renderMs },
    ],
    [
      "a source's address",
      () => adding({ "apps/source.yaml": stream(repository(`https://a${"/".repeat(500_000)}b`), release("web")) }),
      /past the limit of 8192 characters/,
    ],
  ];
  test.each(rows)("%s", async (_, pullRequest, names, options) => {
    expectRefusal(await (await guardedFleet(pullRequest())).check(options), names);
  });

  test.runIf(process.platform === "linux")("a template that prints without end", async () => {
    const fleet = await guardedFleet(
      addRelease('{{ $s := repeat 9999999 "x" }}{{ range until 999999 }}{{ $s }}{{ end }}'),
    );
    expectRefusal(await fleet.check(), /memory of helm is past the limit of 2048 MiB/);
  });

  test("aliases in a chart's values are left to Helm, which refuses them as Flux would", async () => {
    const { code, stdout } = await (await guardedFleet(addRelease(ECHO, {}, { "values.yaml": BOMB }))).check();
    expect([code, stdout]).toEqual([1, expect.stringContaining("excessive aliasing")]);
  });

  test("a tool that prints without end", async () => {
    const env = { PATH: wrapTool("helm", "exec cat /dev/zero") };
    expectRefusal(
      await (await guardedFleet(addRelease())).check({ env }),
      /output of helm is past the limit of 128 MiB/,
    );
  });

  test("a huge file matters only if something reads it", async () => {
    const fleet = await guardedFleet({
      ...addRelease(),
      base: { ...cluster(), "apps/big.yaml": "", "other/big.yaml": "" },
    });
    truncateSync(path.join(fleet.root, "other/big.yaml"), LIMITS.fileBytes + 1);
    expect(await fleet.check()).toMatchObject({ code: 0, stderr: "" });
    truncateSync(path.join(fleet.root, "apps/big.yaml"), LIMITS.fileBytes + 1);
    expectRefusal(await fleet.check(), /apps\/big.yaml is larger than the limit of 64 MiB/);
  });
});

describe("a server past a limit is refused by name", () => {
  const endless: RequestListener = (_, response) => {
    const write = () => response.write(Buffer.alloc(MIB), (error) => error || write());
    write();
  };
  const trickle: RequestListener = (_, response) => {
    const timer = setInterval(() => response.write("#"), 20);
    response.on("close", () => clearInterval(timer));
  };
  const chartOf =
    (archive: () => Buffer): RequestListener =>
    (request, response) =>
      response.end(
        request.url!.endsWith(".tgz")
          ? archive()
          : stream({ apiVersion: "v1", entries: { web: [{ version: "1.0.0", urls: ["web.tgz"] }] } }),
      );
  const zeros = () => Buffer.concat(Array(LIMITS.unpackedBytes / MIB + 1).fill(gzipSync(Buffer.alloc(MIB))));
  const manyFiles = () => Buffer.concat(times(LIMITS.archiveEntries / 1000 + 1, (batch) => batchOf(batch)));
  const batchOf = (batch: number) =>
    gzipSync(
      gunzipSync(archiveOf(Object.fromEntries(times(1000, (i) => [`${batch}/${i}`, ""])), "web")).subarray(0, -1024),
    );
  const rows: [string, string, RequestListener, RegExp, number?][] = [
    ["an endless index", "https", endless, /past the limit of 256 MiB/],
    ["an archive that unpacks too large", "https", chartOf(zeros), /unpacked size .* past the limit of 512 MiB/],
    ["an archive of too many files", "https", chartOf(manyFiles), /entries .* past the limit of 100000/],
    ["endless redirects", "https", (_, out) => out.writeHead(302, { location: "/again" }).end(), /limit of 10 times/],
    ["a trickle", "https", trickle, /timed out at the limit of 300 s/, LIMITS.requestMs],
    ["endless tags", "oci", endless, /past the limit of 64 MiB/],
    [
      "endless pages of tags",
      "oci",
      (_, response) => response.writeHead(200, { link: '<?last=x>; rel="next"' }).end('{"tags":[]}'),
      /past the limit of 1000 pages/,
    ],
    [
      "an endless manifest",
      "oci",
      (request, response) =>
        request.url!.includes("/tags/") ? response.end('{"tags":["1.0.0"]}') : endless(request, response),
      /past the limit of 4 MiB/,
    ],
  ];
  test.each(rows)("%s", async (_, scheme, handler, names, hurry) => {
    const source = repository(`${scheme}://charts.test/charts`, scheme === "oci" ? { type: "oci" } : {});
    const fleet = await guardedFleet(
      adding({ "apps/source.yaml": stream(source, release("web", {}, { version: "1.x" })) }),
    );
    const mirrors = [`*=${(await testServer(handler)).origin}`];
    expectRefusal(await fleet.check({ mirrors, hurry }), names);
  });
});

test("docs/limits.md states every limit as it is", () => {
  const rows = readFileSync("docs/limits.md", "utf8").matchAll(/^\| ([\d,]+)( MiB| s|) \|.*`(\w+)`/gm);
  const units: Record<string, number> = { " MiB": MIB, " s": 1000, "": 1 };
  const stated = [...rows].map(([, digits, unit, name]) => [name, Number(digits!.replaceAll(",", "")) * units[unit!]!]);
  expect(Object.fromEntries(stated)).toEqual(LIMITS);
});
