import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { sealedEnvironment } from "../../src/exec/environment.ts";
import { createProcesses } from "../../src/exec/processes.ts";
import { LimitError, UnreachableError } from "../../src/util/errors.ts";
import { testFolder, testServices } from "../support/tools.ts";

const node = (script: string, launch = {}, processes = createProcesses()) =>
  processes.run(process.execPath, ["-e", script], { env: {}, ...launch });

test("gives any exit code with both streams", async () => {
  const script = "process.stdin.pipe(process.stdout); console.error('oops'); process.exitCode = 3";
  expect(await node(script, { stdin: "hello" })).toEqual({ code: 3, stdout: Buffer.from("hello"), stderr: "oops\n" });
});

test("survives a child that ignores its input", async () => {
  expect((await node("", { stdin: Buffer.alloc(4 << 20) })).code).toBe(0);
});

test.each([
  {
    name: "output",
    script: "setInterval(() => console.log('x'.repeat(1e6)))",
    launch: { maxBytes: 1 << 20 },
    says: "1 MiB",
  },
  { name: "time", script: "setInterval(() => {}, 1000)", launch: { maxMs: 200 }, says: "0.2 s" },
])("stops a child at the limit of $name, and names it", async ({ script, launch, says }) => {
  const error = await node(script, launch).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(LimitError);
  expect(error.message).toContain(says);
});

test("a killed child, or one that cannot start, is no verdict", async () => {
  await expect(node("process.kill(process.pid, 'SIGKILL')")).rejects.toThrow(
    new UnreachableError("node was killed by SIGKILL."),
  );
  await expect(createProcesses().run(path.join(testFolder(), "absent"), [], { env: {} })).rejects.toThrow(
    UnreachableError,
  );
});

test("ending takes a child's own children along, and refuses new ones", async () => {
  const processes = createProcesses();
  const file = path.join(testFolder(), "pid");
  const script = `const { pid } = require("child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)"]);
    require("fs").writeFileSync(${JSON.stringify(file)}, String(pid))`;
  const outcome = node(script, { group: true }, processes).catch((error) => error);
  const pid = await vi.waitUntil(() => existsSync(file) && Number(readFileSync(file, "utf8")), { timeout: 60_000 });
  await processes.end();
  expect(await outcome).toBeInstanceOf(UnreachableError);
  const isGone = () => {
    try {
      process.kill(pid, 0);
      // In a container nothing may collect an orphan.
      return existsSync("/proc") && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
    } catch {
      return true;
    }
  };
  await vi.waitUntil(isGone, { timeout: 30_000 });
  await expect(node("", {}, processes)).rejects.toThrow(UnreachableError);
});

test("helm sees nothing of the user's", async () => {
  const env = { HELM_PLUGINS: "/mine/plugins", HELM_NAMESPACE: "mine", HELM_KUBETOKEN: "mine", KUBECONFIG: "/mine" };
  const { stdout } = await testServices([], { env }).runtime.helm(["env"]);
  expect(stdout.toString()).toContain('HELM_NAMESPACE="default"');
  expect(stdout.toString()).not.toContain("mine");
});

test("a sealed child gets no token, and no proxy that works", () => {
  const env = sealedEnvironment({ PATH: "/bin", GITHUB_TOKEN: "mine", https_proxy: "mine", NO_PROXY: "mine" }, "/home");
  expect(JSON.stringify(env)).not.toContain("mine");
  expect(env).toMatchObject({ PATH: "/bin", HOME: "/home", GOGC: "800" });
  expect(URL.canParse(env.HTTPS_PROXY!)).toBe(false);
});

test("dispose removes the scratch folders", async () => {
  const { runtime } = testServices();
  const folder = runtime.scratch();
  writeFileSync(path.join(folder, "file"), "");
  await runtime.dispose();
  expect(existsSync(path.dirname(folder))).toBe(false);
  expect(runtime.scratch).toThrow(UnreachableError);
});
