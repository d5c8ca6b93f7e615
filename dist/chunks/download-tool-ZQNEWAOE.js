import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  unpackTarGz
} from "./chunk-TYO2CJRM.js";
import "./chunk-ITJGERHY.js";
import {
  sha256
} from "./chunk-XNCP2DN5.js";
import "./chunk-MAGNOE64.js";
import {
  UnreachableError
} from "./chunk-AK7WFAKL.js";
import "./chunk-6E5ESL5F.js";

// src/tools/download-tool.ts
import { writeFileSync } from "node:fs";
import path from "node:path";
async function unzip(archive, entry) {
  const { unzipSync } = await import("./esm-Z3TDD5B5.js");
  return unzipSync(archive, { filter: ({ name }) => name === entry })[entry];
}
async function downloadTool(network, name, pin, folder, machine = process) {
  const windows = machine.platform === "win32";
  const os = windows ? "windows" : machine.platform;
  const arch = windows || machine.arch === "x64" ? "amd64" : machine.arch;
  const failure = (cause) => new UnreachableError(`${name} ${pin.version} is not on PATH, and could not be downloaded: ${cause}.`);
  const expected = pin.sha256[`${os}-${arch}`];
  if (!expected) throw failure(`no checksum is known for ${os}-${arch}`);
  const release = pin.release(pin.version, os, arch);
  const url = new URL(`${release.url}${windows ? ".zip" : ".tar.gz"}`);
  const { status, body } = await network.get(url).catch((error) => {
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
  writeFileSync(file, binary, { mode: 493 });
  return file;
}
export {
  downloadTool
};
