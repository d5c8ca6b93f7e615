import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderToolStore } from "../../src/runtime/pinned-tool.ts";
import { provideServer } from "../../src/runtime/server-tools.ts";
import { archiveOf, testServer } from "../support/servers.ts";
import { testFolder, testServices } from "../support/tools.ts";

const archive = archiveOf({ "kube-apiserver": "the server", etcd: "the store" }, "controller-tools/envtest");
const machine = `${process.platform}-${process.arch.replace("x64", "amd64")}`;

async function withoutTools() {
  const urls: string[] = [];
  const { origin } = await testServer((request, response) => {
    urls.push(request.url!);
    response.end(archive);
  });
  const { runtime } = testServices([`*=${origin}`]);
  const folder = testFolder();
  const run = () => Promise.reject(new Error("Nothing may run."));
  return { urls, folder, context: { ...runtime, env: {}, store: folderToolStore(folder), run } };
}

test("a verified download is stored, and used from then on", async () => {
  const { urls, context } = await withoutTools();
  const pin = { version: "1.34.1", sha512: { [machine]: createHash("sha512").update(archive).digest("hex") } };
  const files = await provideServer(34, context, pin);
  expect(Object.values(files).map((file) => readFileSync(file, "utf8"))).toEqual(["the server", "the store"]);
  expect(await provideServer(34, context, pin)).toEqual(files);
  expect(urls).toEqual([expect.stringContaining(`/envtest-v1.34.1/envtest-v1.34.1-${machine}.tar.gz`)]);
});

test("an archive with another checksum is not unpacked, and a version without one is not fetched", async () => {
  const { urls, folder, context } = await withoutTools();
  await expect(provideServer(34, context)).rejects.toThrow("is not the pinned one");
  await expect(provideServer(99, context)).rejects.toThrow("no checksum is known");
  expect(urls).toHaveLength(1);
  expect(readdirSync(folder)).toEqual([]);
});
