"use strict";
let node_buffer = require("node:buffer");
const require_group_by = require("./group-by.js");
const require_deletions = require("./deletions.js");
// src/diff/secret-values.ts
const REDACTED = "REDACTED";
const VALUE_FIELDS = ["data", "stringData"];
const OTHER_FIELDS = [
	"apiVersion",
	"kind",
	"metadata",
	"type",
	"immutable"
];
const SECRET_IN_TEXT = /\bkind["']?\s*:\s*["']?Secrets?\b|\bstringData\b/i;
const VALUES_IN_TEXT = /\b(?:data|stringData)["']?\s*:/;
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
	if (!require_group_by.isFields(node)) return node;
	const mayPatchSecret = /secret/i.test(require_group_by.textAt(node, "target", "kind") ?? (node.target ? "secret" : ""));
	return require_group_by.mapFields(node, (value, key) => {
		if (mayPatchSecret && key === "patch" && /\b(?:data|stringData)\b/.test(JSON.stringify(value))) return hide(REDACTED, value);
		if (!(require_deletions.isSecret(node) && (VALUE_FIELDS.includes(key) || require_group_by.isKubeObject(node) && !OTHER_FIELDS.includes(key))) || value === null) return replaceSecretValues(value, hide);
		return require_group_by.isFields(value) ? require_group_by.mapFields(value, (secret) => hide(REDACTED, secret)) : hide(REDACTED, value);
	});
}
function withoutSecrets(resource, secrets) {
	return maskStrings(validPlaceholders(replaceSecretValues(require_group_by.redactedOf(resource), (shown) => shown)), secrets);
}
function decodeSecret(object) {
	if (object.kind !== "Secret" || !require_group_by.isFields(object.data)) return object;
	const decode = (value) => {
		const bytes = Buffer.from(typeof value === "string" ? value : "", "base64");
		return bytes.toString("base64") === value && (0, node_buffer.isUtf8)(bytes) ? bytes.toString() : value;
	};
	return {
		...object,
		data: require_group_by.mapFields(object.data, decode)
	};
}
function validPlaceholders(object) {
	if (object.kind !== "Secret") return object;
	const valid = ["data", "stringData"].filter((field) => object[field]).map((field) => {
		const entries = Object.entries(require_group_by.fieldsAt(object, field)).map(([key, value]) => {
			const text = /^\.docker(?:configjson|cfg)$/.test(key) ? JSON.stringify({ [String(value)]: {} }) : String(value);
			return [key, field === "data" ? Buffer.from(text).toString("base64") : text];
		});
		return [field, Object.fromEntries(entries)];
	});
	return {
		...object,
		...Object.fromEntries(valid)
	};
}
function maskStrings(value, secrets, key = "") {
	if (typeof value === "string") return key === "apiVersion" || key === "kind" ? value : secrets.mask(value);
	if (typeof value === "number") return secrets.mask(String(value)) === String(value) ? value : secrets.mask(String(value));
	if (Array.isArray(value)) return value.map((item) => maskStrings(item, secrets));
	if (typeof value !== "object" || value === null) return value;
	return Object.fromEntries(Object.entries(value).map(([name, child]) => [secrets.mask(name), maskStrings(child, secrets, name)]));
}
Object.defineProperty(exports, "decodeSecret", {
	enumerable: true,
	get: function() {
		return decodeSecret;
	}
});
Object.defineProperty(exports, "replaceSecretValues", {
	enumerable: true,
	get: function() {
		return replaceSecretValues;
	}
});
Object.defineProperty(exports, "withoutSecrets", {
	enumerable: true,
	get: function() {
		return withoutSecrets;
	}
});
