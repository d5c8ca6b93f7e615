import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import type { Files, PullRequest } from "../support/fleet.ts";
import { answerFrom, testServer } from "../support/servers.ts";
import { testFolder } from "../support/tools.ts";
import {
  chart,
  cluster,
  configMap,
  ECHO,
  filesUnder,
  guardedFleet,
  kustomization,
  object,
  type RunOptions,
  release,
  repository,
  secret,
  stream,
  untimed,
  wrapTool,
} from "./support.ts";

/** Every canary starts with this, so that any spelling of any of them can be searched for, and a cut one too. */
const MARK = "cnry7";
const canary = (name: string) => `${MARK}-${name}-9f27c1`;
const awkward = (name: string) => `${MARK} "${name}" <it's> \\ ü&=%`;
const base64 = (text: string) => Buffer.from(text).toString("base64");

/** Values that no spelling can find again. Each word starts with `zqx`, and looks like no credential. */
const UNSPELLABLE = {
  NUMBER: "7391548212",
  OCTAL: "0715263",
  COMMENT: "zqxcut #zqxrest",
  ANCHOR: "&a1 zqxanchored",
  FOLDED: "'zqxit''szqx'",
  LONG: "zqxlongerthantwelve",
  SHORT: "zqx",
};
const LEAK = new RegExp(`.{0,90}(${MARK}|zqx|7\\.?39154|\\b0?715263\\b|\\b236211\\b|122 113 120).{0,30}`, "gi");

function leaksIn(text: string): string[] {
  const decoded = (text.match(/[A-Za-z\d+/]{8,}/g) ?? []).flatMap((word) =>
    [0, 1, 2, 3].map((skip) => `base64: ${Buffer.from(word.slice(skip), "base64").toString("latin1")}`),
  );
  return [text, ...decoded].flatMap((part) => part.match(LEAK) ?? []);
}

const CHECK = ["check", "--base", "main", "--format"];
const DIFF = ["diff", "--base", "main", "--format"];
// The other formats print the same report, so only one scenario runs them all.
const USUAL = [[...CHECK, "json"], [...DIFF, "json"], ["render"]];
const EVERY = [
  ...["text", "json", "markdown", "sarif"].flatMap((format) => [
    [...CHECK, format],
    [...DIFF, format],
  ]),
  ...["text", "json"].map((format) => ["render", "--format", format]),
  ...["text", "json", "markdown"].map((format) => ["replay", "--format", format]),
  ["check", "--all", "--fix"],
];

async function expectNoLeak(fleet: Awaited<ReturnType<typeof guardedFleet>>, commands = USUAL, options?: RunOptions) {
  const leaks: string[] = [];
  const outputs: string[] = [];
  for (const command of commands) {
    const { output } = await fleet.run(command, options);
    outputs.push(output);
    leaks.push(...leaksIn(output).map((leak) => `${command.join(" ")}: ${leak}`));
  }
  for (const file of filesUnder(fleet.cache))
    leaks.push(...leaksIn(readFileSync(file, "utf8")).map((leak) => `cache: ${leak}`));
  expect(leaks).toEqual([]);
  return outputs.join("");
}

const SPELLINGS = `{{- $out := list }}{{ range $v := .Values.canaries }}{{ $v = toString $v }}
{{- $out = concat $out (list $v (quote $v) (toJson $v) (toYaml $v) (b64enc $v) (urlquery $v)) }}
{{- range list "a" "ab" "abc" }}{{ $out = append $out (printf "%s:%s!" . $v | b64enc) }}{{ end }}{{ end }}`;
const CHARTS = {
  web: chart("web"),
  spell: chart(
    "spell",
    `${SPELLINGS}\n{apiVersion: v1, kind: ConfigMap, metadata: {name: {{ .Release.Name }} }, data: {all: {{ join " " $out | quote }} }}`,
  ),
  fail: chart("fail", `${SPELLINGS}{{ fail (join " " $out) }}`),
  broken: chart("broken", "{{ range .Values.canaries }}{{ . }}{{ end }}"),
  schema: chart("schema", ECHO, {
    "values.schema.json": '{"properties":{"canaries":{"additionalProperties":{"pattern":"^x$"}}}}',
  }),
  typed: chart(
    "typed",
    "{{ range $k, $v := .Values.canaries }}---\n{apiVersion: v1, kind: Service, metadata: {name: s{{ lower $k }} }, spec: {ports: [{port: {{ quote $v }} }]}}\n{{ end }}",
  ),
  makes: chart(
    "makes",
    `{apiVersion: v1, kind: Secret, metadata: {name: {{ .Release.Name }} }, immutable: true, stringData: {{ toJson .Values.canaries }} }`,
  ),
};
const everyChart = (spec: object) => stream(...Object.keys(CHARTS).map((name) => release(name, spec, { chart: name })));

const valuesFile = (name: string) => stream({ canaries: { plain: canary(name), awkward: awkward(name) } });
const fromSecret = { valuesFrom: [{ kind: "Secret", name: "values" }] };
const substituted = { postBuild: { substituteFrom: [{ kind: "Secret", name: "variables" }] } };
const variables = (stringData: object) => ({
  ...cluster(substituted),
  "clusters/prod/variables.yaml": stream(secret("variables", { stringData })),
});
const generated = (generator: object, files: Files = {}) => ({
  ...files,
  "apps/kustomization.yaml": stream({
    namespace: "apps",
    resources: ["source.yaml", "releases.yaml"],
    secretGenerator: [{ name: "values", options: { disableNameSuffixHash: true }, ...generator }],
  }),
});
const targeted = (...keys: string[]) => ({
  valuesFrom: keys.map((key) => ({ kind: "Secret", name: "values", valuesKey: key, targetPath: `canaries.${key}` })),
});
const patched = (patch: object) => ({ postRenderers: [{ kustomize: { patches: [patch] } }] });

test("no command shows a Secret that changed, in any format, however a chart prints or refuses it", async () => {
  const side = (name: string) => ({
    "apps/secret.yaml": stream(secret("values", { data: { "values.yaml": base64(valuesFile(name)) } })),
  });
  const base = { ...cluster(), ...side("old"), "apps/releases.yaml": everyChart(fromSecret) };
  const fleet = await guardedFleet({ base, head: side("new"), charts: CHARTS });
  fleet.git("commit", "--amend", "--quiet", "--message", `Rotate ${canary("old")}`);
  const output = await expectNoLeak(fleet, EVERY);
  for (const sign of ["render-failed", "invalid-field", "immutable-field", "***"]) expect(output).toContain(sign);
  expect(leaksIn((await fleet.run(["render", "--show-secrets"])).stdout)).not.toEqual([]);
});

describe("a canary stays out of the output and the cache", () => {
  const scenarios: Record<string, PullRequest & { shows: string }> = {
    "through targetPath": {
      shows: "render-failed",
      head: {
        "apps/secret.yaml": stream(
          secret("values", {
            stringData: { a: canary("a"), b: `${canary("b")},x`, c: `{${canary("c")},${canary("d")}}` },
          }),
        ),
        "apps/releases.yaml": everyChart(targeted("a", "c")),
        "apps/unparsed.yaml": stream(release("unparsed", targeted("b"))),
      },
    },
    "through a secretGenerator": {
      shows: "render-failed",
      head: generated(
        { literals: [`a=${canary("literal")}`], envs: ["values.env"], files: ["c=token.txt"] },
        {
          "apps/values.env": `b=${canary("env")}\n`,
          "apps/token.txt": `${canary("file")}\n`,
          "apps/releases.yaml": everyChart(targeted("a", "b", "c")),
        },
      ),
    },
    "through a secretGenerator that kustomize refuses": {
      shows: "build-failed",
      head: generated({ literals: [canary("no-key")] }, { "apps/releases.yaml": "" }),
    },
    "through an env file that kustomize refuses": {
      shows: "build-failed",
      head: generated(
        { envs: ["values.env"] },
        { "apps/releases.yaml": "", "apps/values.env": Buffer.from(`a=${canary("bytes")}\xff\n`, "latin1") },
      ),
    },
    "through substitution into values, patches and sources": {
      shows: "patch-failed",
      base: variables({ A: canary("a"), PEM: `${canary("line1")}\n${canary("line2")}` }),
      head: {
        "apps/releases.yaml": everyChart({ values: { canaries: { a: "${A}", b: "${PEM}", c: "${A^^}" } } }),
        "apps/others.yaml": stream(
          release("patch", patched({ target: { kind: "ConfigMap" }, patch: "- {op: remove, path: /data/${A}}" })),
          release("miss", patched({ target: { name: "${A}" }, patch: "- {op: remove, path: /data}" })),
          release("version", {}, { version: "${A}" }),
          release("chart", {}, { chart: "${A}" }),
          release("source", {}, { sourceRef: { kind: "HelmRepository", name: "${A}" } }),
          release("from", { valuesFrom: [{ kind: "ConfigMap", name: "${A}" }] }),
          configMap("of-${A}", { "${A}": "${A}" }),
        ),
      },
    },
    "through substitution into a target's name and a path": {
      shows: "build-failed",
      base: variables({ A: canary("a") }),
      head: {
        "apps/releases.yaml": stream(
          release("web-${A}", {}, { version: "9.9.9" }),
          release("${A}"),
          kustomization("inner", "${A}"),
        ),
      },
    },
    "from a values file that does not parse": {
      shows: "render-failed",
      head: {
        "apps/secret.yaml": stream(
          ...[`a: *${canary("alias")}`, `a: !${canary("tag")} x`, canary("scalar"), `a: "${canary("open")}`].map(
            (text, index) => secret(`s${index}`, { stringData: { "values.yaml": text } }),
          ),
        ),
        "apps/releases.yaml": stream(
          ...[0, 1, 2, 3].map((index) => release(`r${index}`, { valuesFrom: [{ kind: "Secret", name: `s${index}` }] })),
        ),
      },
    },
    "from Secret files that are malformed": {
      shows: "build-failed",
      head: Object.fromEntries(
        [
          `stringData:\n  a: *${canary("alias")}`,
          `stringData:\n  a: !${canary("tag")} [`,
          `stringData: ${canary("scalar")}`,
          `stringData: [${canary("list")}]`,
          `stringData:\n  a: {b: ${canary("map")}}`,
          `data:\n  a: ${canary("not-base64")}!`,
          `stringData:\n  a: ${canary("one")}\n  a: ${canary("two")}`,
          `stringData:\n  a: "\${${canary("expression")}"`,
          `stringdata:\n  a: ${canary("typo")}`,
        ].flatMap((body, index) => [
          [
            `s${index}/secret.yaml`,
            `apiVersion: v1\nkind: Secret\nmetadata: {name: s${index}, namespace: apps}\n${body}\n`,
          ],
          [
            `clusters/prod/s${index}.yaml`,
            stream(kustomization(`s${index}`, `s${index}`, { postBuild: { substitute: { A: "a" } } })),
          ],
        ]),
      ),
    },
    "from a Secret that was removed": {
      shows: "render-failed",
      base: {
        ...cluster(),
        "apps/secret.yaml": stream(secret("values", { stringData: { "values.yaml": valuesFile("gone") } })),
        "apps/releases.yaml": stream(
          release("web", { valuesFrom: [{ kind: "Secret", name: "values", optional: true }] }),
          release("needs", fromSecret),
        ),
      },
      gone: ["apps/secret.yaml"],
    },
    "from a Secret that a patch writes": {
      shows: "REDACTED",
      head: {
        "apps/secret.yaml": stream(secret("values", { stringData: { a: "x" } })),
        "clusters/prod/apps.yaml": stream(
          kustomization("apps", "apps", {
            patches: [
              { target: { kind: "Secret" }, patch: `- {op: add, path: /stringData/b, value: ${canary("operation")}}` },
              { patch: stream(secret("values", { stringData: { c: canary("merge") } })) },
            ],
          }),
        ),
      },
    },
    "from a Secret that a ResourceSet yields": {
      shows: "REDACTED",
      head: {
        "apps/set.yaml": stream(
          object("fluxcd.controlplane.io/v1", "ResourceSet", "set", {
            spec: {
              resources: [
                secret("values", { stringData: { "values.yaml": valuesFile("set") } }),
                release("web", fromSecret),
              ],
            },
          }),
        ),
      },
    },
    "from a Secret that a chart renders and a patch fails on": {
      shows: "patch-failed",
      charts: {
        made: chart(
          "made",
          `{{ $v := printf "%s%s-made-9f27c1" "cn" "ry7" }}${stream(secret("made", { stringData: { a: "VALUE" } }), configMap("copy", { a: "VALUE" })).replaceAll("VALUE", "{{ $v }}")}`,
        ),
      },
      head: {
        "apps/releases.yaml": stream(
          release("fine", {}, { chart: "made" }),
          ...["{op: test, path: /stringData/a, value: x}", "{op: add, path: /stringData/a/b, value: x}"].map(
            (operation, index) =>
              release(`r${index}`, patched({ target: { kind: "Secret" }, patch: `- ${operation}` }), { chart: "made" }),
          ),
        ),
      },
    },
    "from a source's URL": {
      shows: "charts.test",
      head: {
        "apps/source.yaml": stream(repository(`https://me:${canary("url")}@charts.test`)),
        "apps/releases.yaml": stream(release("web"), release("missing", {}, { version: "9.9.9" })),
      },
    },
  };

  test.each(Object.entries(scenarios))("%s", async (_, { shows, ...pullRequest }) => {
    const fleet = await guardedFleet({ base: cluster(), charts: CHARTS, ...pullRequest });
    expect(await expectNoLeak(fleet)).toContain(shows);
  });
});

test("a login stays out of the output and the cache, though a server sends it back", async () => {
  const fleet = await guardedFleet({
    base: cluster(),
    head: { "apps/releases.yaml": stream(release("web"), release("echo", {}, { chart: "echo" })) },
    charts: { web: chart("web"), echo: chart("echo") },
  });
  const server = await testServer((request, response) => {
    const sent = request.headers.authorization?.slice("Basic ".length) ?? "";
    if (request.url!.startsWith("/back/")) response.writeHead(403).end(sent);
    else if (!request.url!.startsWith("/echo")) answerFrom(fleet.routes)(request, response);
    else
      response.writeHead(302, { location: `/back/${sent}/${encodeURI(Buffer.from(sent, "base64").toString())}` }).end();
  });
  const env = { FLUX_PREFLIGHT_CREDENTIALS: `charts.test=me:${canary("login")} ü` };
  expect(await expectNoLeak(fleet, USUAL, { env, mirrors: [`*=${server.origin}`] })).toContain(
    "answered 403 for /back/***",
  );
});

test("settings that a Secret holds do not blot out ordinary words", async () => {
  const text =
    "The default mode defaults to Always, as in postgresql, at postgres://$(USER):$(PASSWORD)@db, for argoproj.";
  const made = secret("made", { stringData: { project: "default", name: "argoproj", password: "postgres1" } });
  const fleet = await guardedFleet({
    base: cluster(),
    head: {
      "apps/all.yaml": stream(
        secret("values", { stringData: { "values.yaml": "pullPolicy: Always\nclass: default\n" } }),
        release("web", fromSecret),
      ),
    },
    charts: { web: chart("web", stream(made, configMap("plain", { text }))) },
  });
  const { stdout } = await fleet.run(["render"]);
  expect(stdout).toContain(text);
  expect(stdout).not.toContain("***");
});

describe("a value that changes its spelling on the way stays out", () => {
  const expressions = {
    ...Object.fromEntries(Object.keys(UNSPELLABLE).map((key) => [key, `\${${key}}`])),
    CUT: "${LONG:0:12}",
  };
  const base = variables(UNSPELLABLE);
  const asFile = Object.entries(UNSPELLABLE)
    .map(([key, value]) => `  ${key}: ${value}\n`)
    .join("");
  const values = (stringData: object) => ({ "apps/secret.yaml": stream(secret("values", { stringData })) });
  const charts = {
    ...CHARTS,
    // The twin's dummy fails where the real value renders.
    picky: chart("picky", `{{ if ne (len .Values.canaries.SHORT) 3 }}{{ fail "bad" }}{{ end }}\n${ECHO}`),
    patchy: chart(
      "patchy",
      "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {{ toJson .Values.canaries }} }",
    ),
  };
  const failing = (operation: string) => patched({ target: { kind: "ConfigMap" }, patch: `- ${operation}` });
  const releases = (spec: object) =>
    stream(
      ...["web", "fail", "typed", "schema", "picky"].map((name) => release(name, spec, { chart: name })),
      release("tested", { ...spec, ...failing("{op: test, path: /data/LONG, value: x}") }, { chart: "patchy" }),
    );
  const instance = (namespace: string, patch: string) =>
    object("fluxcd.controlplane.io/v1", "FluxInstance", "flux", {
      metadata: { name: "flux", namespace },
      spec: {
        distribution: { version: "2.8.x", registry: "ghcr.io/fluxcd" },
        kustomize: { patches: [{ target: { kind: "Deployment", name: "helm-controller" }, patch }] },
      },
    });
  const resourceSet = (name: string, template: string) =>
    object("fluxcd.controlplane.io/v1", "ResourceSet", name, {
      spec: { inputs: [expressions], resources: [configMap(`of-${name}`, { a: template })] },
    });
  const copying = (fieldPath: string, target: object, more: object = {}) => ({
    "apps/secret.yaml": stream({
      ...secret("values", { stringData: UNSPELLABLE }),
      metadata: { name: "values", namespace: "apps", annotations: { "config.kubernetes.io/local-config": "true" } },
    }),
    "apps/objects.yaml": stream(
      configMap("copy", { a: "x" }),
      release("web", { values: { canaries: { a: "x" } } }, { chart: "fail" }),
    ),
    "apps/kustomization.yaml": stream({
      resources: ["source.yaml", "secret.yaml", "objects.yaml"],
      replacements: [{ source: { kind: "Secret", name: "values", fieldPath, ...more }, targets: [target] }],
    }),
  });
  const intoConfigMap = { select: { kind: "ConfigMap" }, fieldPaths: ["data.a"] };

  const scenarios: Record<string, PullRequest & { shows: string[] }> = {
    variables: {
      shows: ["render-failed", "invalid-field", "patch-failed", "LONG: ***"],
      base,
      head: {
        "apps/releases.yaml": releases({ values: { canaries: expressions } }),
        "apps/plain.yaml": stream(configMap("plain", expressions)),
      },
    },
    "a values file": {
      shows: ["render-failed", "invalid-field", "patch-failed", "LONG: ***"],
      head: { ...values({ "values.yaml": `canaries:\n${asFile}` }), "apps/releases.yaml": releases(fromSecret) },
    },
    targetPath: {
      shows: ["render-failed", "invalid-field", "patch-failed", "NUMBER: ***"],
      head: { ...values(UNSPELLABLE), "apps/releases.yaml": releases(targeted(...Object.keys(UNSPELLABLE))) },
    },
    "names and references": {
      shows: ["source-missing", "build-failed", "name: '***'"],
      base,
      head: {
        "apps/releases.yaml": stream(
          release("${LONG}"),
          release("moved", { releaseName: "a-${SHORT}", targetNamespace: "${LONG:0:12}" }),
          release("version", {}, { version: "1.0.0-${SHORT}" }),
          release("chart", {}, { chart: "${LONG:0:7}" }),
          release("source", {}, { sourceRef: { kind: "HelmRepository", name: "${LONG:0:8}" } }),
          release("from", { valuesFrom: [{ kind: "ConfigMap", name: "${LONG:0:9}" }] }),
          release("url", {}, { sourceRef: { kind: "HelmRepository", name: "hidden" } }),
          { ...repository("https://charts.${LONG:0:10}/private/"), metadata: { name: "hidden", namespace: "apps" } },
          kustomization("inner", "${LONG:0:11}"),
        ),
      },
    },
    "a value beside a variable that Git lacks": {
      shows: ["a: ***"],
      base: cluster({ postBuild: { substituteFrom: [{ kind: "Secret", name: "elsewhere" }] } }),
      head: { ...values({ a: "zqxword-${HOST}" }), "apps/releases.yaml": stream(release("web", targeted("a"))) },
    },
    ResourceSets: {
      shows: ["of-good", "build-failed"],
      base,
      head: {
        "apps/sets.yaml": stream(
          resourceSet("good", "<< inputs | toJson | b64enc >> << inputs.LONG | upper >> << inputs.NUMBER >>"),
          resourceSet("bad", "<< fail inputs.LONG >>"),
          resourceSet("picky", '<< if ne (len inputs.SHORT) 3 >><< fail "bad" >><< end >><< inputs.COMMENT >>'),
        ),
      },
    },
    FluxInstances: {
      shows: ["--key=***", "patch-failed"],
      base,
      head: {
        "apps/flux.yaml": stream(
          instance(
            "flux",
            "- op: add\n  path: /spec/template/spec/containers/0/args/-\n  value: --key=${COMMENT}\n- op: add\n  path: /spec/replicas\n  value: ${OCTAL}\n",
          ),
          instance("fails", "- op: test\n  path: /spec/${SHORT}/a\n  value: ${ANCHOR}\n"),
        ),
      },
    },
    "a parent's patches": {
      shows: ["name: patched", "build-failed"],
      base,
      head: {
        "apps/children.yaml": stream(
          ...Object.entries({
            good: "- op: add\n  path: /data/a\n  value: ${COMMENT}\n- op: add\n  path: /data/b\n  value: ${OCTAL}\n",
            bad: "- op: remove\n  path: /data/${SHORT}/${NUMBER}\n",
          }).map(([name, patch]) =>
            kustomization(name, "child", { patches: [{ target: { kind: "ConfigMap" }, patch }] }),
          ),
          kustomization("inline", "child", { postBuild: { substitute: { X: "${LONG}" } } }),
        ),
        "child/map.yaml": stream(configMap("patched", { x: "${X:0:5}" })),
      },
    },
    "a replacement from a local-config Secret": {
      shows: ["name: copy"],
      head: copying("stringData.COMMENT", intoConfigMap, { options: { delimiter: " ", index: 0 } }),
    },
    "a replacement into a release that fails": {
      shows: ["render-failed"],
      head: copying("stringData.SHORT", { select: { kind: "HelmRelease" }, fieldPaths: ["spec.values.canaries.a"] }),
    },
    "a replacement whose twin does not build": {
      shows: ["image: postgres:16", "priority: '***'"],
      head: {
        ...copying("stringData.NUMBER", { select: { kind: "Pod" }, fieldPaths: ["spec.priority"] }),
        "apps/objects.yaml": stream(
          object("v1", "Pod", "pod", { spec: { priority: 1, containers: [{ name: "a", image: "postgres:16" }] } }),
        ),
      },
    },
    "a replacement that fails": {
      shows: ["build-failed"],
      head: copying("stringData.LONG", intoConfigMap, { options: { delimiter: "-", index: 5 } }),
    },
    vars: {
      shows: ["name: pod"],
      head: {
        ...values(UNSPELLABLE),
        "apps/pod.yaml": stream(
          object("v1", "Pod", "pod", { spec: { containers: [{ name: "a", image: "a", args: ["--a=$(A)"] }] } }),
        ),
        "apps/kustomization.yaml": stream({
          resources: ["secret.yaml", "pod.yaml"],
          vars: [
            {
              name: "A",
              objref: { apiVersion: "v1", kind: "Secret", name: "values" },
              fieldref: { fieldpath: "stringData.SHORT" },
            },
          ],
        }),
      },
    },
    "the second line of a value in an env file": {
      shows: ["REDACTED"],
      head: generated(
        { envs: ["values.env"] },
        { "apps/releases.yaml": "", "apps/values.env": 'KEY="zqxfirst\nzqxsecondline\nzqx\nzqxlast"\n' },
      ),
    },
    "an env file that is not UTF-8": {
      shows: ["build-failed"],
      head: generated(
        { envs: ["values.env"] },
        { "apps/releases.yaml": "", "apps/values.env": Buffer.from("a=zqx\xff\n", "latin1") },
      ),
    },
    "a Secret whose kind is in lower case": {
      shows: ["kind: secret"],
      head: {
        "apps/secret.yaml": stream(object("v1", "secret", "values", { data: { a: base64("zqxword"), b: "zqx" } })),
      },
    },
    "a repair beside a Secret's value": {
      shows: ["patch-unmatched", "The edit is not shown"],
      charts: { made: chart("made", "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData: {a: b}\n") },
      head: {
        "apps/releases.yaml": stream(
          release(
            "web",
            {
              ...patched({
                patch: "- {op: add, path: /stringData/b, value: zqx}\n",
                target: { namespace: "apps", kind: "Secret" },
              }),
            },
            { chart: "made" },
          ),
        ),
      },
    },
  };

  test.each(Object.entries(scenarios))("%s", async (_, { shows, ...pullRequest }) => {
    const fleet = await guardedFleet({ base: cluster(), charts, ...pullRequest });
    const log = path.join(testFolder(), "arguments");
    const PATH = wrapTool("helm", `echo "$@" >> '${log}'; exec "$REAL" "$@"`);
    // Progress is shown only on a terminal.
    const env = {
      PATH,
      NO_COLOR: "1",
      NODE_OPTIONS: "--import=data:text/javascript,process.stderr.isTTY=true,process.stderr.hasColors=()=>false",
    };
    const output = await expectNoLeak(fleet, USUAL, { env });
    for (const sign of shows) expect(output.replaceAll('"***"', "'***'")).toContain(sign);
    expect(filesUnder(path.dirname(log)).flatMap((file) => leaksIn(readFileSync(file, "utf8")))).toEqual([]);
  });
});

describe("what is public stays whole", () => {
  const images = ["ghcr.io/1password/connect-api", "postgres:16", "docker.elastic.co/elasticsearch/elasticsearch:8"];
  const words = {
    password: "password",
    dbPassword: "postgres",
    token: "elasticsearch",
    key: "connect-api",
    mode: "on-demand",
  };
  const pod = object("v1", "Pod", "postgres", {
    spec: { containers: images.map((image, index) => ({ name: `c${index}`, image })) },
  });
  const made = "{apiVersion: v1, kind: Secret, metadata: {name: made}, stringData: {{ toJson .Values }} }\n---\n";
  const rendering = (guard: string, files = {}) => ({ web: chart("web", `${guard}\n${made}${stream(pod)}`, files) });
  const head = {
    "apps/all.yaml": stream(
      secret("values", { stringData: { "values.yaml": stream(words) } }),
      release("web", fromSecret),
    ),
  };

  test.each([
    ["beside a twin", rendering("", { "values.schema.json": '{"properties":{"mode":{"enum":["on-demand"]}}}' })],
    ["without a twin", rendering('{{ if ne (len .Values.mode) 9 }}{{ fail "bad" }}{{ end }}')],
  ])("%s", async (_, charts) => {
    const fleet = await guardedFleet({ base: cluster(), head, charts });
    for (const command of [["render"], [...DIFF, "text"]]) {
      const { stdout, code } = await fleet.run(command);
      expect(code).toBe(0);
      for (const image of images) expect(stdout).toContain(`image: ${image}\n`);
    }
  });

  test("the real value gives the verdict, and each run the same useful report", async () => {
    const guard =
      '{{ if eq .Values.token "elasticsearch" }}{{ fail (print "the token " .Values.token " is too weak") }}{{ end }}';
    const fleet = await guardedFleet({ base: cluster(), head, charts: rendering(guard) });
    const [first, second] = [await fleet.check(), await fleet.check()].map(({ stdout }) => untimed(stdout));
    expect(first.findings).toMatchObject([
      {
        rule: "render-failed",
        message: expect.stringMatching(/templates.all.yaml:1:\d+\): the token \*\*\* is too weak/),
      },
    ]);
    expect(second).toEqual(first);
  });
});
