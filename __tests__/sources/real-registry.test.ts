import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { archiveOf } from "../support/servers.ts";
import { lacksTools, openServices, testFolder, testServices } from "../support/tools.ts";

/** The user robot, with the password open-sesame. */
const HTPASSWD = "robot:$2y$04$3MpxKwKZbalSbcKDCnNwVeC0C3hyQAYZdzkgJoqvjj1xg9eoGkDMW";
const archive = archiveOf({ "Chart.yaml": "apiVersion: v2\nname: web\nversion: 1.0.0+b1" }, "web");

describe.skipIf(lacksTools("docker-registry"))("a real registry with a password", () => {
  const { runtime, dispose } = openServices();
  let host: string;
  let stop = async () => {};
  afterAll(() => stop().then(dispose));

  beforeAll(async () => {
    const cwd = runtime.scratch();
    const config = {
      version: "0.1",
      storage: { inmemory: {} },
      http: { addr: "127.0.0.1:0" },
      auth: { htpasswd: { realm: "test", path: "htpasswd" } },
    };
    for (const [name, content] of Object.entries({
      htpasswd: HTPASSWD,
      config: JSON.stringify(config),
      "web.tgz": archive,
    })) {
      writeFileSync(path.join(cwd, name), content);
    }
    const registry = spawn("docker-registry", ["serve", "config"], { cwd, stdio: ["ignore", "ignore", "pipe"] });
    const closed = once(registry, "close");
    stop = async () => void (await (registry.kill() && closed));
    let log = "";
    host = await new Promise((resolve, reject) => {
      registry.on("close", () => reject(new Error(log)));
      registry.stderr.on("data", (chunk) => {
        log += chunk;
        const address = /listening on (127\.0\.0\.1:\d+)"/.exec(log)?.[1];
        if (address) resolve(address);
      });
    });
    const login = ["--plain-http", "--username", "robot", "--password", "open-sesame"];
    expect(await runtime.helm(["push", "web.tgz", `oci://${host}/charts`, ...login], { cwd })).toMatchObject({
      code: 0,
    });
  });

  const pull = (options: object, version = "1.x") =>
    testServices([`*=http://${host}`], options).sources.helmChart({
      url: "oci://registry.example/charts",
      chart: "web",
      version,
    });
  const found = { kind: "found", value: { archive, version: "1.0.0+b1" } };

  function folderWith(config: object) {
    const folder = testFolder();
    writeFileSync(path.join(folder, "config.json"), JSON.stringify(config));
    return folder;
  }

  test("takes credentials for the host or for its mirror", async () => {
    for (const name of ["registry.example", host])
      expect(await pull({ credentials: [`${name}=robot:open-sesame`] })).toMatchObject(found);
  });

  test("takes Docker's and Helm's logins", async () => {
    const folder = folderWith({ auths: { "https://registry.example/v2/": { auth: btoa("robot:open-sesame") } } });
    expect(await pull({ env: { DOCKER_CONFIG: folder } })).toMatchObject(found);
    expect(await pull({ env: { HELM_REGISTRY_CONFIG: path.join(folder, "config.json") } })).toMatchObject(found);
  });

  test("asks a credential helper", async () => {
    const folder = folderWith({ credsStore: "test" });
    const script = `#!/bin/sh\nread host\n[ "$host" = registry.example ] && echo '{"Username":"robot","Secret":"open-sesame"}'`;
    writeFileSync(path.join(folder, "docker-credential-test"), script, { mode: 0o755 });
    expect(await pull({ env: { DOCKER_CONFIG: folder, PATH: folder } })).toMatchObject(found);
  });

  test("says that a version is missing only to someone who may look", async () => {
    expect((await pull({ credentials: ["registry.example=robot:open-sesame"] }, "9.0.0")).kind).toBe("missing");
    for (const credentials of [[], ["registry.example=robot:wrong"], ["other.example=robot:open-sesame"]]) {
      expect(await pull({ credentials }, "9.0.0")).toEqual({
        kind: "unreachable",
        reason: expect.stringContaining("401"),
      });
    }
  });
});
