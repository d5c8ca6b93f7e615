import { writeFileSync } from "node:fs";
import path from "node:path";
import type { Pin } from "../config/pins.ts";
import { unpackTarGz } from "../files/archive.ts";
import type { Network } from "../net/network.ts";
import { sha256 } from "../util/digest.ts";
import { UnreachableError } from "../util/errors.ts";

async function unzip(archive: Buffer, entry: string): Promise<Uint8Array | undefined> {
  const { unzipSync } = await import("fflate");
  return unzipSync(archive, { filter: ({ name }) => name === entry })[entry];
}

/** Downloads a pinned release, verifies it before anything is unpacked, and gives the binary's path in `folder`. */
export async function downloadTool(
  network: Network,
  name: string,
  pin: Pin,
  folder: string,
  machine: { platform: string; arch: string } = process,
): Promise<string> {
  const windows = machine.platform === "win32";
  const os = windows ? "windows" : machine.platform;
  // Windows on Arm runs x64 programs.
  const arch = windows || machine.arch === "x64" ? "amd64" : machine.arch;
  const failure = (cause: string): Error =>
    new UnreachableError(`${name} ${pin.version} is not on PATH, and could not be downloaded: ${cause}.`);

  const expected = pin.sha256[`${os}-${arch}`];
  if (!expected) throw failure(`no checksum is known for ${os}-${arch}`);
  const release = pin.release(pin.version, os, arch);
  const url = new URL(`${release.url}${windows ? ".zip" : ".tar.gz"}`);
  const { status, body } = await network.get(url).catch((error: unknown) => {
    throw error instanceof UnreachableError ? failure(error.message.replace(/\.$/, "")) : error;
  });
  if (status !== 200) throw failure(`${url.host} answered ${status}`);
  const actual = sha256(body);
  if (actual !== expected) throw failure(`the sha256 checksum of ${url.href} is ${actual}, not ${expected}`);

  const fileName = windows ? `${name}.exe` : name;
  const entry = `${release.folder}${fileName}`;
  const binary = windows ? await unzip(body, entry) : unpackTarGz(body, url.href).get(entry);
  if (!binary) throw failure(`the release holds no ${entry}`);
  const file = path.join(folder, fileName);
  writeFileSync(file, binary, { mode: 0o755 });
  return file;
}
