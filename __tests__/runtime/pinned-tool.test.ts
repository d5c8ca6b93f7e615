import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { PINS, reportsVersion } from "../../src/config/pins.ts";
import { runnerToolStore } from "../../src/github/actions-cache.ts";
import { downloadTool } from "../../src/runtime/pinned-tool.ts";
import { sha256 } from "../../src/util/digest.ts";
import { UnreachableError } from "../../src/util/errors.ts";
import { archiveOf, testServer } from "../support/servers.ts";
import { testFolder, testServices } from "../support/tools.ts";

const script = (version: string, log = "/dev/null") => `#!/bin/sh\necho "$1" >> ${log}\necho ${version}\nexit\n`;

function pathWith(text: string) {
  const folder = testFolder();
  writeFileSync(path.join(folder, "kustomize"), text, { mode: 0o755 });
  return folder;
}

/** Serves a made-up release, and pins its checksum for the length of the test. */
async function serveRelease(onFinished: (undo: () => void) => void) {
  const archive = archiveOf({ kustomize: script("v5.8.1+downloaded") });
  const real = PINS.kustomize.sha256;
  PINS.kustomize.sha256 = Object.fromEntries(Object.keys(real).map((platform) => [platform, sha256(archive)]));
  onFinished(() => {
    PINS.kustomize.sha256 = real;
  });
  return testServer((_, response) => response.end(archive));
}

test.each([
  ["v4.2.0+conda-forge+g3e5ed4b\n", true],
  ["v4.2.0", true],
  ["v4.2.0-rc.1", false],
  ["v4.2.01", false],
  ["", false],
])("%j is version 4.2.0: %s", (output, expected) => {
  expect(reportsVersion(output, "4.2.0")).toBe(expected);
});

test("uses the real tools on PATH, after beforeWork and with no download", async () => {
  const server = await testServer((_, response) => response.writeHead(404).end());
  const beforeWork = vi.fn(async () => {});
  const { runtime } = testServices([`*=${server.origin}`], { beforeWork });
  await runtime.git(["--version"]);
  expect(beforeWork).not.toHaveBeenCalled();
  const answers = await Promise.all([runtime.helm(["version", "--short"]), runtime.kustomize(["version"])]);
  expect(answers.map(({ stdout }) => stdout.toString().slice(0, 6))).toEqual(["v4.2.0", "v5.8.1"]);
  expect([beforeWork.mock.calls.length, server.requests]).toEqual([1, []]);
});

test.each([
  { name: "a binary once", padding: 1 << 20, calls: "version build build" },
  { name: "a wrapper on each run", padding: 0, calls: "version build version build" },
])("asks the version of $name", async ({ padding, calls }) => {
  const server = await testServer((_, response) => response.writeHead(404).end());
  const log = path.join(testFolder(), "log");
  const env = { PATH: pathWith(script("v5.8.1", log) + "#".repeat(padding)), FLUX_PREFLIGHT_CACHE: testFolder() };
  for (let run = 0; run < 2; run++) await testServices([`*=${server.origin}`], { env }).runtime.kustomize(["build"]);
  expect(readFileSync(log, "utf8").trim().replaceAll("\n", " ")).toBe(calls);
});

test("passes over another version, downloads once, and replaces a damaged copy", async ({ onTestFinished }) => {
  const server = await serveRelease(onTestFinished);
  const env = { PATH: pathWith(script("v5.7.0")), FLUX_PREFLIGHT_CACHE: testFolder() };
  const run = async () => {
    const { runtime } = testServices([`*=${server.origin}`], { env });
    const [{ stdout }] = await Promise.all([runtime.kustomize(["build"]), runtime.kustomize(["build"])]);
    return [stdout.toString().trim(), server.requests.length];
  };
  expect([await run(), await run()]).toEqual(Array(2).fill(["v5.8.1+downloaded", 1]));
  expect(server.requests[0]).toContain("/releases/download/kustomize%2Fv5.8.1/kustomize_v5.8.1_");
  const tools = path.join(env.FLUX_PREFLIGHT_CACHE, "tools");
  writeFileSync(path.join(tools, readdirSync(tools)[0]!, "kustomize"), "");
  expect(await run()).toEqual(["v5.8.1+downloaded", 2]);
});

test("keeps a download in the runner's tool cache, and runs it from there", async ({ onTestFinished }) => {
  const server = await serveRelease(onTestFinished);
  const tools = testFolder();
  vi.stubEnv("RUNNER_TOOL_CACHE", tools);
  onTestFinished(() => void vi.unstubAllEnvs());
  for (let run = 0; run < 2; run++) {
    const toolStore = runnerToolStore();
    const options = { env: { PATH: "" }, toolStore, beforeWork: toolStore.load };
    const { runtime } = testServices([`*=${server.origin}`], options);
    expect((await runtime.kustomize(["build"])).stdout.toString()).toContain("downloaded");
  }
  expect(server.requests).toHaveLength(1);
  expect(readdirSync(path.join(tools, "kustomize/5.8.1", process.arch))).toEqual(["kustomize"]);
});

test("runs a download that the store cannot keep", async ({ onTestFinished }) => {
  const server = await serveRelease(onTestFinished);
  const toolStore = { find: () => undefined, keep: () => Promise.reject(new Error("disk full")) };
  const { runtime } = testServices([`*=${server.origin}`], { env: { PATH: "" }, toolStore });
  expect((await runtime.kustomize(["build"])).stdout.toString()).toContain("downloaded");
});

test("refuses a release with another checksum, and keeps nothing", async () => {
  const server = await testServer((_, response) => response.end(archiveOf({ kustomize: script("v5.8.1") })));
  const env = { PATH: "", FLUX_PREFLIGHT_CACHE: testFolder() };
  const error = await testServices([`*=${server.origin}`], { env })
    .runtime.kustomize([])
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UnreachableError);
  expect(error.message).toMatch(/kustomize 5.8.1 .* sha256/);
  expect(readdirSync(env.FLUX_PREFLIGHT_CACHE)).toEqual([]);
});

test("takes the .exe out of a .zip on Windows, and downloads nothing without a checksum", async () => {
  const zip = zipSync({ "windows-amd64/helm.exe": Buffer.from("MZ") });
  const server = await testServer((_, response) => response.end(zip));
  const { network } = testServices([`*=${server.origin}`]).runtime;
  const pin = { ...PINS.helm, sha256: { "windows-amd64": sha256(zip) } };
  const file = await downloadTool(network, "helm", pin, testFolder(), { platform: "win32", arch: "x64" });
  expect([path.basename(file), readFileSync(file, "utf8")]).toEqual(["helm.exe", "MZ"]);
  await expect(downloadTool(network, "helm", pin, testFolder(), { platform: "linux", arch: "s390x" })).rejects.toThrow(
    /no checksum/,
  );
  expect(server.requests).toEqual(["/helm-v4.2.0-windows-amd64.zip"]);
});

test.each(["helm", "helm3"])("finds Helm 3 on PATH as %s, behind a Helm 4", async (name) => {
  const server = await testServer((_, response) => response.writeHead(404).end());
  const [first, second] = [testFolder(), testFolder()];
  writeFileSync(path.join(first, "helm"), script("v4.2.0"), { mode: 0o755 });
  writeFileSync(path.join(second, name), script("v3.19.0+g3d8990f"), { mode: 0o755 });
  const env = { PATH: [first, second].join(path.delimiter), FLUX_PREFLIGHT_CACHE: testFolder() };
  const { stdout } = await testServices([`*=${server.origin}`], { env }).runtime.helm3(["version"]);
  expect([stdout.toString(), server.requests]).toEqual(["v3.19.0+g3d8990f\n", []]);
});

test("a downloaded Helm 3 is kept under its own name", async () => {
  const archive = archiveOf({ "linux-amd64/helm": "three" });
  const server = await testServer((_, response) => response.end(archive));
  const { network } = testServices([`*=${server.origin}`]).runtime;
  const pin = { ...PINS.helm3, sha256: { "linux-amd64": sha256(archive) } };
  const file = await downloadTool(network, "helm3", pin, testFolder(), { platform: "linux", arch: "x64" });
  expect([path.basename(file), readFileSync(file, "utf8")]).toEqual(["helm3", "three"]);
});
