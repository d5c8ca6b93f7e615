import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { planOf } from "../../src/flux/plan.ts";
import { createBuilder } from "../../src/kustomize/build.ts";
import { foreignArtifact } from "../../src/sources/artifact.ts";
import { configMap, fileSetOf, kustomization, stream } from "../flux/manifests.ts";
import { writeFiles } from "../support/fleet.ts";
import { gitBackend } from "../support/git-server.ts";
import { answerFrom, testServer } from "../support/servers.ts";
import { testFolder, testServices } from "../support/tools.ts";

const OWN = stream(configMap("own", { key: "own" }));

/**
 * Builds `app` through an overlay, so that its file is read strictly. `answer` holds what kustomize said, if it ran.
 * A stage that still names a host is never handed to it.
 */
async function build(content: object | string, files: Record<string, string | Buffer> = {}, mirror?: string) {
  const { runtime, sources } = testServices([`*=${mirror ?? (await testServer(answerFrom(new Map()))).origin}`]);
  let ran = false;
  const kustomize: typeof runtime.kustomize = (args, options) => {
    ran = true;
    options!.prepare!();
    const stage = path.join(options!.cwd!, "../..");
    for (const file of readdirSync(stage, { recursive: true, encoding: "utf8" }))
      if (/kustomization\.yaml$/.test(file))
        expect(readFileSync(path.join(stage, file), "utf8")).not.toMatch(/\.test\b|github\.com/);
    return runtime.kustomize(args, options);
  };
  const source = fileSetOf({
    "top/kustomization.yaml": "resources: [../app]\n",
    "app/kustomization.yaml": typeof content === "string" ? content : stream({ resources: ["own.yaml"], ...content }),
    "app/own.yaml": OWN,
    ...files,
  });
  const { closure, folder } = planOf(foreignArtifact(source), kustomization("top", "top"), undefined);
  const result: any = await createBuilder(
    { ...runtime, kustomize },
    sources,
  )({ source, closure, folder, cacheable: false });
  return { ...result, ran };
}

const plugin = (kind: string, fields: object) => ({ apiVersion: "builtin", kind, metadata: { name: "p" }, ...fields });
const patcher = (file: string) => plugin("PatchTransformer", { path: file });

/** Each way to make kustomize read a file. */
const READERS: Record<string, (file: string) => [object, Record<string, string>?]> = {
  resources: (file) => [{ resources: [file] }],
  "a folder of resources": (file) => [{ resources: [path.dirname(file)] }],
  bases: (file) => [{ bases: [path.dirname(file)] }],
  components: (file) => [{ components: [path.dirname(file)] }],
  patches: (file) => [{ patches: [{ path: file }] }],
  patchesStrategicMerge: (file) => [{ patchesStrategicMerge: [file] }],
  patchesJson6902: (file) => [{ patchesJson6902: [{ path: file, target: { name: "own" } }] }],
  "a generator's file": (file) => [{ configMapGenerator: [{ name: "g", files: [`key=${file}`] }] }],
  "a generator's envs": (file) => [{ secretGenerator: [{ name: "g", envs: [file] }] }],
  "a generator's env": (file) => [{ configMapGenerator: [{ name: "g", env: file }] }],
  replacements: (file) => [{ replacements: [{ path: file }] }],
  crds: (file) => [{ crds: [file] }],
  configurations: (file) => [{ configurations: [file] }],
  openapi: (file) => [{ openapi: { path: file } }],
  transformers: (file) => [{ transformers: [file] }],
  validators: (file) => [{ validators: [file] }],
  "keys in another case": (file) => [{ CONFIGMAPGENERATOR: [{ name: "g", Files: [file] }] }],
  "keys that only Unicode folds": (file) => [{ patcheſ: [{ PATH: file }] }],
  "a plugin in a file": (file) => [{ transformers: ["p.yaml"] }, { "app/p.yaml": stream(patcher(file)) }],
  "a plugin in a List": (file) => [
    { transformers: ["p.yaml"] },
    { "app/p.yaml": stream({ apiVersion: "v1", kind: "List", items: [patcher(file)] }) },
  ],
  "a plugin in a folder": (file) => [
    { transformers: ["p"] },
    { "app/p/kustomization.yaml": "resources: [p.yaml]\n", "app/p/p.yaml": stream(patcher(file)) },
  ],
  "an inline plugin": (file) => [{ generators: [stream(plugin("ConfigMapGenerator", { files: [file] }))] }],
  "an inline plugin as JSON": (file) => [{ transformers: [JSON.stringify(patcher(file))] }],
  "a plugin's list of paths": (file) => [
    { transformers: [stream(plugin("PatchStrategicMergeTransformer", { paths: [file] }))] },
  ],
  "a plugin's target file": (file) => [
    { transformers: [stream(plugin("ValueAddTransformer", { targetFilePath: file }))] },
  ],
};

function canary() {
  const folder = testFolder();
  writeFiles(folder, {
    "canary.yaml": stream(configMap("own", { key: "canary-value" })),
    "kustomization.yaml": "resources: [canary.yaml]\n",
  });
  return path.join(folder, "canary.yaml");
}

describe.each(Object.entries(READERS))("through %s", (_, reader) => {
  test("no path outside the source is read", async () => {
    const file = canary();
    for (const spelling of [file, `${"../".repeat(20)}${file.slice(1)}`, `file://${file}`]) {
      const result = await build(...reader(spelling));
      expect(result, spelling).toMatchObject({ kind: "flawed", ran: false });
    }
  });

  test("kustomize is handed no URL, even one that cannot be fetched", async () => {
    const result = await build(...reader("https://files.test/absent.yaml/x.yaml"));
    expect(result.kind === "flawed" || result.gaps.length > 0).toBe(true);
  });
});

test("a folder of plugins cannot compute a path", async () => {
  const patch = JSON.stringify([{ op: "add", path: "/path", value: canary() }]);
  const result = await build(
    { transformers: ["p"] },
    {
      "app/p/kustomization.yaml": stream({ resources: ["p.yaml"], Patches: [{ target: { name: "p" }, patch }] }),
      "app/p/p.yaml": stream(plugin("PatchTransformer", {})),
    },
  );
  expect(result).toMatchObject({ flaw: { kind: "unsupported" }, ran: false });
});

test("no function is run, and no chart is inflated", async () => {
  const annotations = { "config.kubernetes.io/function": "exec: {path: ./run}" };
  const fn = stream({ apiVersion: "example/v1", kind: "Run", metadata: { name: "p", annotations } });
  expect((await build({ transformers: [fn] })).reason).toContain("external plugins disabled");
  expect(await build({ helmCharts: [{ name: "web" }] })).toMatchObject({ flaw: { kind: "refused" }, ran: false });
});

describe("remote resources come through the mirror", () => {
  async function serveBase(files: Record<string, string>) {
    const root = testFolder();
    const work = path.join(root, "org/base");
    writeFiles(work, files);
    const git = (...args: string[]) =>
      execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.test", ...args], {
        cwd: work,
        stdio: "pipe",
      });
    git("init", "--initial-branch=main");
    git("add", ".");
    git("commit", "--message=Base");
    git("clone", "--bare", ".", "../base.git");
    const file = answerFrom(new Map([["/raw/v1/far.yaml", stream(configMap("far", {}))]]));
    const backend = gitBackend(root);
    return testServer((request, response) => (request.url!.startsWith("/raw/") ? file : backend)(request, response));
  }
  const FAR = { "dir/kustomization.yaml": "resources: [far.yaml]\n", "dir/far.yaml": stream(configMap("far", {})) };

  test.each([
    "https://files.test/raw/v1/far.yaml",
    "HTTP://files.test/raw/v1/far.yaml",
    "https://git.test/org/base//dir?ref=main",
    "https://git.test/org/base.git/dir?version=main&timeout=90s",
    "https://git.test/org/base/dir",
    "git::https://git.test/org/base.git//dir",
    "ssh://git@git.test/org/base.git//dir",
    "git@git.test:org/base.git//dir?ref=main",
    "github.com/org/base/dir?ref=main",
  ])("%s", async (url) => {
    const { origin } = await serveBase(FAR);
    expect(await build({ resources: [url] }, {}, origin)).toMatchObject({
      text: expect.stringContaining("name: far"),
      gaps: [],
    });
  });

  test("a remote base is confined to its own repository", async () => {
    const { origin } = await serveBase({ "kustomization.yaml": "resources: [../../source/app/own.yaml]\n" });
    expect(await build({ resources: ["https://git.test/org/base.git"] }, {}, origin)).toMatchObject({
      kind: "flawed",
      ran: false,
    });
  });

  test("a local file that reads like an address is a file", async () => {
    expect((await build({ resources: ["web@v1/own.yaml"] }, { "app/web@v1/own.yaml": OWN })).text).toContain(
      "name: own",
    );
  });
});

describe("an alias bomb never reaches kustomize", () => {
  // Past the limit, yet small enough to be harmless should a guard fail.
  const levels = Array.from({ length: 6 }, (_, n) => `&a${n + 1} [${Array(10).fill(`*a${n}`).join(",")}]`);
  const head = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: own, namespace: apps}\n";
  const bomb = `${head}bomb: [&a0 [x], ${levels.join(", ")}]\n`;
  const asResource = (content: string | Buffer) => [{ resources: ["b.yaml"] }, { "app/b.yaml": content }] as const;
  const withPatch = plugin("PatchTransformer", { patch: bomb });

  test.each<[string, readonly [object | string, Record<string, string | Buffer>?]]>([
    ["a resource", asResource(`${OWN}---\n${bomb}`)],
    ["a resource with an unknown tag", asResource(`${bomb}tag: !odd x\n`)],
    ["a resource in UTF-16", asResource(Buffer.from(`\uFEFF${bomb}`, "utf16le"))],
    [
      "a later document in UTF-16",
      asResource(Buffer.concat([Buffer.from(`${OWN}---\n`), Buffer.from(`\uFEFF${bomb}`, "utf16le")])),
    ],
    ["a resource with Go's other line breaks", asResource(bomb.replace(/ ?([&*])/g, "\x85$1"))],
    ["a kustomization", [`resources: [own.yaml]\n${bomb.slice(head.length)}`]],
    ["a patch file", [{ patches: [{ path: "b.yaml" }] }, { "app/b.yaml": bomb }]],
    [
      "a patch file that a generator reads too",
      [
        { patches: [{ path: "b.yaml" }], configMapGenerator: [{ name: "g", files: ["b.yaml"] }] },
        { "app/b.yaml": bomb },
      ],
    ],
    ["an inline patch", [{ patches: [{ patch: bomb }] }]],
    ["an inline patch with an unknown tag", [{ patches: [{ patch: `${bomb}tag: !odd x\n` }] }]],
    ["a plugin's patch", [{ transformers: ["p.yaml"] }, { "app/p.yaml": stream(withPatch) }]],
    ["an inline plugin's patch", [{ transformers: [JSON.stringify(withPatch).replaceAll("&", "\\u0026")] }]],
  ])("in %s", async (_, [content, files]) => {
    expect(await build(content, files)).toMatchObject({ kind: "flawed", ran: false });
  });

  test("in a remote file", async () => {
    const { origin } = await testServer(answerFrom(new Map([["/b.yaml", bomb]])));
    expect(await build({ resources: ["https://files.test/b.yaml"] }, {}, origin)).toMatchObject({
      flaw: { kind: "limit" },
      ran: false,
    });
  });

  test("but a few aliases beside a tag that only Go reads are kustomize's to judge", async () => {
    expect((await build(...asResource(`${head}data: {a: &x !odd b, c: *x}\n`))).kind).toBe("built");
  });
});

test("a cycle of bases fails, and a chain past the limit is refused", async () => {
  expect((await build({ resources: ["../top"] })).reason).toContain("cycle detected");
  const chain = Array.from({ length: 250 }, (_, n) => [`b${n}/kustomization.yaml`, `resources: [../b${n + 1}]\n`]);
  expect(await build({ resources: ["../b0"] }, Object.fromEntries(chain))).toMatchObject({
    flaw: { kind: "limit" },
    ran: false,
  });
});
