import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, vi } from "vitest";
import { startApiServer } from "../support/api-server.ts";
import { type METHODS, SURROUNDINGS } from "../support/lifecycle.ts";

export type Method = keyof typeof METHODS;
export type Cluster = Awaited<ReturnType<typeof startCluster>>;

/** Objects by the file of the chart that holds them. */
export type ChartFiles = Record<string, any[]>;

function pathOf({ apiVersion, kind, metadata }: any): string {
  const root = apiVersion === "v1" ? "/api/v1" : `/apis/${apiVersion}`;
  const plural = `${kind.toLowerCase()}${kind.endsWith("s") ? "es" : "s"}`;
  return `${root}${metadata.namespace ? `/namespaces/${metadata.namespace}` : ""}/${plural}/${metadata.name}`;
}

/** A real API server that holds `SURROUNDINGS`, and the real helm to drive it. */
export async function startCluster() {
  const server = await startApiServer();
  const home = mkdtempSync(join(tmpdir(), "lifecycle-"));
  const env = { PATH: process.env.PATH, HOME: home, KUBECONFIG: server.kubeconfig };

  /** Gives Helm's error, or "" if it succeeds. */
  const helm = (...args: string[]) =>
    new Promise<string>((resolve) => {
      execFile("helm", [...args, "--qps=5000", "--burst-limit=5000"], { env, maxBuffer: 1 << 28 }, (error, _, stderr) =>
        resolve(error ? stderr.slice(Math.max(0, stderr.search(/^Error: /m))) || error.message : ""),
      );
    });

  function writeChart(files: ChartFiles): string {
    const folder = mkdtempSync(join(home, "chart-"));
    const texts = Object.entries(files).map(([path, objects]) => [
      path,
      objects.map((object) => `---\n${JSON.stringify(object)}\n`).join(""),
    ]);
    const charts = ["Chart.yaml", "charts/sub/Chart.yaml"].map((path, index) => [
      path,
      `{apiVersion: v2, name: ${index ? "sub" : "web"}, version: 1.0.0}`,
    ]);
    for (const [path, text] of [...charts, ...texts]) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    return folder;
  }

  async function patch(object: any, body: object, subresource = "") {
    const reply = await server.send("PATCH", `${pathOf(object)}${subresource}`, body, "application/merge-patch+json");
    expect(reply.status, reply.body.message).toBe(200);
  }

  /** As Helm's own field manager, which is how helm-controller applies `crds/`. */
  const apply = (object: any, query = "") =>
    server.send(
      "PATCH",
      `${pathOf(object)}?fieldManager=helm&force=true${query}`,
      object,
      "application/apply-patch+yaml",
    );

  /** Does what the controllers that do not run here would. */
  async function settle(object: any) {
    if (object.kind === "PersistentVolumeClaim") {
      await patch(object, { spec: { volumeName: object.spec.volumeName ?? "provisioned" } });
      await patch(object, { status: { phase: "Bound", capacity: object.spec.resources.requests } }, "/status");
    }
    if (object.kind === "CustomResourceDefinition") {
      await vi.waitFor(
        async () => {
          const { body } = await server.send("GET", pathOf(object));
          expect(body.status.conditions).toContainEqual(
            expect.objectContaining({ type: "Established", status: "True" }),
          );
        },
        { timeout: 60_000 },
      );
    }
  }

  for (const object of [...SURROUNDINGS.crds, ...SURROUNDINGS.storageClasses]) {
    expect((await apply(object)).body.message).toBeUndefined();
    await settle(object);
  }

  return {
    apply,
    patch,
    helm,
    kube: Number((await server.send("GET", "/version")).body.minor),
    isValid: async (object: any) => (await apply(object, "&dryRun=All")).status === 201,
    /** Undefined for an object that is gone or going. */
    async uidOf(object: any): Promise<string | undefined> {
      const { metadata } = (await server.send("GET", pathOf(object))).body;
      return metadata.deletionTimestamp ? undefined : metadata.uid;
    },
    async install(release: string, files: ChartFiles, method: Method) {
      expect(await helm("install", release, writeChart(files), `--server-side=${method === "ssa"}`)).toBe("");
      const objects = Object.values(files).flat();
      for (const object of objects.filter(({ metadata }) => !metadata.annotations?.["helm.sh/hook"]))
        await settle(object);
    },
    upgrade(release: string, files: ChartFiles, method: Method) {
      const flags = { ssa: ["--force-conflicts"], csa: [], put: ["--force-replace"] }[method];
      return helm("upgrade", release, writeChart(files), `--server-side=${method === "ssa"}`, ...flags);
    },
    async stop() {
      await server.stop();
      rmSync(home, { recursive: true, force: true });
    },
  };
}
