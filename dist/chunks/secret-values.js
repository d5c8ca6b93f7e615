"use strict";
let node_buffer = require("node:buffer");
const require_format = require("./format.js");
// src/diff/secret-values.ts
const REDACTED = "REDACTED";
const VALUE_FIELDS = ["data", "stringData"];
const SECRET_IN_TEXT = /\bkind["']?\s*:\s*["']?Secret\b/;
const VALUES_IN_TEXT = /\b(?:data|stringData)["']?\s*:/;
function mapFields(fields, change) {
	return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, change(value, key)]));
}
function hideInText(text) {
	let valuesIndent;
	let keyIndent;
	return text.split("\n").map((line) => {
		const indent = line.search(/\S/);
		if (indent < 0) return line;
		if (valuesIndent !== void 0 && indent > valuesIndent) {
			keyIndent ??= indent;
			return `${(indent === keyIndent ? /^\s*["']?[\w.-]+["']?:\s/.exec(line)?.[0] : void 0) ?? " ".repeat(indent)}${REDACTED}`;
		}
		const values = VALUES_IN_TEXT.exec(line);
		valuesIndent = values ? indent : void 0;
		keyIndent = void 0;
		const end = values ? values.index + values[0].length : line.length;
		return /^\{?$/.test(line.slice(end).trim()) ? line : `${line.slice(0, end)} ${REDACTED}`;
	}).join("\n");
}
function replaceSecretValues(node, hide) {
	if (typeof node === "string") return SECRET_IN_TEXT.test(node) && VALUES_IN_TEXT.test(node) ? hide(hideInText(node), node) : node;
	if (Array.isArray(node)) return node.map((item) => replaceSecretValues(item, hide));
	if (!require_format.isFields(node)) return node;
	const patchesSecret = require_format.textAt(node, "target", "kind") === "Secret";
	return mapFields(node, (value, key) => {
		if (patchesSecret && key === "patch" && /\b(?:data|stringData)\b/.test(JSON.stringify(value))) return hide(REDACTED, value);
		if (node.kind !== "Secret" || !VALUE_FIELDS.includes(key) || value === null) return replaceSecretValues(value, hide);
		return require_format.isFields(value) ? mapFields(value, (secret) => hide(REDACTED, secret)) : hide(REDACTED, value);
	});
}
function hideSecretValues(object) {
	return replaceSecretValues(object, (shown) => shown);
}
function decodeSecret(object) {
	if (object.kind !== "Secret" || !require_format.isFields(object.data)) return object;
	const decode = (value) => {
		const bytes = Buffer.from(typeof value === "string" ? value : "", "base64");
		return bytes.toString("base64") === value && (0, node_buffer.isUtf8)(bytes) ? bytes.toString() : value;
	};
	return {
		...object,
		data: mapFields(object.data, decode)
	};
}
Object.defineProperty(exports, "decodeSecret", {
	enumerable: true,
	get: function() {
		return decodeSecret;
	}
});
Object.defineProperty(exports, "hideSecretValues", {
	enumerable: true,
	get: function() {
		return hideSecretValues;
	}
});
Object.defineProperty(exports, "replaceSecretValues", {
	enumerable: true,
	get: function() {
		return replaceSecretValues;
	}
});
