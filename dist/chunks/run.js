"use strict";
const require_format = require("./format.js");
const require_build = require("./build.js");
const require_advice = require("./advice.js");
const require_fastest_levenshtein$1 = require("./fastest-levenshtein.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
// src/kustomize/patches/store.ts
const results = new WeakMap();
function memoizeResult(runtime, inputs, compute, mayBeKept) {
	const key = require_format.digestOf(inputs);
	const ofRun = require_format.memoize(results, runtime, () => new Map());
	return require_format.memoize(ofRun, key, async () => {
		const kept = mayBeKept ? runtime.cache.get(key) : void 0;
		if (kept) return JSON.parse(kept.toString());
		const { value, keep } = await compute();
		if (keep) runtime.cache.put(key, JSON.stringify(value));
		return value;
	});
}
function secretValues(document) {
	if (require_format.textAt(document, "kind") !== "Secret") return [];
	return ["data", "stringData"].flatMap((field) => Object.values(require_format.fieldsAt(document, field)));
}
function valuesWrittenBy({ entry }) {
	const patch = require_advice.patchOf(entry);
	const aimed = patch.target?.kind === "Secret";
	const merged = require_advice.mergesOf(patch).flatMap((merge) => secretValues(aimed ? {
		...merge,
		kind: "Secret"
	} : merge));
	const added = (aimed ? require_advice.operationsOf(patch) : []).filter((operation) => /^\/(data|stringData)\b/.test(require_format.textAt(operation, "path") ?? "")).map((operation) => require_format.valueAt(operation, "value"));
	return [...merged, ...added.flatMap((value) => require_format.isFields(value) ? Object.values(value) : [value])];
}
function secretValuesIn(items, patches = []) {
	return [...items.flatMap(({ object, text = "" }) => object ? [object] : (require_advice.readBounded(text, "lenient", "a rendered document") ?? []).flatMap(require_advice.unwrapLists)).flatMap(secretValues), ...patches.flatMap(valuesWrittenBy)].map((value) => String(value ?? "")).filter((text) => text !== "");
}
// src/kustomize/run.ts
async function runKustomize(runtime, folder, root = folder) {
	const { code, stdout, stderr } = await runtime.kustomize([
		"build",
		"--load-restrictor",
		"LoadRestrictionsNone",
		"."
	], { cwd: folder });
	if (code === 0) return {
		kind: "built",
		text: stdout.toString()
	};
	return {
		kind: "failed",
		reason: cleanReason(stderr, root) || `kustomize ended with exit code ${code}`
	};
}
function cleanReason(stderr, root) {
	let text = stderr.replace(/(?<!\n)\n+goroutine \d+ \[[\s\S]*/, "").replace(/^# Warning: .*\n?/gm, "");
	for (const path of [(0, node_fs.realpathSync)(root), root]) text = text.replaceAll(`${path}${node_path.sep}`, "").replaceAll(path, ".");
	return text.replace(/^Error: /m, "").trim();
}
// src/kustomize/patches/select.ts
function matchesPattern(pattern, text) {
	if (/^[\w-]*$/.test(pattern)) return pattern === text;
	try {
		return require_build.RE2JS.matches(pattern, text);
	} catch (error) {
		if (error instanceof require_build.RE2JSException) return true;
		throw error;
	}
}
function meetsRequirement(requirement, labels) {
	const [, not, key = "", operator, operand = ""] = /^(!?)\s*([^\s!=<>(]+)\s*(==|!=|=|<|>|in\b|notin\b)?(.*)$/s.exec(requirement.trim()) ?? [];
	const value = Object.hasOwn(labels, key) ? String(labels[key] ?? "") : void 0;
	if (!operator) return key === "" || value === void 0 === (not === "!");
	if (operator === "<") return Number(value) < Number(operand);
	if (operator === ">") return Number(value) > Number(operand);
	return operand.split(",").some((option) => option.replace(/[()]/g, "").trim() === value) !== (operator === "!=" || operator === "notin");
}
function matchesLabels(selector, labels) {
	return (selector.match(/(?:[^,()]|\([^()]*\))+/g) ?? []).every((requirement) => meetsRequirement(requirement, labels));
}
function passes(selector, wanted, { object, first = object }) {
	switch (selector) {
		case "kind": return matchesPattern(wanted, object.kind);
		case "group": return matchesPattern(wanted, require_format.groupOf(object));
		case "version": return matchesPattern(wanted, object.apiVersion.slice(object.apiVersion.indexOf("/") + 1));
		case "name": return [object, first].some(({ metadata }) => matchesPattern(wanted, metadata.name));
		case "namespace": return [object, first].some((state) => matchesPattern(wanted, require_advice.effectiveNamespace(state) ?? ""));
		case "labelSelector": return matchesLabels(wanted, require_format.fieldsAt(object.metadata, "labels"));
		case "annotationSelector": return matchesLabels(wanted, require_format.fieldsAt(object.metadata, "annotations"));
	}
}
function selects(target, candidate, ignored = []) {
	return require_advice.SELECTORS.every((selector) => {
		const wanted = target[selector];
		return wanted === void 0 || ignored.includes(selector) || passes(selector, wanted, candidate);
	});
}
// src/kustomize/patches/build.ts
const textOf = (item) => item.text ?? require_format.toYaml(item.object);
function entering({ object, ...item }, { renamed }) {
	if (!object || !renamed) return {
		...item,
		object,
		first: object
	};
	const name = `${object.metadata.name}${renamed.nameSuffix}`;
	return {
		...item,
		object: {
			...object,
			metadata: {
				...object.metadata,
				name
			}
		},
		first: object
	};
}
function isBystander({ object, doubtful }, patches) {
	if (object?.kind !== "CustomResourceDefinition" || doubtful) return false;
	const unsure = [
		"namespace",
		"labelSelector",
		"annotationSelector"
	];
	return !patches.flatMap(require_advice.targetedParts).some(({ target }) => selects(target, { object }, unsure));
}
function traceBack(outputs, inputs) {
	if (outputs.length === inputs.length && inputs.every(({ object }) => object)) return [...inputs];
	const nameOf = (object) => `${object.kind}/${object.metadata.name}`;
	const byId = new Map();
	for (const input of inputs) if (input.object) byId.set(require_format.identityOf(input.object), input).set(nameOf(input.object), input);
	return outputs.map(({ object }) => object && (byId.get(require_format.identityOf(object)) ?? byId.get(nameOf(object))));
}
async function withBuild(runtime, parts, use) {
	const root = runtime.scratch();
	const inputs = parts.flatMap((part) => part.items.map((item) => entering(item, part)));
	const results = new Map();
	let started = 0;
	const run = async (patches, rest) => {
		const folder = (0, node_path.join)(root, String(started++));
		const heldBack = new Map();
		const lighten = (item) => {
			if (!item.object || !isBystander(item, patches)) return textOf(item);
			const { spec, ...stub } = item.object;
			heldBack.set(require_format.identityOf(item.object), spec);
			return require_format.toYaml(stub);
		};
		writeKustomization(folder, {
			resources: parts.map((part, index) => writePart(folder, index, part, part.items.map(lighten))),
			patches,
			sortOptions: { order: "fifo" },
			...rest
		});
		const result = await runKustomize(runtime, folder);
		(0, node_fs.rmSync)(folder, {
			recursive: true,
			force: true
		});
		if (result.kind === "failed") return result;
		const outputs = require_advice.readStream(result.text);
		const sources = traceBack(outputs, inputs);
		return {
			kind: "built",
			items: outputs.map((item, index) => {
				const origin = {
					template: sources[index]?.template,
					first: sources[index]?.first
				};
				const spec = item.object && heldBack.get(require_format.identityOf(item.object));
				return item.object && spec ? {
					...origin,
					object: {
						...item.object,
						spec
					}
				} : {
					...item,
					...origin
				};
			})
		};
	};
	return use((patches, rest = {}) => require_format.memoize(results, JSON.stringify([patches, rest]), () => run(patches, rest)));
}
function writeKustomization(folder, fields) {
	const header = {
		apiVersion: "kustomize.config.k8s.io/v1beta1",
		kind: "Kustomization"
	};
	(0, node_fs.mkdirSync)(folder, { recursive: true });
	(0, node_fs.writeFileSync)((0, node_path.join)(folder, "kustomization.yaml"), require_format.toYaml({
		...header,
		...fields
	}));
}
function writePart(folder, index, { renamed }, texts) {
	const name = `part-${index}`;
	(0, node_fs.mkdirSync)((0, node_path.join)(folder, name), { recursive: true });
	const stream = texts.map((text) => text.endsWith("\n") ? text : `${text}\n`).join("---\n");
	(0, node_fs.writeFileSync)((0, node_path.join)(folder, name, "objects.yaml"), stream);
	if (!renamed) return `${name}/objects.yaml`;
	writeKustomization((0, node_path.join)(folder, name), {
		resources: ["objects.yaml"],
		...renamed
	});
	return name;
}
// node_modules/rfc6902/pointer.js
var require_pointer = require_format.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.Pointer = void 0;
	exports.unescapeToken = unescapeToken;
	exports.escapeToken = escapeToken;
	function unescapeToken(token) {
		return token.replace(/~1/g, "/").replace(/~0/g, "~");
	}
	function escapeToken(token) {
		return token.replace(/~/g, "~0").replace(/\//g, "~1");
	}
	exports.Pointer = function() {
		function Pointer(tokens) {
			if (tokens === void 0) tokens = [""];
			this.tokens = tokens;
		}
		Pointer.fromJSON = function(path) {
			var tokens = path.split("/").map(unescapeToken);
			if (tokens[0] !== "") throw new Error("Invalid JSON Pointer: ".concat(path));
			return new Pointer(tokens);
		};
		Pointer.prototype.toString = function() {
			return this.tokens.map(escapeToken).join("/");
		};
		Pointer.prototype.evaluate = function(object) {
			var parent = null;
			var key = "";
			var value = object;
			for (var i = 1, l = this.tokens.length; i < l; i++) {
				parent = value;
				key = this.tokens[i];
				if (key == "__proto__" || key == "constructor" || key == "prototype") continue;
				value = (parent || {})[key];
			}
			return {
				parent,
				key,
				value
			};
		};
		Pointer.prototype.get = function(object) {
			return this.evaluate(object).value;
		};
		Pointer.prototype.set = function(object, value) {
			var endpoint = this.evaluate(object);
			if (endpoint.parent) endpoint.parent[endpoint.key] = value;
		};
		Pointer.prototype.push = function(token) {
			this.tokens.push(token);
		};
		Pointer.prototype.add = function(token) {
			return new Pointer(this.tokens.concat(String(token)));
		};
		Pointer.prototype.parent = function() {
			return new Pointer(this.tokens.length > 1 ? this.tokens.slice(0, -1) : [""]);
		};
		return Pointer;
	}();
}));
// node_modules/rfc6902/util.js
var require_util = require_format.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.hasOwnProperty = void 0;
	exports.objectType = objectType;
	exports.clone = clone;
	exports.hasOwnProperty = Object.prototype.hasOwnProperty;
	function objectType(object) {
		if (object === void 0) return "undefined";
		if (object === null) return "null";
		if (Array.isArray(object)) return "array";
		return typeof object;
	}
	function isNonPrimitive(value) {
		return value != null && typeof value == "object";
	}
	function clone(source) {
		if (!isNonPrimitive(source)) return source;
		if (source.constructor == Array) {
			var length = source.length;
			var arrayTarget = new Array(length);
			for (var i = 0; i < length; i++) arrayTarget[i] = clone(source[i]);
			return arrayTarget;
		}
		if (source.constructor == Date) return new Date(+source);
		var objectTarget = {};
		for (var key in source) if (exports.hasOwnProperty.call(source, key) && key != "__proto__") objectTarget[key] = clone(source[key]);
		return objectTarget;
	}
}));
// node_modules/rfc6902/diff.js
var require_diff = require_format.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.isDestructive = isDestructive;
	exports.subtract = subtract;
	exports.intersection = intersection;
	exports.diffArrays = diffArrays;
	exports.diffObjects = diffObjects;
	exports.diffAny = diffAny;
	var util_1 = require_util();
	function isDestructive(_a) {
		var op = _a.op;
		return op === "remove" || op === "replace" || op === "copy" || op === "move";
	}
	function subtract(minuend, subtrahend) {
		var keys = [];
		for (var key in minuend) if (util_1.hasOwnProperty.call(minuend, key) && minuend[key] !== void 0 && !(util_1.hasOwnProperty.call(subtrahend, key) && subtrahend[key] !== void 0)) keys.push(key);
		return keys;
	}
	function intersection(objects) {
		var length = objects.length;
		var counter = {};
		for (var i = 0; i < length; i++) {
			var object = objects[i];
			for (var key in object) if (util_1.hasOwnProperty.call(object, key) && object[key] !== void 0) counter[key] = (counter[key] || 0) + 1;
		}
		for (var key in counter) if (counter[key] < length) delete counter[key];
		return Object.keys(counter);
	}
	function intersection2(a, b) {
		var keys = [];
		for (var key in a) if (util_1.hasOwnProperty.call(a, key) && a[key] !== void 0 && util_1.hasOwnProperty.call(b, key) && b[key] !== void 0) keys.push(key);
		return keys;
	}
	function isArrayAdd(array_operation) {
		return array_operation.op === "add";
	}
	function isArrayRemove(array_operation) {
		return array_operation.op === "remove";
	}
	function appendArrayOperation(base, operation) {
		return {
			operations: base.operations.concat(operation),
			cost: base.cost + 1
		};
	}
	function diffArrays(input, output, ptr, diff) {
		if (diff === void 0) diff = diffAny;
		var max_length = Math.max(input.length, output.length);
		var memo = new Map([[0, {
			operations: [],
			cost: 0
		}]]);
		function dist(i, j) {
			var memo_key = i * (max_length + 1) + j;
			var memoized = memo.get(memo_key);
			if (memoized === void 0) {
				if (i > 0 && j > 0 && !diff(input[i - 1], output[j - 1], ptr.add(String(i - 1))).length) memoized = dist(i - 1, j - 1);
				else {
					var alternatives = [];
					if (i > 0) {
						var remove_base = dist(i - 1, j);
						var remove_operation = {
							op: "remove",
							index: i - 1
						};
						alternatives.push(appendArrayOperation(remove_base, remove_operation));
					}
					if (j > 0) {
						var add_base = dist(i, j - 1);
						var add_operation = {
							op: "add",
							index: i - 1,
							value: output[j - 1]
						};
						alternatives.push(appendArrayOperation(add_base, add_operation));
					}
					if (i > 0 && j > 0) {
						var replace_base = dist(i - 1, j - 1);
						var replace_operation = {
							op: "replace",
							index: i - 1,
							original: input[i - 1],
							value: output[j - 1]
						};
						alternatives.push(appendArrayOperation(replace_base, replace_operation));
					}
					memoized = alternatives.sort(function(a, b) {
						return a.cost - b.cost;
					})[0];
				}
				memo.set(memo_key, memoized);
			}
			return memoized;
		}
		var input_length = isNaN(input.length) || input.length <= 0 ? 0 : input.length;
		return dist(input_length, isNaN(output.length) || output.length <= 0 ? 0 : output.length).operations.reduce(function(_a, array_operation) {
			var operations = _a[0], padding = _a[1];
			if (isArrayAdd(array_operation)) {
				var padded_index = array_operation.index + 1 + padding;
				var index_token = padded_index < input_length + padding ? String(padded_index) : "-";
				var operation = {
					op: array_operation.op,
					path: ptr.add(index_token).toString(),
					value: array_operation.value
				};
				return [operations.concat(operation), padding + 1];
			} else if (isArrayRemove(array_operation)) {
				var operation = {
					op: array_operation.op,
					path: ptr.add(String(array_operation.index + padding)).toString()
				};
				return [operations.concat(operation), padding - 1];
			} else {
				var replace_ptr = ptr.add(String(array_operation.index + padding));
				var replace_operations = diff(array_operation.original, array_operation.value, replace_ptr);
				return [operations.concat.apply(operations, replace_operations), padding];
			}
		}, [[], 0])[0];
	}
	function diffObjects(input, output, ptr, diff) {
		if (diff === void 0) diff = diffAny;
		var operations = [];
		subtract(input, output).forEach(function(key) {
			operations.push({
				op: "remove",
				path: ptr.add(key).toString()
			});
		});
		subtract(output, input).forEach(function(key) {
			operations.push({
				op: "add",
				path: ptr.add(key).toString(),
				value: output[key]
			});
		});
		intersection2(input, output).forEach(function(key) {
			operations.push.apply(operations, diff(input[key], output[key], ptr.add(key)));
		});
		return operations;
	}
	function diffAny(input, output, ptr, diff) {
		if (diff === void 0) diff = diffAny;
		if (input === output) return [];
		var input_type = (0, util_1.objectType)(input);
		var output_type = (0, util_1.objectType)(output);
		if (input_type == "array" && output_type == "array") return diffArrays(input, output, ptr, diff);
		if (input_type == "object" && output_type == "object") return diffObjects(input, output, ptr, diff);
		return [{
			op: "replace",
			path: ptr.toString(),
			value: output
		}];
	}
}));
// node_modules/rfc6902/patch.js
var require_patch = require_format.__commonJSMin(((exports, module, this$1) => {
	var __extends = this$1 && this$1.__extends || (function() {
		var extendStatics = function(d, b) {
			extendStatics = Object.setPrototypeOf || { __proto__: [] } instanceof Array && function(d, b) {
				d.__proto__ = b;
			} || function(d, b) {
				for (var p in b) if (Object.prototype.hasOwnProperty.call(b, p)) d[p] = b[p];
			};
			return extendStatics(d, b);
		};
		return function(d, b) {
			if (typeof b !== "function" && b !== null) throw new TypeError("Class extends value " + String(b) + " is not a constructor or null");
			extendStatics(d, b);
			function __() {
				this.constructor = d;
			}
			d.prototype = b === null ? Object.create(b) : (__.prototype = b.prototype, new __());
		};
	})();
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.InvalidOperationError = exports.TestError = exports.MissingError = void 0;
	exports.add = add;
	exports.remove = remove;
	exports.replace = replace;
	exports.move = move;
	exports.copy = copy;
	exports.test = test;
	exports.apply = apply;
	var pointer_1 = require_pointer();
	var util_1 = require_util();
	var diff_1 = require_diff();
	var MissingError = function(_super) {
		__extends(MissingError, _super);
		function MissingError(path) {
			var _this = _super.call(this, "Value required at path: ".concat(path)) || this;
			_this.path = path;
			_this.name = "MissingError";
			return _this;
		}
		return MissingError;
	}(Error);
	exports.MissingError = MissingError;
	var TestError = function(_super) {
		__extends(TestError, _super);
		function TestError(actual, expected) {
			var _this = _super.call(this, "Test failed: ".concat(actual, " != ").concat(expected)) || this;
			_this.actual = actual;
			_this.expected = expected;
			_this.name = "TestError";
			return _this;
		}
		return TestError;
	}(Error);
	exports.TestError = TestError;
	function _add(object, key, value) {
		if (Array.isArray(object)) {
			if (key == "-") object.push(value);
			else {
				var index = parseInt(key, 10);
				object.splice(index, 0, value);
			}
		} else object[key] = value;
	}
	function _remove(object, key) {
		if (Array.isArray(object)) {
			var index = parseInt(key, 10);
			object.splice(index, 1);
		} else delete object[key];
	}
	function add(object, operation, options) {
		if (operation.path == null) return new InvalidOperationError(operation);
		if (!util_1.hasOwnProperty.call(operation, "value")) return new InvalidOperationError(operation);
		var pointer = pointer_1.Pointer.fromJSON(operation.path);
		if ((options === null || options === void 0 ? void 0 : options.implicitArrayCreation) && pointer.tokens[pointer.tokens.length - 1] === "-") {
			var parentEndpoint = pointer.parent().evaluate(object);
			if (parentEndpoint.value === void 0 && (0, util_1.objectType)(parentEndpoint.parent) === "object") parentEndpoint.parent[parentEndpoint.key] = [];
		}
		var endpoint = pointer.evaluate(object);
		if (endpoint.parent === void 0 || endpoint.parent === null) return new MissingError(operation.path);
		if ((options === null || options === void 0 ? void 0 : options.implicitArrayCreation) && endpoint.key === "-" && !Array.isArray(endpoint.parent)) return new MissingError(operation.path);
		if (Array.isArray(endpoint.parent) && endpoint.key !== "-") {
			if (!/^(0|[1-9][0-9]*)$/.test(endpoint.key)) return new MissingError(operation.path);
			if (Number(endpoint.key) > endpoint.parent.length) return new MissingError(operation.path);
		}
		_add(endpoint.parent, endpoint.key, (0, util_1.clone)(operation.value));
		return null;
	}
	function remove(object, operation, options) {
		if (operation.path == null) return new InvalidOperationError(operation);
		var endpoint = pointer_1.Pointer.fromJSON(operation.path).evaluate(object);
		if (endpoint.parent === null) return new MissingError(operation.path);
		if (endpoint.value === void 0) return new MissingError(operation.path);
		_remove(endpoint.parent, endpoint.key);
		return null;
	}
	function replace(object, operation, options) {
		if (operation.path == null) return new InvalidOperationError(operation);
		if (!util_1.hasOwnProperty.call(operation, "value")) return new InvalidOperationError(operation);
		var endpoint = pointer_1.Pointer.fromJSON(operation.path).evaluate(object);
		if (endpoint.parent === null) return new MissingError(operation.path);
		if (Array.isArray(endpoint.parent)) {
			if (parseInt(endpoint.key, 10) >= endpoint.parent.length) return new MissingError(operation.path);
		} else if (endpoint.value === void 0) return new MissingError(operation.path);
		endpoint.parent[endpoint.key] = (0, util_1.clone)(operation.value);
		return null;
	}
	function move(object, operation, options) {
		if (operation.path == null || operation.from == null) return new InvalidOperationError(operation);
		var from_pointer = pointer_1.Pointer.fromJSON(operation.from);
		var from_endpoint = from_pointer.evaluate(object);
		if (from_endpoint.value === void 0) return new MissingError(operation.from);
		var pointer = pointer_1.Pointer.fromJSON(operation.path);
		if (from_pointer.tokens.length < pointer.tokens.length && from_pointer.tokens.every(function(token, index) {
			return token === pointer.tokens[index];
		})) return new MissingError(operation.path);
		var endpoint = pointer.evaluate(object);
		if (endpoint.parent === void 0 || endpoint.parent === null) return new MissingError(operation.path);
		_remove(from_endpoint.parent, from_endpoint.key);
		_add(endpoint.parent, endpoint.key, from_endpoint.value);
		return null;
	}
	function copy(object, operation, options) {
		if (operation.path == null || operation.from == null) return new InvalidOperationError(operation);
		var from_endpoint = pointer_1.Pointer.fromJSON(operation.from).evaluate(object);
		if (from_endpoint.value === void 0) return new MissingError(operation.from);
		var endpoint = pointer_1.Pointer.fromJSON(operation.path).evaluate(object);
		if (endpoint.parent === void 0 || endpoint.parent === null) return new MissingError(operation.path);
		_add(endpoint.parent, endpoint.key, (0, util_1.clone)(from_endpoint.value));
		return null;
	}
	function test(object, operation, options) {
		if (operation.path == null) return new InvalidOperationError(operation);
		var endpoint = pointer_1.Pointer.fromJSON(operation.path).evaluate(object);
		if ((0, diff_1.diffAny)(endpoint.value, operation.value, new pointer_1.Pointer()).length) return new TestError(endpoint.value, operation.value);
		return null;
	}
	var InvalidOperationError = function(_super) {
		__extends(InvalidOperationError, _super);
		function InvalidOperationError(operation) {
			var _this = _super.call(this, "Invalid operation: ".concat(operation.op)) || this;
			_this.operation = operation;
			_this.name = "InvalidOperationError";
			return _this;
		}
		return InvalidOperationError;
	}(Error);
	exports.InvalidOperationError = InvalidOperationError;
	function apply(object, operation, options) {
		switch (operation.op) {
			case "add": return add(object, operation, options);
			case "remove": return remove(object, operation, options);
			case "replace": return replace(object, operation, options);
			case "move": return move(object, operation, options);
			case "copy": return copy(object, operation, options);
			case "test": return test(object, operation, options);
		}
		return new InvalidOperationError(operation);
	}
}));
// src/kustomize/patches/gap.ts
var import_rfc6902 = require_format.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.Pointer = void 0;
	exports.applyPatch = applyPatch;
	var pointer_1 = require_pointer();
	Object.defineProperty(exports, "Pointer", {
		enumerable: true,
		get: function() {
			return pointer_1.Pointer;
		}
	});
	var patch_1 = require_patch();
	require_diff();
	function applyPatch(object, patch, options) {
		return patch.map(function(operation) {
			return (0, patch_1.apply)(object, operation, options);
		});
	}
}))();
function walkPointer(object, pointer) {
	const written = require_advice.pointerParts(pointer);
	const parts = [...written];
	let node = object;
	for (const [index, part] of written.entries()) {
		const stop = (depth, found) => {
			const gap = {
				pointer: require_advice.pointerTo(written.slice(0, depth)),
				last: depth === written.length,
				found
			};
			return {
				parts,
				gap,
				depth
			};
		};
		if (node === null) return stop(index, { kind: "null" });
		if (typeof node !== "object") return stop(index, {
			kind: "scalar",
			type: typeof node
		});
		if (Array.isArray(node) && /^-\d+$/.test(part)) parts[index] = String(node.length + Number(part));
		const key = parts[index];
		if (!(Object.hasOwn(node, key) && (require_format.isFields(node) || key !== "length"))) {
			const found = Array.isArray(node) ? {
				kind: "list",
				length: node.length
			} : {
				kind: "map",
				keys: Object.keys(node)
			};
			return stop(index + 1, found);
		}
		node = new import_rfc6902.Pointer(["", key]).get(node);
	}
	return {
		parts,
		value: node,
		depth: parts.length
	};
}
// src/kustomize/patches/miss.ts
var import_fastest_levenshtein = require_fastest_levenshtein$1.require_fastest_levenshtein();
const NEAREST = 5;
const MAX_TYPOS = 2;
const KIND_FAMILIES = [[
	"Deployment",
	"StatefulSet",
	"DaemonSet"
], [
	"GitRepository",
	"OCIRepository",
	"Bucket"
]];
function byNearness(values, wanted, textOf) {
	return values.map((value) => {
		const text = textOf(value);
		return {
			value,
			score: (0, import_fastest_levenshtein.distance)(text, wanted) / (text.includes(wanted) ? 4 : 1)
		};
	}).sort((a, b) => a.score - b.score).map(({ value }) => value);
}
function isTypoOf(written, actual) {
	const allowed = Math.min(MAX_TYPOS, Math.ceil(written.length / 4));
	return (0, import_fastest_levenshtein.distance)(written.toLowerCase(), actual.toLowerCase()) <= allowed;
}
function meantValue(selector, target, candidates) {
	const written = target[selector] ?? "";
	const isRelative = (kind) => KIND_FAMILIES.some((family) => family.includes(kind) && family.includes(written));
	let near = [];
	if (selector === "name") near = candidates.map(({ object, first = object }) => {
		return [object.metadata.name, first.metadata.name].find((name) => isTypoOf(written, name)) ?? "";
	});
	else if (selector === "kind") near = candidates.map(({ object }) => object.kind).filter((kind) => isTypoOf(written, kind) || isRelative(kind));
	const distinct = new Set(near.filter((value) => value !== ""));
	return distinct.size === 1 ? [...distinct][0] : void 0;
}
function blame(target, all) {
	const given = require_advice.SELECTORS.filter((selector) => target[selector] !== void 0);
	const suspects = given.flatMap((selector) => {
		const candidates = all.filter((candidate) => selects(target, candidate, [selector]));
		return candidates.length > 0 ? [{
			selector,
			candidates,
			alone: true,
			meant: meantValue(selector, target, candidates)
		}] : [];
	});
	const single = suspects.findLast(({ selector }) => selector !== "kind" && selector !== "name") ?? suspects.find(({ meant }) => meant) ?? suspects.at(-1);
	if (single) return single;
	let candidates = all;
	for (const selector of given) {
		const passing = candidates.filter((candidate) => selects({ [selector]: target[selector] }, candidate));
		if (passing.length === 0) return candidates.length > 0 ? {
			selector,
			candidates,
			alone: false
		} : void 0;
		candidates = passing;
	}
}
function podsMatch(selector, wanted, object) {
	if (selector !== "labelSelector" && selector !== "annotationSelector") return false;
	const pods = require_format.fieldsAt(object, "spec", "template", "metadata", selector === "labelSelector" ? "labels" : "annotations");
	return Object.keys(pods).length > 0 && matchesLabels(wanted, pods);
}
function explainMiss(target, present, entered) {
	const lost = entered.find((candidate) => selects(target, candidate));
	const suspect = blame(target, present);
	const miss = {
		nearest: [],
		alone: false,
		lost: lost && require_format.idOf(lost.object)
	};
	if (!suspect) return miss;
	const { selector, candidates, alone, meant } = suspect;
	const objects = candidates.map(({ object }) => object);
	const byKind = selector === "kind";
	const nearest = byNearness(objects, (byKind ? meant ?? target.kind : target.name ?? "") ?? "", (object) => byKind ? object.kind : object.metadata.name);
	const onPods = objects.find((object) => podsMatch(selector, target[selector] ?? "", object));
	return {
		...miss,
		selector,
		alone,
		meant,
		nearest: nearest.slice(0, NEAREST).map((object) => ({
			...require_format.idOf(object),
			apiVersion: object.apiVersion
		})),
		onPods: onPods && require_format.idOf(onPods)
	};
}
// src/kustomize/patches/probe.ts
const PROBE = "flux-preflight-probe-";
const GONE = "flux-preflight-probe-gone";
function probe(target, index, keys = []) {
	const copies = keys.map((key) => ({
		op: "copy",
		from: require_advice.pointerTo([key]),
		path: require_advice.pointerTo([PROBE + index, key])
	}));
	return require_advice.jsonPatch(target, [{
		op: "add",
		path: `/${PROBE}${index}`,
		value: {}
	}, ...copies]);
}
const deletes = (patch) => require_advice.mergesOf(patch).some((document) => document.$patch === "delete");
function withProbes(patches, keys) {
	const living = (target) => ({
		...target,
		annotationSelector: target.annotationSelector ? `${target.annotationSelector},!${GONE}` : `!${GONE}`
	});
	const markGone = [{
		op: "add",
		path: `/metadata/annotations/${GONE}`,
		value: "true"
	}];
	return patches.flatMap((patch, index) => {
		const parts = require_advice.targetedParts(patch).map((part) => ({
			patch: part.patch,
			target: living(part.target)
		}));
		return [...parts.map(({ target }) => probe(target, index, keys)), ...parts.map((part) => deletes(part) ? require_advice.jsonPatch(part.target, markGone) : part)];
	});
}
function topLevelKeys(items, patches) {
	const documents = [...items.map(({ object }) => object ?? {}), ...patches.flatMap(require_advice.mergesOf)];
	const pointers = patches.flatMap(require_advice.operationsOf).map((operation) => require_format.textAt(operation, "path") ?? "");
	const keys = [...documents.flatMap(Object.keys), ...pointers.flatMap((pointer) => require_advice.pointerParts(pointer).slice(0, 1))];
	return [...new Set(keys)].filter((key) => key !== "" && key !== "$patch");
}
function withoutProbes(object) {
	return Object.fromEntries(Object.entries(object).filter(([key]) => !key.startsWith(PROBE)));
}
async function probeAll(build, items, patches) {
	const keys = topLevelKeys(items, patches);
	const closing = [...new Map(patches.flatMap(require_advice.targetedParts).map(({ target }) => [JSON.stringify(target), target])).values()].map((target) => probe(target, patches.length, keys));
	const result = await build([...withProbes(patches, keys), ...closing]);
	const effects = patches.map(() => ({
		selected: [],
		changed: []
	}));
	for (const { object } of result.kind === "built" ? result.items.filter(require_advice.isRead) : []) {
		let after = withoutProbes(object);
		for (let index = patches.length; index >= 0; index--) {
			const before = object[PROBE + index];
			if (!require_format.isFields(before)) continue;
			const ref = require_format.idOf({
				...object,
				kind: String(before.kind),
				metadata: {
					name: "",
					...require_format.fieldsAt(before, "metadata")
				}
			});
			effects[index]?.selected.push(ref);
			if (require_advice.stateOf(before) !== require_advice.stateOf(after)) effects[index]?.changed.push(ref);
			after = before;
		}
	}
	return effects;
}
async function probeInput(build, earlier, patch) {
	const result = await build([...earlier, ...require_advice.targetedParts(patch).map(({ target }) => probe(target, 0))]);
	if (result.kind === "failed") return void 0;
	const probed = result.items.filter(require_advice.isRead);
	const items = probed.map((item) => ({
		...item,
		text: void 0,
		object: withoutProbes(item.object)
	}));
	return {
		items,
		selected: items.filter((_, index) => probed[index]?.object[`${PROBE}0`])
	};
}
function changedAmong(items, after) {
	const kinds = new Set(items.map(({ object }) => object.kind));
	const states = new Set(after.flatMap(({ object }) => object && kinds.has(object.kind) ? [require_advice.stateOf(object)] : []));
	return items.filter(({ object }) => !states.has(require_advice.stateOf(object)));
}
const refsOf = (items) => items.map(({ object }) => require_format.idOf(object));
async function probeStep(build, earlier, patch) {
	const input = await probeInput(build, earlier, patch);
	if (!input || input.selected.length === 0) return {
		selected: [],
		changed: [],
		input
	};
	const after = await build([...earlier, patch]);
	const changed = after.kind === "built" ? changedAmong(input.selected, after.items) : input.selected;
	return {
		selected: refsOf(input.selected),
		changed: refsOf(changed),
		input
	};
}
async function unmatchedPatches(entries, build) {
	const patches = entries.map(require_advice.patchOf);
	if (!patches.some(({ target }) => target)) return [];
	const holdsProbe = (output, index) => new RegExp(`^${PROBE}${index}:`, "m").test(output);
	const probed = await build(withProbes(patches, [])) ?? "";
	const unmatched = [];
	for (const [index, { target }] of patches.entries()) {
		if (!target || holdsProbe(probed, index)) continue;
		const confirmed = await build([...patches.slice(0, index), probe(target, index)]);
		if (confirmed !== void 0 && !holdsProbe(confirmed, index)) unmatched.push(index);
	}
	return unmatched;
}
// src/kustomize/patches/merge.ts
const MERGE_KEYS = {
	ports: [
		"containerPort",
		"port",
		"protocol"
	],
	volumeMounts: ["mountPath"],
	volumeDevices: ["devicePath"],
	hostAliases: ["ip"],
	topologySpreadConstraints: ["topologyKey", "whenUnsatisfiable"]
};
const MERGED_BY_NAME = [
	"containers",
	"initContainers",
	"env",
	"volumes",
	"imagePullSecrets"
];
const startsWith = (parts, prefix) => prefix.every((part, index) => parts[index] === part);
function planMerge(object, operations) {
	const result = structuredClone(object);
	result.metadata.annotations = require_format.fieldsAt(result.metadata, "annotations");
	const plan = {
		moved: [],
		meaning: [],
		result,
		written: [],
		lists: []
	};
	const follow = (operation) => {
		try {
			(0, import_rfc6902.applyPatch)(result, [structuredClone(operation)]);
		} catch {}
	};
	for (const [index, operation] of operations.entries()) {
		const { gap, parts, depth } = walkPointer(result, require_format.textAt(operation, "path") ?? "");
		const op = require_format.textAt(operation, "op");
		const orphaned = gap && !gap.last && (gap.found.kind === "map" || gap.found.kind === "null");
		if (op === "add" && orphaned && !parts.slice(depth, -1).some((part) => /^(-|-?\d+)$/.test(part))) {
			for (let length = depth; length < parts.length; length++) {
				const value = /^(-|0)$/.test(parts[length]) ? [] : {};
				const parent = {
					op: "add",
					path: require_advice.pointerTo(parts.slice(0, length)),
					value
				};
				if (Array.isArray(value)) plan.lists.push(parts[length - 1] ?? "");
				plan.meaning.push(parent);
				follow(parent);
			}
			plan.written.push(parts.slice(0, depth));
		}
		if (op === "add" && plan.written.some((parent) => startsWith(parts, parent))) plan.moved.push(index);
		plan.meaning.push(operation);
		follow({
			...require_format.fieldsAt(operation),
			op: op === "replace" && gap ? "add" : op,
			path: require_advice.pointerTo(parts)
		});
	}
	return plan;
}
function excerpt(node, paths, field, builtIn) {
	if (paths.some((path) => path.length === 0)) return node;
	const below = (key) => paths.filter(([first]) => first === key).map((path) => path.slice(1));
	if (require_format.isFields(node)) {
		const entries = [...new Set(paths.map(([first]) => first))].map((key) => [key, excerpt(require_format.valueAt(node, key), below(key), key, builtIn)]);
		return entries.some(([, value]) => value === void 0) ? void 0 : Object.fromEntries(entries);
	}
	if (!Array.isArray(node) || !builtIn) return void 0;
	const keys = Object.hasOwn(MERGE_KEYS, field) ? MERGE_KEYS[field] : ["name"];
	const items = node.slice(0, Math.max(...paths.map(([first]) => Number(first))) + 1).map((item, index) => {
		const identity = Object.entries(require_format.fieldsAt(item)).filter(([key]) => keys.includes(key));
		const changes = excerpt(item, below(String(index)), field, builtIn);
		return identity.length > 0 && require_format.isFields(changes) ? {
			...Object.fromEntries(identity),
			...changes
		} : void 0;
	});
	return items.includes(void 0) ? void 0 : items;
}
function mergeDocument({ result, written, lists }) {
	const group = require_format.groupOf(result);
	const builtIn = !group.includes(".") || group.endsWith(".k8s.io");
	const merges = (field) => builtIn && (MERGED_BY_NAME.includes(field) || Object.hasOwn(MERGE_KEYS, field));
	const body = lists.every(merges) ? excerpt(result, written, "", builtIn) : void 0;
	if (!require_format.isFields(body)) return void 0;
	const { metadata, ...fields } = body;
	const { apiVersion, kind } = result;
	return {
		apiVersion,
		kind,
		metadata: {
			name: "chosen-by-target",
			...require_format.fieldsAt(metadata)
		},
		...fields
	};
}
// src/kustomize/patches/repair.ts
function repairedPatches(patch, repair) {
	if (repair.kind === "target") {
		const { [repair.selector]: _, ...others } = patch.target ?? {};
		return [{
			...patch,
			target: repair.to === void 0 ? others : {
				...others,
				[repair.selector]: repair.to
			}
		}];
	}
	const merge = {
		...patch,
		patch: repair.patch
	};
	const kept = repair.operations.filter((_, index) => !repair.moved.includes(index));
	if (kept.length === 0) return [merge];
	const rest = require_advice.jsonPatch(patch.target ?? {}, kept);
	return repair.position === "before" ? [merge, rest] : [rest, merge];
}
function proposeTarget(job, { target = {} }, miss) {
	const { selector, meant: to } = miss;
	const from = selector && target[selector];
	if (!from || !miss.alone || miss.lost) return void 0;
	if ((selector === "name" || selector === "kind") && to) return {
		kind: "target",
		description: `Change the target's ${selector} from ${require_format.quote(from)} to ${require_format.quote(to)}.`,
		selector,
		from,
		to
	};
	if (selector !== "namespace" || Object.keys(target).length === 1) return void 0;
	if (!target.name && !matchesPattern(from, job.namespace)) return void 0;
	return {
		kind: "target",
		description: "Drop the namespace from the target.",
		selector,
		from
	};
}
async function proveTargetRepair(job, build, index, miss) {
	const patch = job.patches[index];
	const repair = proposeTarget(job, patch, miss);
	if (!repair) return void 0;
	const [repaired] = repairedPatches(patch, repair);
	const earlier = job.patches.slice(0, index);
	const [whole, after, { input, changed }] = await Promise.all([
		build(job.patches.with(index, repaired), job.rest),
		build([...earlier, repaired]),
		probeStep(build, earlier, repaired)
	]);
	if (whole.kind === "failed" || after.kind === "failed" || !input) return void 0;
	if (input.selected.length === 0 || changed.length === 0 && !require_advice.onlyTests(patch)) return void 0;
	const namespaces = new Set(input.selected.map(({ object }) => object.metadata.namespace ?? job.namespace));
	const others = input.items.filter((item) => !input.selected.includes(item));
	return repair.selector === "namespace" && namespaces.size > 1 || changedAmong(others, after.items).length > 0 ? void 0 : repair;
}
const statesOf = (items) => items.map(({ object }) => require_advice.stateOf(object ?? {})).sort().join("\n");
async function proveMergeRepair(job, build, earlier, patch, { items, selected }) {
	const operations = require_advice.operationsOf(patch);
	const plans = await Promise.all(selected.map(({ object }) => planMerge(object, operations)));
	const widest = plans.reduce((best, plan) => plan.moved.length > best.moved.length ? plan : best);
	const document = widest.moved.length > 0 ? mergeDocument(widest) : void 0;
	if (!document) return void 0;
	const meanings = selected.map(({ object }, index) => require_advice.jsonPatch(require_advice.targetFor(object), plans[index]?.meaning ?? []));
	const meant = await withBuild(job.runtime, [{ items: selected }], (bench) => bench(meanings));
	if (meant.kind === "failed") return void 0;
	const expected = statesOf([...items.filter((item) => !selected.includes(item)), ...meant.items.filter(require_advice.isRead)]);
	const { moved } = widest;
	const description = `Replace ${moved.length > 1 ? `${moved.length} operations` : "the operation"} with a strategic merge, which creates the missing parent.`;
	for (const position of ["after", "before"]) {
		const repair = {
			kind: "merge",
			description,
			operations,
			moved,
			patch: require_format.toYaml(document),
			position
		};
		const result = await build([...earlier, ...repairedPatches(patch, repair)]);
		if (result.kind === "built" && statesOf(result.items) === expected) return repair;
	}
}
// src/kustomize/patches/failure.ts
function tidyReason(reason) {
	return reason.replace(/^trouble configuring builtin \w+ with config: `\n[\s\S]*?\n`: /, "").replace(/ (?:from |in )?\[patch: "[\s\S]*"\]/, "").replace(/(must specify one of patch and path) in\n[\s\S]*/, "the patch is empty").replace(/(?:accumulating|merging) resources(?: from '[^']*')?: |accumulation err='/g, "").replace(/': (?:must build at directory|got file|evalsymlink)[\s\S]*/, "").replace(/map\[string\]interface \{\}(?:\(nil\)|\{.*\}): (?=json:|yaml:)/, "").replace(/ in object \{\{.*\}\}/, "").replace(/:$/, "").replace(/ in File: part-\d+\/objects\.yaml/, "");
}
async function firstFailing(total, attempt) {
	let [low, high] = [1, total];
	while (low < high) {
		const middle = low + high >>> 1;
		if ((await attempt(middle)).kind === "failed") high = middle;
		else low = middle + 1;
	}
	return low;
}
function streamFailure(items, reason) {
	const doubt = require_advice.firstDoubt(items);
	const object = doubt?.object && require_format.idOf(doubt.object);
	return {
		cause: "stream",
		reason: tidyReason(reason),
		object,
		template: doubt?.template
	};
}
async function narrowFailure(job, build, reason) {
	const { patches, images } = job;
	const attempt = (count) => {
		const withImages = images.slice(0, Math.max(0, count - patches.length));
		return build(patches.slice(0, count), withImages.length > 0 ? { images: withImages } : {});
	};
	const total = patches.length + images.length;
	if ((await attempt(total)).kind === "built") return {
		cause: "output",
		reason: tidyReason(reason)
	};
	const count = await firstFailing(total, attempt);
	const bare = count === 1 ? await attempt(0) : void 0;
	if (bare?.kind === "failed") return streamFailure(job.items, bare.reason);
	const failed = await attempt(count);
	const failure = {
		...[...job.patchEntries, ...job.imageEntries][count - 1],
		reason: tidyReason(failed.kind === "failed" ? failed.reason : reason)
	};
	const patch = patches[count - 1];
	if (!patch) return {
		cause: "image",
		...failure
	};
	return {
		cause: "patch",
		...failure,
		...await explainPatch(job, build, patches.slice(0, count - 1), patch)
	};
}
async function explainPatch(job, build, earlier, patch) {
	const input = await probeInput(build, earlier, patch);
	if (!input) return {};
	if (!patch.target) return { sought: soughtBy(require_advice.mergesOf(patch), input.items) };
	const { selected } = input;
	const onBench = (items, text) => withBuild(job.runtime, [{ items }], (bench) => bench([{
		patch: text,
		target: {}
	}]));
	if (selected.length === 0 || (await onBench([], patch.patch)).kind === "failed") return {};
	const item = selected[await firstFailing(selected.length, (n) => onBench(selected.slice(0, n), patch.patch)) - 1];
	const alone = item && await onBench([item], patch.patch);
	if (!item || alone?.kind !== "failed") return selected.length === 1 ? { object: refsOf(selected)[0] } : {};
	const blamed = {
		object: require_format.idOf(item.object),
		template: item.template,
		reason: tidyReason(alone.reason)
	};
	const operations = require_advice.operationsOf(patch);
	if (operations.length === 0) return blamed;
	const apply = (count) => onBench([item], require_advice.jsonPatch({}, operations.slice(0, count)).patch);
	const operation = await firstFailing(operations.length, apply) - 1;
	const before = operation === 0 ? void 0 : await apply(operation);
	const state = before?.kind === "built" ? before.items.find(require_advice.isRead)?.object : item.object;
	return {
		...blamed,
		operation,
		...state && await explainOperation(state, operations[operation]),
		repair: job.probe ? await proveMergeRepair(job, build, earlier, patch, input) : void 0
	};
}
async function explainOperation(object, operation) {
	const op = require_format.textAt(operation, "op") ?? "";
	if (!/^(add|remove|replace|move|copy|test)$/.test(op)) return {};
	const state = {
		...object,
		metadata: {
			...object.metadata,
			annotations: require_format.fieldsAt(object.metadata, "annotations")
		}
	};
	const source = op === "move" ? walkPointer(state, require_format.textAt(operation, "from") ?? "") : void 0;
	const { gap, parts, depth, value } = source?.gap ? source : walkPointer(state, require_format.textAt(operation, "path") ?? "");
	if (!gap) return op === "test" && object.kind !== "Secret" ? { actual: value } : {};
	const absentKey = gap.found.kind === "map" || gap.found.kind === "null";
	return gap.last && gap.found.kind === "map" && !source?.gap && op !== "remove" && op !== "test" ? {} : {
		gap,
		missingKey: absentKey ? parts[depth - 1] : void 0
	};
}
function soughtBy(documents, items) {
	const mergeKeyOf = (object) => [
		object.apiVersion,
		object.kind,
		object.metadata.name,
		require_advice.effectiveNamespace(object)
	].join(" ");
	for (const document of documents) {
		const [kind, name] = [require_format.textAt(document, "kind"), require_format.textAt(document, "metadata", "name")];
		if (!kind || !name) continue;
		const metadata = {
			name,
			namespace: require_format.textAt(document, "metadata", "namespace")
		};
		const wanted = {
			apiVersion: require_format.textAt(document, "apiVersion") ?? "",
			kind,
			metadata
		};
		const matches = items.filter(({ object, first = object }) => [object, first].map(mergeKeyOf).includes(mergeKeyOf(wanted)));
		if (matches.length === 1) continue;
		const nearest = byNearness(items.filter(({ object }) => object.kind === kind || object.metadata.name === name), require_format.identityOf(wanted), ({ object }) => require_format.identityOf(object));
		return {
			ref: require_format.idOf(wanted),
			nearest: refsOf(matches.length > 1 ? matches : nearest.slice(0, 3))
		};
	}
}
// src/kustomize/patches/images.ts
const MARKER = "flux-preflight-probe.invalid/image";
function imagesOf(object) {
	const images = [];
	if (object.kind === "CustomResourceDefinition") return images;
	require_format.forEachLeaf(object, (leaf, path) => {
		const inContainer = path.at(-1) === "image" && /^(containers|initContainers)$/.test(String(path.at(-3)));
		const inVolume = path.at(-1) === "reference" && path.at(-2) === "image";
		if (typeof leaf === "string" && (inContainer || inVolume)) images.push(leaf);
	});
	return images;
}
const nameOf = (image) => image.replace(/@.*/, "").replace(/:[^/:]*$/, "");
function rewritten(image, { newName, newTag, digest }) {
	const version = `${newTag ? `:${newTag}` : ""}${digest ? `@${digest}` : ""}`;
	return `${newName ?? nameOf(image)}${version || image.slice(nameOf(image).length)}`;
}
const holding = (items, test) => items.filter(require_advice.isRead).filter(({ object }) => imagesOf(object).some(test));
function evidentMatches({ patches, images, input, output }, entry) {
	const before = input.filter(require_advice.isRead).flatMap(({ object }) => imagesOf(object));
	const written = before.filter((image) => nameOf(image) === entry.name).map((image) => rewritten(image, entry));
	const hasRival = (image) => before.includes(image) || patches.some(({ patch }) => patch.includes(nameOf(image))) || images.some((other) => other !== entry && (other.name === entry.name || other.newName === nameOf(image)));
	const proofs = written.filter((image) => !hasRival(image));
	return proofs.length === 0 ? [] : holding(output, (image) => proofs.includes(image));
}
async function probeImage(run, index) {
	const entry = run.images[index] ?? {};
	const evident = evidentMatches(run, entry);
	if (evident.length > 0) return { selected: refsOf(evident) };
	const images = [...run.images.slice(0, index), {
		name: entry.name,
		newName: MARKER
	}];
	const marked = await run.build(run.patches, { images });
	const items = marked.kind === "built" ? marked.items : [];
	const selected = refsOf(holding(items, (image) => image.startsWith(MARKER)));
	if (selected.length > 0) return { selected };
	const names = new Set(items.filter(require_advice.isRead).flatMap(({ object }) => imagesOf(object).map(nameOf)));
	const lastPart = (name) => name.slice(name.lastIndexOf("/") + 1);
	return {
		selected,
		images: byNearness([...names], lastPart(entry.name ?? ""), lastPart)
	};
}
// src/kustomize/patches/job.ts
function prepare(job) {
	const patches = job.patchEntries.map(({ entry }) => require_advice.patchOf(entry));
	for (const patch of patches) require_advice.bodyOf(patch);
	const images = job.imageEntries.map(({ entry }) => require_advice.imageOf(entry));
	return {
		...job,
		items: job.parts.flatMap((part) => part.items.map((item) => entering(item, part))),
		patches,
		images,
		rest: {
			...images.length > 0 && { images },
			...job.afterwards
		}
	};
}
// src/kustomize/patches/run.ts
const UNUSABLE_OUTPUT = "an object has no apiVersion, or its kind or name is not a string";
function runPatches(request) {
	const job = prepare(request);
	return withBuild(job.runtime, job.parts, async (build) => {
		const selfEvident = job.patches.length <= 1 && Object.keys(job.rest).length === 0;
		const [plain, probed] = await Promise.all([build(job.patches, job.rest), job.probe && !selfEvident && job.patches.length > 0 ? probeAll(build, job.items, job.patches) : void 0]);
		if (plain.kind === "failed") return {
			kind: "failed",
			failure: await narrowFailure(job, build, plain.reason)
		};
		const unusable = plain.items.find((item) => !require_advice.isRead(item));
		if (unusable) return {
			kind: "failed",
			failure: {
				cause: "output",
				reason: UNUSABLE_OUTPUT,
				template: unusable.template
			}
		};
		const items = plain.items.filter(require_advice.isRead);
		if (!job.probe) return {
			kind: "done",
			items,
			patches: []
		};
		const patches = job.patchEntries.map(async (placed, index) => {
			const patch = job.patches[index];
			const effect = probed?.[index] ?? evidentEffect(job, patch, items);
			const healthy = (require_advice.onlyTests(patch) ? effect.selected : effect.changed).length > 0;
			return {
				type: "patch",
				...placed,
				...healthy ? effect : await examine(job, build, index)
			};
		});
		const images = job.imageEntries.map(async (placed, index) => {
			const matched = await probeImage({
				...job,
				build,
				input: job.items,
				output: items
			}, index);
			return {
				type: "image",
				...placed,
				...matched,
				changed: matched.selected
			};
		});
		return {
			kind: "done",
			items,
			patches: await Promise.all([...patches, ...images])
		};
	});
}
function fittingItems(job, patch) {
	const parts = require_advice.targetedParts(patch);
	return job.items.filter(require_advice.isRead).filter((item) => parts.some(({ target }) => selects(target, item)));
}
function evidentEffect(job, patch, output) {
	const selected = fittingItems(job, patch);
	const changed = refsOf(changedAmong(selected, output));
	return changed.length > 0 ? {
		selected: refsOf(selected),
		changed
	} : {
		selected: [],
		changed
	};
}
async function examine(job, build, index) {
	const patch = job.patches[index];
	const { input, ...effect } = await probeStep(build, job.patches.slice(0, index), patch);
	if (!input) {
		const fitting = refsOf(fittingItems(job, patch));
		return {
			selected: fitting,
			changed: fitting
		};
	}
	if (effect.selected.length > 0 || !patch.target) return effect;
	const miss = explainMiss(patch.target, input.items, job.items.filter(require_advice.isRead));
	return {
		...effect,
		miss,
		repair: await proveTargetRepair(job, build, index, miss)
	};
}
Object.defineProperty(exports, "UNUSABLE_OUTPUT", {
	enumerable: true,
	get: function() {
		return UNUSABLE_OUTPUT;
	}
});
Object.defineProperty(exports, "matchesPattern", {
	enumerable: true,
	get: function() {
		return matchesPattern;
	}
});
Object.defineProperty(exports, "memoizeResult", {
	enumerable: true,
	get: function() {
		return memoizeResult;
	}
});
Object.defineProperty(exports, "repairedPatches", {
	enumerable: true,
	get: function() {
		return repairedPatches;
	}
});
Object.defineProperty(exports, "runKustomize", {
	enumerable: true,
	get: function() {
		return runKustomize;
	}
});
Object.defineProperty(exports, "runPatches", {
	enumerable: true,
	get: function() {
		return runPatches;
	}
});
Object.defineProperty(exports, "secretValuesIn", {
	enumerable: true,
	get: function() {
		return secretValuesIn;
	}
});
Object.defineProperty(exports, "selects", {
	enumerable: true,
	get: function() {
		return selects;
	}
});
Object.defineProperty(exports, "streamFailure", {
	enumerable: true,
	get: function() {
		return streamFailure;
	}
});
Object.defineProperty(exports, "textOf", {
	enumerable: true,
	get: function() {
		return textOf;
	}
});
Object.defineProperty(exports, "unmatchedPatches", {
	enumerable: true,
	get: function() {
		return unmatchedPatches;
	}
});
Object.defineProperty(exports, "withBuild", {
	enumerable: true,
	get: function() {
		return withBuild;
	}
});
