// The cost follows the change. These tests count the runs of helm and kustomize, and time nothing.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { bootstrap, chart, configMap, kustomization, release, source, stream } from "../flux/manifests.ts";
import { type Files, type PullRequest, testFleet } from "../support/fleet.ts";
import { testServer } from "../support/servers.ts";
import { lacksTools } from "../support/tools.ts";

const HOOK = fileURLToPath(new URL("../../bench/usage-hook.cjs", import.meta.url));
const REPOSITORY = source("HelmRepository", "charts", { url: "https://charts.test" });
const CHART = { spec: { chart: "web", version: "1.0.0", sourceRef: { kind: "HelmRepository", name: "charts" } } };
const web = (name: string, value: string, more = {}) =>
  stream(release(name, { chart: CHART, values: { value }, ...more }));

async function counting(pull: PullRequest) {
  const fleet = await testFleet({ charts: { web: chart("web") }, ...pull });
  const usage = path.join(fleet.root, "../usage.json");
  const run = async (args?: string[]) => {
    const report = await fleet.report(args, { env: { NODE_OPTIONS: `--require ${HOOK}`, BENCH_USAGE: usage } });
    const { helm = 0, kustomize = 0 } = JSON.parse(readFileSync(usage, "utf8")).children;
    return { ...report, helm, kustomize };
  };
  return { ...fleet, run };
}

/** Each cluster has its own app. Its root holds a plain Secret, so no build of it is ever cached. */
function clusters(count: number, more: (name: string) => Files = () => ({})): Files {
  const secret = {
    apiVersion: "v1",
    kind: "Secret",
    metadata: { name: "s", namespace: "apps" },
    stringData: { a: "b" },
  };
  const account = { apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "a", namespace: "apps" } };
  const filesOf = (name: string) => ({
    [`clusters/${name}/sync.yaml`]: bootstrap(`clusters/${name}`),
    [`clusters/${name}/apps.yaml`]: stream(kustomization("apps", `apps/${name}`)),
    [`clusters/${name}/others.yaml`]: stream(REPOSITORY, secret, account),
    [`apps/${name}/web.yaml`]: web("web", "good"),
    ...more(name),
  });
  return Object.assign({}, ...Array.from({ length: count }, (_, index) => filesOf(`c${index}`)));
}

describe.skipIf(lacksTools("helm", "kustomize"))("the cost of a check", () => {
  test("a comment in a manifest builds nothing", async () => {
    const head = {
      "apps/c1/web.yaml": `# Why.\n\n${web("web", "good").replace("interval: 10m", "interval: 10m # often")}`,
    };
    const { run } = await counting({ base: clusters(3), head });
    // One run of each asks its version.
    const { verdict, targets, helm, kustomize } = await run();
    expect({ verdict, targets }).toEqual({ verdict: "pass", targets: [] });
    expect(helm + kustomize).toBeLessThanOrEqual(2);
  });

  const script = (line: string) =>
    `${stream(configMap("a", {})).replace("data: {}\n", "")}data:\n  run: |\n    a\n${line}`;
  const generated = {
    "apps/c0/kustomization.yaml": stream({ namespace: "apps", configMapGenerator: [{ name: "g", files: ["a.yaml"] }] }),
  };
  const MERGE_BY_NAME = {
    type: "array",
    "x-kubernetes-patch-strategy": "merge",
    "x-kubernetes-patch-merge-key": "name",
  };
  const listed = (comment: string, name = "a") =>
    `apiVersion: example.test/v1\nkind: Set\nmetadata: {name: a, namespace: apps}\nspec:\n${comment}  all:\n  - name: ${name}\n`;
  const merged = {
    "apps/c0/kustomization.yaml": stream({ resources: ["a.yaml"], patches: [{ patch: listed("", "b") }] }),
  };
  test.each<[string, Files, string, string]>([
    ["inside a string", {}, script(""), script("    # b\n")],
    ["in a generator's input", generated, script(""), `# b\n${script("")}`],
    ["that Go refuses", {}, script(""), `# \x01\n${script("")}`],
    ["that ends a last line of text", {}, script("    b"), script("    b\n# c")],
    ["that kustomize merges by", merged, listed(""), listed(`  # ${JSON.stringify(MERGE_BY_NAME)}\n`)],
  ])("a # %s is checked", async (_, more, before, after) => {
    const { run } = await counting({
      base: { ...clusters(1), ...more, "apps/c0/a.yaml": before },
      head: { "apps/c0/a.yaml": after },
    });
    expect((await run()).targets).toMatchObject([{ kind: "Kustomization", name: "apps" }]);
  });

  test("a manifest that is saved as UTF-16 is checked, since kustomize reads only its first document", async () => {
    const text = stream(configMap("a", {}), configMap("b", {}));
    const { run, root } = await counting({ base: { ...clusters(1), "apps/c0/a.yaml": text } });
    writeFileSync(path.join(root, "apps/c0/a.yaml"), `\ufeff${text}`, "utf16le");
    expect((await run()).targets).toMatchObject([{ kind: "Kustomization", name: "apps" }]);
  });

  test("a walk that a failed build cut short hides no cluster from the next check", async () => {
    const base = clusters(2, (name) => ({
      "base/web.yaml": web("web", "good"),
      [`apps/${name}/kustomization.yaml`]: stream({ resources: ["../../base/web.yaml"] }),
    }));
    const { run, report, commit, root } = await counting({ base });
    const bin = path.join(root, "../bin");
    const real = execFileSync("sh", ["-c", "command -v kustomize"], { encoding: "utf8" }).trim();
    mkdirSync(bin);
    const killed = `#!/bin/sh\ncase "$PWD" in */clusters/c1) exit 137;; esac\nexec "${real}" "$@"\n`;
    writeFileSync(path.join(bin, "kustomize"), killed, { mode: 0o755 });
    const first = await report(["check", "--all"], { env: { PATH: `${bin}${path.delimiter}${process.env.PATH}` } });
    expect(first.findings.filter(({ severity }: any) => severity === "error")).toMatchObject([
      { cluster: "clusters/c1" },
    ]);

    commit({ "base/web.yaml": web("web", "bad") });
    const { findings } = await run();
    expect(findings.map(({ cluster }: any) => cluster)).toEqual(["clusters/c0", "clusters/c1"]);
  });

  test("a generator's input that only another repository may apply is not passed over", async () => {
    const tenant = stream(
      source("GitRepository", "tenant", { url: "https://git.test/example/tenant.git" }, "flux-system"),
      kustomization("tenant", "./", { sourceRef: { kind: "GitRepository", name: "tenant" } }),
    );
    const base = {
      ...clusters(2),
      "clusters/c1/tenant.yaml": tenant,
      "extra/kustomization.yaml": stream({ configMapGenerator: [{ name: "g", envs: ["g.env"] }] }),
      "extra/g.env": "a=b\n",
    };
    const { run } = await counting({ base, head: { "extra/g.env": "a=c\n" } });
    expect((await run()).impact).toBe("review");
  });

  test("once base is known, only the cluster that reads the edit is built", async () => {
    const { run, commit, git } = await counting({ base: clusters(6), head: { "apps/c2/web.yaml": web("web", "bad") } });
    const [cold, warm] = [await run(), await run()];
    expect(cold.findings).toMatchObject([{ rule: "render-failed", cluster: "clusters/c2" }]);
    expect(warm.stdout).toBe(cold.stdout);
    expect([cold.kustomize > 6, warm.kustomize]).toEqual([true, 1]);

    // The layout carries over to the next change.
    git("branch", "--force", "main", "HEAD");
    commit({ "apps/c4/web.yaml": web("web", "bad") });
    const next = await run();
    expect(next.findings).toMatchObject([{ rule: "render-failed", cluster: "clusters/c4" }]);
    expect(next.kustomize).toBe(3);
  });

  test("a check of everything leaves its layout for the next change, in another environment", async () => {
    const { run, report, commit } = await counting({ base: clusters(4) });
    await report(["check", "--all"], { env: { GITHUB_RUN_ID: "1" } });
    commit({ "apps/c2/web.yaml": web("web", "bad") });
    expect(await run()).toMatchObject({ findings: [{ cluster: "clusters/c2" }], kustomize: 2 });
  });

  test("an edit that makes a cluster read other files is checked as without the layout", async () => {
    const listing = (file: string) => stream({ resources: [file] });
    const base = clusters(3, (name) => ({
      [`apps/${name}/kustomization.yaml`]: listing("web.yaml"),
      [`apps/${name}/bad.yaml`]: web("web", "bad"),
    }));
    const { run, commit, git } = await counting({ base, head: { "apps/c0/web.yaml": web("web", "fine") } });
    await run();
    git("branch", "--force", "main", "HEAD");
    commit({ "apps/c1/kustomization.yaml": listing("bad.yaml") });
    expect((await run()).findings).toMatchObject([{ rule: "render-failed", cluster: "clusters/c1" }]);
    git("branch", "--force", "main", "HEAD");
    commit({ "apps/c1/bad.yaml": web("web", "good") });
    expect((await run()).targets).toContainEqual(
      expect.objectContaining({ kind: "HelmRelease", cluster: "clusters/c1" }),
    );
  });

  test("a shared patch is still sought in the clusters that were left out", async () => {
    const postRenderers = [
      {
        kustomize: {
          patches: [{ target: { name: "web" }, patch: stream([{ op: "add", path: "/data/b", value: "c" }]) }],
        },
      },
    ];
    const named = (releaseName: string) => stream(release("web", { releaseName }));
    const base = clusters(2, (name) => ({
      "base/web.yaml": web("web", "good", { postRenderers }),
      [`apps/${name}/web.yaml`]: named("web"),
      [`apps/${name}/kustomization.yaml`]: stream({
        resources: ["../../base/web.yaml"],
        patches: [{ path: "web.yaml" }],
      }),
    }));
    const { run } = await counting({ base, head: { "apps/c0/web.yaml": named("other") } });
    for (const { findings, targets } of [await run(), await run()]) {
      expect(targets).toContainEqual(expect.objectContaining({ kind: "HelmRelease", cluster: "clusters/c0" }));
      expect(findings.map(({ rule }: any) => rule)).not.toContain("patch-unmatched");
    }
  });

  test("a build with an encrypted Secret is cached, and one with a plain value beside it is not", async () => {
    const encrypted = "ENC[AES256_GCM,data:Y2lwaGVy,iv:aXY=,tag:dGFn,type:str]";
    const secret = (stringData: object) =>
      stream({
        apiVersion: "v1",
        kind: "Secret",
        metadata: { name: "s", namespace: "apps" },
        stringData,
        sops: { mac: encrypted },
      });
    const sync = stream(kustomization("apps", "apps", { decryption: { provider: "sops" } }));
    const base = {
      "clusters/c/sync.yaml": bootstrap("clusters/c"),
      "clusters/c/apps.yaml": sync,
      "apps/s.yaml": secret({ a: encrypted }),
    };
    const { run, commit, cache } = await counting({ base });
    await run(["check", "--all"]);
    expect((await run(["check", "--all"])).kustomize).toBe(0);

    const leaksAfter = async (files: Files) => {
      commit(files);
      expect((await run(["check", "--all"])).verdict).toBe("pass");
      const entries = path.join(cache, "entries-public");
      return readdirSync(entries).filter((name) => readFileSync(path.join(entries, name), "utf8").includes("canary"));
    };
    expect(await leaksAfter({ "apps/s.yaml": secret({ a: encrypted, b_unencrypted: "canary" }) })).toEqual([]);

    // The Secret is only an input, and its patched value is copied to another object.
    const metadata = { name: "s", namespace: "apps", annotations: { "config.kubernetes.io/local-config": "true" } };
    const copied = stream({
      resources: ["s.yaml", "c.yaml"],
      patches: [{ patch: stream({ apiVersion: "v1", kind: "Secret", metadata, stringData: { a: "canary" } }) }],
      replacements: [
        {
          source: { kind: "Secret", fieldPath: "stringData.a" },
          targets: [{ select: { kind: "ConfigMap" }, fieldPaths: ["data.a"] }],
        },
      ],
    });
    const files = { "apps/s.yaml": secret({ a: encrypted }), "apps/c.yaml": stream(configMap("c", { a: "" })) };
    expect(await leaksAfter({ ...files, "apps/kustomization.yaml": copied })).toEqual([]);
  });

  test("each failing patch, with its repair, takes three runs", async () => {
    const names = Array.from({ length: 8 }, (_, index) => `app${index}`);
    const patches = [
      { target: { kind: "ConfigMap" }, patch: stream([{ op: "add", path: "/binaryData/a", value: "YQ==" }]) },
    ];
    const apps = (more: object) =>
      Object.fromEntries(names.map((name) => [`apps/${name}/web.yaml`, web(name, "good", more)]));
    const root = stream(REPOSITORY, ...names.map((name) => kustomization(name, `apps/${name}`)));
    const { run } = await counting({
      base: { "clusters/c/sync.yaml": bootstrap("clusters/c"), "clusters/c/apps.yaml": root, ...apps({}) },
      head: apps({ postRenderers: [{ kustomize: { patches } }] }),
    });
    const { findings, helm, kustomize } = await run();
    expect(findings).toMatchObject(names.map(() => ({ rule: "patch-failed", repair: { applied: false } })));
    expect(helm + kustomize).toBeLessThanOrEqual(3 * names.length + 10);
  });

  test("a failing patch's repair is proved once, though the chart asks about the platform", async () => {
    const patches = [
      { target: { kind: "ConfigMap" }, patch: stream([{ op: "add", path: "/binaryData/a", value: "YQ==" }]) },
    ];
    const template = stream(configMap("version", { kube: "{{ .Capabilities.KubeVersion.Version }}" }));
    const { run } = await counting({
      charts: { web: { ...chart("web"), "templates/version.yaml": template } },
      base: clusters(1),
      head: { "apps/c0/web.yaml": web("web", "good", { postRenderers: [{ kustomize: { patches } }] }) },
    });
    const { findings, kustomize } = await run();
    expect(findings).toMatchObject([{ rule: "patch-failed", repair: { applied: false } }]);
    expect(kustomize).toBeLessThanOrEqual(9);
  });

  test("the trial of a repair renders no other release for the CRDs of its own", async () => {
    const crd = {
      apiVersion: "apiextensions.k8s.io/v1",
      kind: "CustomResourceDefinition",
      metadata: { name: "as.example.test" },
      spec: {
        group: "example.test",
        scope: "Namespaced",
        names: { kind: "A", plural: "as" },
        versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema: { type: "object" } } }],
      },
    };
    const patches = [
      { target: { kind: "ConfigMap" }, patch: stream([{ op: "add", path: "/binaryData/a", value: "YQ==" }]) },
    ];
    const { run } = await counting({
      charts: { web: { ...chart("web"), "crds/a.yaml": stream(crd) } },
      base: { ...clusters(1), "apps/c0/other.yaml": web("other", "good") },
      head: { "apps/c0/web.yaml": web("web", "good", { postRenderers: [{ kustomize: { patches } }] }) },
    });
    expect(await run()).toMatchObject({
      findings: expect.arrayContaining([expect.objectContaining({ repair: expect.anything() })]),
      helm: 2,
    });
  });

  test("the diff of a chart that may print random text needs no third render if the edit explains it", async () => {
    const template = `${chart("web")["templates/config.yaml"]}{{ if .Values.random }}binaryData: {a: {{ randAlpha 9 | b64enc }}}{{ end }}\n`;
    const charts = { web: { ...chart("web"), "templates/config.yaml": template } };
    const rendersOf = async (random: boolean) => {
      const app = (value: string) => ({ "apps/c0/web.yaml": web("web", "", { values: { value, random } }) });
      const { run } = await counting({ charts, base: { ...clusters(1), ...app("first") }, head: app("second") });
      const { helm, targets } = await run(["diff", "--base", "main"]);
      const { diff } = targets.find(({ kind }: any) => kind === "HelmRelease").changes[0];
      expect(diff.match(/^[-+] .*/gm)).toEqual([expect.stringContaining("first"), expect.stringContaining("second")]);
      return helm - 1;
    };
    expect([await rendersOf(false), await rendersOf(true)]).toEqual([2, 3]);
  });

  test("hosts that stall are all waited for at once", async () => {
    const names = Array.from({ length: 40 }, (_, index) => `app${index}`);
    const app = (name: string) =>
      stream(
        source("HelmRepository", name, { url: `https://${name}.test/held` }),
        release(name, { chart: { spec: { ...CHART.spec, sourceRef: { kind: "HelmRepository", name } } } }),
      );
    const held: (() => void)[] = [];
    // It answers nobody until everybody has asked.
    const server = await testServer((_, response) => {
      held.push(() => response.writeHead(404).end());
      if (held.length === names.length) for (const answer of held) answer();
    });
    const { report } = await testFleet({ base: { ...clusters(1), "apps/c0/web.yaml": names.map(app).join("---\n") } });
    const { findings } = await report([
      "check",
      "--all",
      ...names.flatMap((name) => ["--mirror", `${name}.test=${server.origin}`]),
    ]);
    expect(
      findings
        .filter(({ rule, target }: any) => rule === "source-missing" && target.kind === "HelmRelease")
        .map(({ target }: any) => target.name)
        .sort(),
    ).toEqual(names.sort());
  });
});
