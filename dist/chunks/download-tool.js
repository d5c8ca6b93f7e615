"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_archive = require("./archive.js");
const require_format = require("./format.js");
node_path = require_format.__toESM(node_path, 1);
// src/runtime/download-tool.ts
async function unzip(archive, entry) {
	const { unzipSync } = await Promise.resolve().then(() => require("./esm.js"));
	return unzipSync(archive, { filter: ({ name }) => name === entry })[entry];
}
async function downloadTool(network, name, pin, folder, machine = process) {
	const windows = machine.platform === "win32";
	const os = windows ? "windows" : machine.platform;
	const arch = windows || machine.arch === "x64" ? "amd64" : machine.arch;
	const failure = (cause) => new require_format.UnreachableError(`${name} ${pin.version} is not on PATH, and could not be downloaded: ${cause}.`);
	const expected = pin.sha256[`${os}-${arch}`];
	if (!expected) throw failure(`no checksum is known for ${os}-${arch}`);
	const release = pin.release(pin.version, os, arch);
	const url = new URL(`${release.url}${windows ? ".zip" : ".tar.gz"}`);
	const { status, body } = await network.get(url).catch((error) => {
		throw error instanceof require_format.UnreachableError ? failure(error.message.replace(/\.$/, "")) : error;
	});
	if (status !== 200) throw failure(`${url.host} answered ${status}`);
	const actual = require_format.sha256(body);
	if (actual !== expected) throw failure(`the sha256 checksum of ${url.href} is ${actual}, not ${expected}`);
	const fileName = windows ? `${name}.exe` : name;
	const entry = `${release.folder}${fileName}`;
	const binary = windows ? await unzip(body, entry) : require_archive.unpackTarGz(body, url.href).get(entry);
	if (!binary) throw failure(`the release holds no ${entry}`);
	const file = node_path.default.join(folder, fileName);
	(0, node_fs.writeFileSync)(file, binary, { mode: 493 });
	return file;
}
exports.downloadTool = downloadTool;
