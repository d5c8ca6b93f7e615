import { existsSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { PINS, type Pin, type PinnedName, reportsVersion } from "../config/pins.ts";
import { executableName, findOnPath } from "../exec/environment.ts";
import type { ProcessResult } from "../exec/processes.ts";
import { unpackTarGz } from "../files/archive.ts";
import type { Network } from "../net/network.ts";
import { sha256 } from "../util/digest.ts";
import { UnreachableError } from "../util/errors.ts";
import { once } from "../util/memoize.ts";
import { writeAtomically } from "./cache.ts";
import type { Cache } from "./types.ts";

/** Where downloaded binaries are kept between runs. Both methods give the path of the binary itself. */
export interface ToolStore {
  find(name: string, version: string): string | undefined;
  keep(file: string, name: string, version: string): Promise<string>;
}

export interface ToolContext {
  env: NodeJS.ProcessEnv;
  cache: Cache;
  store: ToolStore;
  network: Network;
  ready(): Promise<void>;
  scratch(): string;
  run(file: string, args: readonly string[]): Promise<ProcessResult>;
}

export interface PinnedTool {
  /** A binary of the pinned version that is on this machine already. */
  installed(): Promise<string | undefined>;
  /** The same, or else a download. */
  provide(): Promise<string>;
}

/** A smaller file is a wrapper script, whose version can change while the file stays the same. */
const SMALLEST_BINARY = 2 ** 20;

export function folderToolStore(folder: string): ToolStore {
  const place = (name: string, version: string): string =>
    path.join(folder, `${name}-${version}-${process.platform}-${process.arch}`, executableName(name));
  return {
    find: (name, version) => [place(name, version)].find(existsSync),
    async keep(file, name, version): Promise<string> {
      writeAtomically(place(name, version), readFileSync(file), 0o755);
      return place(name, version);
    },
  };
}

/** Asking a tool for its version costs as much as a render, so the answer is cached until the file changes. */
async function isPinned(name: PinnedName, file: string, { cache, run }: ToolContext): Promise<boolean> {
  const { binary, version, versionArgs } = PINS[name];
  try {
    const real = realpathSync(file);
    const { size, mtimeMs, ctimeMs } = statSync(real);
    const key = `tool version ${JSON.stringify([real, size, mtimeMs, ctimeMs])}`;
    const known = cache.get(key);
    if (known) return reportsVersion(known.toString(), version);
    const { code, stdout } = await run(file, versionArgs);
    if (code !== 0) return false;
    if (size >= SMALLEST_BINARY && path.basename(real).startsWith(binary)) cache.put(key, stdout);
    return reportsVersion(stdout.toString(), version);
  } catch {
    return false;
  }
}

export function pinnedTool(name: PinnedName, context: ToolContext): PinnedTool {
  const { binary, version } = PINS[name];
  const installed = once(async () => {
    await context.ready();
    const files = new Set([name, binary].flatMap((each) => findOnPath(each, context.env)));
    for (const file of files) if (await isPinned(name, file, context)) return file;
    const stored = context.store.find(name, version);
    return stored && (await isPinned(name, stored, context)) ? stored : undefined;
  });
  const download = async (): Promise<string> => {
    const file = await downloadTool(context.network, name, PINS[name], context.scratch());
    // If the store cannot be written, this run uses the scratch copy.
    return context.store.keep(file, name, version).catch(() => file);
  };
  return { installed, provide: once(async () => (await installed()) ?? download()) };
}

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
    new UnreachableError(`${pin.binary} ${pin.version} is not on PATH, and could not be downloaded: ${cause}.`);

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

  const suffix = windows ? ".exe" : "";
  const entry = `${release.folder}${pin.binary}${suffix}`;
  const binary = windows ? await unzip(body, entry) : unpackTarGz(body, url.href).get(entry);
  if (!binary) throw failure(`the release holds no ${entry}`);
  const file = path.join(folder, name + suffix);
  writeFileSync(file, binary, { mode: 0o755 });
  return file;
}
