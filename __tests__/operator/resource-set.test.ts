import { expect, test } from "vitest";
import { expandResourceSet } from "../../src/operator/resource-set.ts";
import { laterRun } from "../helm/chart-support.ts";
import { testServices } from "../support/tools.ts";

const apiVersion = "fluxcd.controlplane.io/v1";
const resourceSet = (spec: object) => ({
  apiVersion,
  kind: "ResourceSet",
  metadata: { name: "my-set", namespace: "apps" },
  spec,
});
const provider = (name: string, spec: object, labels = {}) => ({
  apiVersion,
  kind: "ResourceSetInputProvider",
  metadata: { name, namespace: "apps", labels },
  spec,
});
const fixed = (name: string, labels = {}) => provider(name, { type: "Static", defaultValues: { team: name } }, labels);
const configMap = (name: string, more = {}) => ({ apiVersion: "v1", kind: "ConfigMap", metadata: { name }, ...more });
const HEAD = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n";

const expand = (spec: object, providers: any[] = []): Promise<any> =>
  expandResourceSet(testServices(), resourceSet(spec), providers);
const names = ({ objects }: any) => objects.map((object: any) => object.metadata.name);
const evaluate = (text: string) =>
  expand({
    inputs: [{ a: "x", none: null, map: { b: 1 }, list: [{ c: "d" }] }],
    resourcesTemplate: `${HEAD}data: ${text}`,
  });

test.each([
  ["'{{ .Values.a }} {<< inputs.a >>}'", "{{ .Values.a }} {x}"],
  ['<< printf ">> %s }}" inputs.a | quote >>', ">> x }}"],
  ["a  <<- /* note >> */ ->>  b", "ab"],
  ["<< range $item := inputs.list >><< .c >><< $item.c >><< (first inputs.list).c >><< end >>", "ddd"],
  ['<< inputs.none | default 1.5 >>/<< get inputs "absent" | default "d" >>', "1.5/d"],
  ['<< if and (hasKey inputs "absent") inputs.absent >>a<< else >>b<< end >>', "b"],
  ["<< inputs.map | toYaml | nindent 2 >>", { b: 1 }],
  ["<< quote (toYaml inputs.map) >>", "b: 1\n"],
  ['<< " Feat/A & B\'s_x--" | slugify >>', "feat-a-and-bs_x"],
  ['<< slugify (repeat 7 "abcdefghi ") >>', Array(6).fill("abcdefghi").join("-")],
  ["<< inputs.provider.kind >>/<< inputs.provider.name >>/<< empty inputs.id >>", "ResourceSet/my-set/false"],
])("evaluates %s", async (text, data) => {
  expect(await evaluate(text)).toMatchObject({ kind: "expanded", objects: [{ data }] });
});

test.each([
  ["<< inputs.absent >>", "failed", "no key absent"],
  ['<< inputs.map.absent | default "d" >>', "failed", "no key absent"],
  ["<< range inputs.list >><< .absent >><< end >>", "failed", "no key absent"],
  ["<< nope >>", "failed", 'function "nope" not defined'],
  ["<< now >>", "failed", 'function "now" not defined'],
  ["<< inputs.a", "failed", "not closed"],
  ["<< if inputs.a >>", "failed", "unexpected EOF"],
  ['<< fail "stop" >>', "failed", "stop"],
  ["<< inputs.a >>: b", "failed", "not YAML"],
  ['<< slugify "é" >>', "unsupported", "not ASCII"],
  ['<< (semver "1.2.3").Major >>', "unsupported", "without the operator"],
  ['<< define "d" >><< inputs.a >><< end >>', "unsupported", "without the operator"],
])("%s is %s", async (text, kind, words) => {
  const result = await evaluate(text);
  expect(result).toEqual({ kind, reason: expect.stringContaining(words) });
  expect(result.reason).not.toContain("pluck");
});

test("types the fields of resources as the operator does, collapses twins, and adds metadata", async () => {
  const data = { number: "<< inputs.n >>", text: "<< inputs.n | quote >>", quoted: "n: << inputs.n >>", yes: "yes" };
  const off = {
    name: "off-<< inputs.n >>",
    annotations: { "fluxcd.controlplane.io/reconcile": '<< if eq inputs.n "1" >>disabled<< end >>' },
  };
  const result = await expand({
    commonMetadata: { labels: { team: "a" } },
    inputs: [{ n: "1" }, { n: "2" }],
    resources: [configMap("twin", { data }), configMap("", { metadata: off }), configMap("plain")],
  });
  expect(names(result)).toEqual(["twin", "off-2", "plain"]);
  expect(result.objects[0].data).toEqual({ number: 1, text: "1", quoted: "n: 1", yes: "yes" });
  expect(result.objects[2].metadata.labels).toMatchObject({
    team: "a",
    "resourceset.fluxcd.controlplane.io/name": "my-set",
  });
});

test("takes static providers by name and selector, and names the others", async () => {
  const selector = { matchLabels: { use: "yes" }, matchExpressions: [{ key: "skip", operator: "DoesNotExist" }] };
  const result = await expand(
    {
      inputs: [{ team: "own" }],
      inputsFrom: [{ name: "b" }, { selector }, { name: "absent" }],
      resources: [configMap("<< inputs.team >>")],
    },
    [
      fixed("b", { use: "yes" }),
      fixed("a", { use: "yes" }),
      fixed("c", { use: "yes", skip: "" }),
      provider("prs", { type: "GitHubPullRequest" }, { use: "yes" }),
    ],
  );
  expect(names(result)).toEqual(["own", "a", "b"]);
  expect(result.live).toEqual(["prs", "absent"]);
});

test("permutes, but not with a live provider", async () => {
  const spec = {
    inputStrategy: { name: "Permute" },
    inputs: [{ n: "a" }, { n: "b" }],
    inputsFrom: [{ name: "my.team" }],
    resources: [
      configMap("<< inputs.my_set.n >>-<< inputs.my_team.team >>", {
        data: '<< eq inputs.id (adler32sum "my_set=1/my_team=0") >>',
      }),
    ],
  };
  const result = await expand(spec, [fixed("my.team")]);
  expect(names(result)).toEqual(["a-my.team", "b-my.team"]);
  expect(result.objects.map(({ data }: any) => data)).toEqual([false, true]);
  expect(await expand(spec)).toEqual({ kind: "expanded", objects: [], live: ["my.team"] });
});

test("follows steps, of which no two may yield one object", async () => {
  const first = { name: "one", resources: [configMap("b")] };
  expect(names(await expand({ steps: [first, { name: "two", resourcesTemplate: HEAD }] }))).toEqual(["b", "a"]);
  expect((await expand({ steps: [first, { ...first, name: "two" }] })).kind).toBe("failed");
  expect((await expand({ steps: [first], resourcesTemplate: HEAD })).kind).toBe("failed");
});

test("starts Helm only for a template with an action, and once a run", async () => {
  const run = laterRun(testServices());
  await expandResourceSet(run, resourceSet({ resources: [configMap("a")] }), []);
  expect(run.calls).toHaveLength(0);
  const set = () => resourceSet({ resourcesTemplate: `${HEAD}data: << 1 >>` });
  await Promise.all([expandResourceSet(run, set(), []), expandResourceSet(run, set(), [])]);
  expect(run.calls).toHaveLength(1);
});

test("without inputs, an item of resources is applied even with reconcile: disabled", async () => {
  const metadata = { name: "off", annotations: { "fluxcd.controlplane.io/reconcile": "disabled" } };
  const off = configMap("", { metadata });
  expect(names(await expand({ resources: [off] }))).toEqual(["off"]);
  expect(names(await expand({ resourcesTemplate: JSON.stringify(off) }))).toEqual([]);
});
