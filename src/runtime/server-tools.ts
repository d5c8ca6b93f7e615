import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { findOnPath } from "../exec/environment.ts";
import { unpackTarGz } from "../files/archive.ts";
import { lazyTable } from "../kube/tables.ts";
import { UnreachableError } from "../util/errors.ts";
import type { ToolContext } from "./pinned-tool.ts";

/** The paths of the two programs. */
export interface ServerFiles {
  readonly apiServer: string;
  readonly etcd: string;
}

type ServerPin = { readonly version: string; readonly sha512: Readonly<Record<string, string>> };

const serverPins = lazyTable<Record<number, ServerPin>>("server-pins.yaml");

/** The archive's etcd is stored under Kubernetes' version, so it needs a name of its own. */
const STORED_ETCD = "envtest-etcd";

async function onPath(minor: number, { env, run }: ToolContext): Promise<ServerFiles | undefined> {
  const [etcd] = findOnPath("etcd", env);
  if (!etcd) return undefined;
  for (const apiServer of findOnPath("kube-apiserver", env)) {
    const answer = await run(apiServer, ["--version"]).catch(() => undefined);
    if (answer?.stdout.toString().startsWith(`Kubernetes v1.${minor}.`)) return { apiServer, etcd };
  }
  return undefined;
}

/** kube-apiserver of this minor version and etcd: from PATH, else from a download that is verified before it is unpacked. */
export async function provideServer(
  minor: number,
  context: ToolContext,
  pin: ServerPin | undefined = serverPins()[minor],
): Promise<ServerFiles> {
  if (process.platform === "win32") throw new UnreachableError("The rehearsal needs Linux or macOS.");
  await context.ready();
  const installed = await onPath(minor, context);
  if (installed) return installed;

  const failure = (cause: string): Error =>
    new UnreachableError(
      `kube-apiserver 1.${minor} and etcd are not both on PATH, and could not be downloaded: ${cause}.`,
    );
  const machine = `${process.platform}-${process.arch === "x64" ? "amd64" : process.arch}`;
  const expected = pin?.sha512[machine];
  if (!pin || !expected) throw failure(`no checksum is known for that version on ${machine}`);
  const { store, network, scratch } = context;
  const [apiServer, etcd] = ["kube-apiserver", STORED_ETCD].map((name) => store.find(name, pin.version));
  if (apiServer && etcd) return { apiServer, etcd };

  const release = `envtest-v${pin.version}`;
  const url = new URL(
    `https://github.com/kubernetes-sigs/controller-tools/releases/download/${release}/${release}-${machine}.tar.gz`,
  );
  const { status, body } = await network.get(url).catch((error: unknown) => {
    throw error instanceof UnreachableError ? failure(error.message.replace(/\.$/, "")) : error;
  });
  if (status !== 200) throw failure(`${url.host} answered ${status}`);
  if (createHash("sha512").update(body).digest("hex") !== expected)
    throw failure(`the sha512 checksum of ${url.href} is not the pinned one`);

  const entries = unpackTarGz(body, url.href);
  const keep = (entry: string, name = entry): Promise<string> => {
    const binary = entries.get(`controller-tools/envtest/${entry}`);
    if (!binary) throw failure(`the release holds no ${entry}`);
    const file = path.join(scratch(), name);
    writeFileSync(file, binary, { mode: 0o755 });
    // If the store cannot be written, this run uses the scratch copy.
    return store.keep(file, name, pin.version).catch(() => file);
  };
  return { apiServer: await keep("kube-apiserver"), etcd: await keep("etcd", STORED_ETCD) };
}
