import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { testFolder } from "./tools.ts";

/** A self-signed certificate for loopback and for `inner.invalid`, which only a test's own proxy can reach. */
export function testCertificate(hosts = "IP:127.0.0.1,DNS:inner.invalid") {
  const folder = testFolder();
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key -out cert -subj /CN=test";
  const names = ["-addext", `subjectAltName=${hosts}`];
  execFileSync("openssl", [...request.split(" "), ...names], { cwd: folder, stdio: "pipe" });
  const file = path.join(folder, "cert");
  return { file, key: readFileSync(path.join(folder, "key")), cert: readFileSync(file) };
}
