import { execFile } from "node:child_process";
import { type Fields, listAt, textAt, valueAt } from "../kube/object.ts";
import { LIMITS, UnreachableError } from "../util/errors.ts";

const base64 = (text: string | undefined): string | undefined => text && Buffer.from(text).toString("base64");

/** Runs a kubeconfig's credential plugin, and gives its answer as the fields of a kubeconfig user. */
export async function runExecPlugin(exec: Fields, cluster: Fields, env: NodeJS.ProcessEnv): Promise<Fields> {
  const command = textAt(exec, "command");
  const failure = (reason: string): UnreachableError =>
    new UnreachableError(`the credential plugin ${command ?? "of its user"} ${reason.trim()}`);
  if (!command) throw failure("names no command");

  const extension = listAt(cluster, "extensions").find(
    (entry) => textAt(entry, "name") === "client.authentication.k8s.io/exec",
  );
  const info = { ...cluster, extensions: undefined, config: valueAt(extension, "extension") };
  const spec = { interactive: false, cluster: exec.provideClusterInfo === true ? info : undefined };
  const childEnv = {
    ...env,
    ...Object.fromEntries(listAt(exec, "env").map((entry) => [textAt(entry, "name"), textAt(entry, "value") ?? ""])),
    KUBERNETES_EXEC_INFO: JSON.stringify({ apiVersion: exec.apiVersion, kind: "ExecCredential", spec }),
  };
  const output = await new Promise<string>((resolve, reject) => {
    const options = { env: childEnv, timeout: LIMITS.processMs, killSignal: "SIGKILL" as const };
    const child = execFile(command, listAt(exec, "args").map(String), options, (error, stdout, stderr) => {
      if (!error) resolve(stdout);
      else if (error.code === "ENOENT") reject(failure(`is not installed. ${textAt(exec, "installHint") ?? ""}`));
      else if (error.killed) reject(failure("did not finish in time"));
      else reject(failure(`failed: ${stderr.trim() || `exit ${error.code}`}`));
    });
    child.stdin?.end();
    // A browser or device-code login prints its address here.
    if (process.stderr.isTTY) child.stderr?.pipe(process.stderr);
  });

  let status: unknown;
  try {
    status = valueAt(JSON.parse(output), "status");
  } catch {
    throw failure("printed no JSON");
  }
  const user = {
    token: textAt(status, "token"),
    "client-certificate-data": base64(textAt(status, "clientCertificateData")),
    "client-key-data": base64(textAt(status, "clientKeyData")),
  };
  if (!user.token && !user["client-key-data"]) throw failure("gave no credential");
  return user;
}
