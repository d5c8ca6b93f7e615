"use strict";
const require_format = require("./format.js");
// src/check/config-at.ts
async function configAt({ files }, file, flags) {
	if (!files.has(file)) return void 0;
	const { parseConfig } = await Promise.resolve().then(() => require("./parse.js"));
	return require_format.createConfig(await parseConfig(require_format.decodeText(files.read(file)), file), file, flags);
}
Object.defineProperty(exports, "configAt", {
	enumerable: true,
	get: function() {
		return configAt;
	}
});
