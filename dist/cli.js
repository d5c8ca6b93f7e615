#!/usr/bin/env node
"use strict";
const require_format = require("./chunks/format.js");
let node_util = require("node:util");
const require_js_yaml = require("./chunks/js-yaml.js");
// src/cli/arguments.ts
const COMMANDS = {
	check: {
		usage: "check [--base REF | --all] [--fix]",
		job: "Check what differs from the base, or everything",
		formats: [
			"text",
			"json",
			"markdown",
			"sarif"
		]
	},
	diff: {
		usage: "diff [--base REF]",
		job: "Show the rendered diff and the image changes",
		formats: [
			"text",
			"json",
			"markdown",
			"sarif"
		]
	},
	render: {
		usage: "render [NAME…]",
		job: "Print what Flux would apply; NAME is NAME or NAMESPACE/NAME",
		formats: ["text", "json"]
	},
	replay: {
		usage: "replay [--last N]",
		job: "Check each recent commit against its parent",
		formats: [
			"text",
			"json",
			"markdown"
		]
	},
	audit: {
		usage: "audit [--from FILE]",
		job: "Find stuck releases in a live cluster, read-only",
		formats: [
			"text",
			"json",
			"markdown",
			"sarif",
			"prometheus"
		]
	},
	explain: {
		usage: "explain [RULE]",
		job: "Print a rule's page, or list the rules",
		formats: ["text"]
	}
};
const FLAGS = {
	base: {
		type: "string",
		value: "REF",
		commands: ["check", "diff"],
		help: "Compare with the merge base with REF. Default: origin's default branch, else main"
	},
	all: {
		type: "boolean",
		commands: ["check"],
		help: "Check everything"
	},
	fix: {
		type: "boolean",
		commands: ["check"],
		help: "Write the repairs that the real tools have confirmed"
	},
	rehearse: {
		type: "boolean",
		commands: ["check"],
		help: "Also send the change to a throw-away API server"
	},
	"show-secrets": {
		type: "boolean",
		commands: ["render"],
		help: "Print the values of Secrets"
	},
	last: {
		type: "string",
		value: "N",
		commands: ["replay"],
		help: "How many commits. Default: 20"
	},
	context: {
		type: "string",
		value: "NAME",
		commands: ["audit"],
		help: "The kubeconfig context"
	},
	namespace: {
		type: "string",
		value: "NS",
		commands: ["audit"],
		help: "Only this namespace"
	},
	from: {
		type: "string",
		value: "FILE",
		commands: ["audit"],
		help: "Read a saved dump; - is standard input"
	},
	"read-secrets": {
		type: "boolean",
		commands: ["audit"],
		help: "Also compare with Helm's stored manifests"
	},
	format: {
		type: "string",
		value: "FORMAT",
		help: "text, json, markdown or sarif; for audit also prometheus"
	},
	config: {
		type: "string",
		value: "FILE",
		help: "In place of .flux-preflight.yaml"
	},
	cluster: {
		type: "string",
		multiple: true,
		value: "FOLDER",
		help: "Only the cluster with this entry folder; repeatable"
	},
	fleet: {
		type: "string",
		value: "URL[#REF]",
		commands: [
			"check",
			"diff",
			"render",
			"replay"
		],
		help: "Judge this repository as a tenant of that one"
	},
	"kube-version": {
		type: "string",
		value: "VERSION",
		help: "The Kubernetes version, such as 1.34"
	},
	"flux-version": {
		type: "string",
		value: "VERSION",
		help: "The Flux version, such as 2.8"
	},
	mirror: {
		type: "string",
		multiple: true,
		value: "HOST=ORIGIN",
		help: "Send every request for HOST, or for *, to ORIGIN; repeatable"
	},
	help: {
		type: "boolean",
		short: "h",
		help: "Print this help"
	},
	version: {
		type: "boolean",
		short: "v",
		help: "Print the version"
	}
};
const flagList = () => Object.entries(FLAGS);
function parseArguments(args) {
	let parsed;
	try {
		parsed = (0, node_util.parseArgs)({
			args,
			options: FLAGS,
			allowPositionals: true
		});
	} catch (error) {
		throw new require_js_yaml.UsageError(`${require_js_yaml.messageOf(error).split(/\.\s/)[0]}. See flux-preflight --help.`);
	}
	const { values: flags } = parsed;
	const [word, ...names] = parsed.positionals;
	if (flags.help || flags.version || word === "help") return {
		command: void 0,
		flags,
		names
	};
	if (word === void 0 || !Object.hasOwn(COMMANDS, word)) {
		const lead = word === void 0 ? "Name a command" : `There is no command ${word}. Name one of`;
		throw new require_js_yaml.UsageError(`${lead}: ${Object.keys(COMMANDS).join(", ")}. See flux-preflight --help.`);
	}
	const command = word;
	const misplaced = flagList().find(([name, { commands }]) => name in flags && commands && !commands.includes(command));
	if (misplaced) throw new require_js_yaml.UsageError(`--${misplaced[0]} goes with ${misplaced[1].commands?.join(" or ")}, not with ${command}.`);
	if (names.length > 1 && command === "explain") throw new require_js_yaml.UsageError(`explain takes one rule, but got ${names.length}.`);
	if (names.length > 0 && command !== "render" && command !== "explain") throw new require_js_yaml.UsageError(`${command} takes no argument, but got ${names[0]}.`);
	if (flags.all && flags.base !== void 0) throw new require_js_yaml.UsageError("--all checks everything and --base a change. Give only one.");
	if (flags.last !== void 0 && !/^[1-9]\d{0,5}$/.test(flags.last)) throw new require_js_yaml.UsageError(`--last takes a number of commits, not "${flags.last}".`);
	const formats = COMMANDS[command].formats;
	if (flags.format !== void 0 && !formats.includes(flags.format)) throw new require_js_yaml.UsageError(`${command} prints ${formats.join(", ")}, not "${flags.format}".`);
	return {
		command,
		flags,
		names
	};
}
function columns(rows) {
	const width = Math.max(...rows.map(([left]) => left.length));
	return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}
function helpText() {
	const flags = flagList().map(([name, { value, commands, help }]) => [value ? `--${name} ${value}` : `--${name}`, commands ? `${commands.join(", ")}: ${help}` : help]);
	return `Renders what a change to a Flux repository affects, and says what will fail to apply.

Usage: flux-preflight COMMAND [FLAGS]

${columns(Object.values(COMMANDS).map(({ usage, job }) => [usage, job]))}

Flags:
${columns(flags)}

Environment:
${columns([["FLUX_PREFLIGHT_CACHE", "The cache folder"], ["FLUX_PREFLIGHT_CREDENTIALS", "One HOST=USER:PASSWORD a line"]])}

Exit: 0 pass, 1 fail, 2 incomplete or bad usage.
`;
}
// src/cli/progress.ts
const ERASE_LINE = "\r\x1B[2K";
function progressLine(stream) {
	if (!stream.isTTY || process.env.TERM === "dumb") return {
		show: void 0,
		clear: () => {}
	};
	return {
		show: (text) => stream.write(`${ERASE_LINE}${require_format.plainLine(text).slice(0, (stream.columns || 80) - 1)}`),
		clear: () => stream.write(ERASE_LINE)
	};
}
// src/cli/run.ts
const hasColour = (stream) => process.env.FORCE_COLOR === void 0 ? stream.isTTY && stream.hasColors() : !["0", "false"].includes(process.env.FORCE_COLOR);
async function runCommand(context, command, args) {
	const { flags, names } = args;
	const format = flags.format ?? "text";
	const colour = format === "text" && hasColour(process.stdout);
	const print = async (report, as) => ({
		stdout: await require_format.formatReport(report, format, {
			colour,
			command: as
		}),
		code: require_format.EXIT_CODES[report.verdict]
	});
	const sinceBase = {
		kind: "ref",
		ref: flags.base
	};
	switch (command) {
		case "check": {
			const scope = flags.all ? { kind: "all" } : sinceBase;
			return print(await require_format.check(context, {
				scope,
				fix: flags.fix,
				rehearse: flags.rehearse,
				diff: format === "markdown" && !flags.all
			}), command);
		}
		case "diff": return print(require_format.withKnownImpact(await require_format.check(context, {
			scope: sinceBase,
			diff: true,
			renderOnly: true
		})), command);
		case "audit": {
			const { audit } = await Promise.resolve().then(() => require("./chunks/audit.js"));
			return print(await audit(context, {
				...flags,
				readSecrets: flags["read-secrets"]
			}), command);
		}
		case "replay": {
			const { replay } = await Promise.resolve().then(() => require("./chunks/replay.js"));
			const report = await replay(context, Number(flags.last ?? 20));
			return {
				stdout: require_format.formatReplay(report, format, { colour }),
				code: 0
			};
		}
		case "render": {
			const { render } = await Promise.resolve().then(() => require("./chunks/render.js"));
			const showSecrets = flags["show-secrets"] ?? false;
			const { text, report } = await render(context, {
				names,
				json: format === "json",
				showSecrets
			});
			const style = {
				colour: hasColour(process.stderr),
				command: "check"
			};
			return {
				stdout: text,
				stderr: report.findings.length > 0 ? await require_format.formatReport(report, "text", style) : void 0,
				code: require_format.EXIT_CODES[report.verdict]
			};
		}
	}
}
// src/cli.ts
async function main() {
	const parsed = parseArguments(process.argv.slice(2));
	const { command, flags } = parsed;
	if (!command) return {
		stdout: flags.version ? `${require_format.version}\n` : helpText(),
		code: 0
	};
	if (command === "explain") return {
		stdout: (await Promise.resolve().then(() => require("./chunks/explain.js"))).explain(parsed.names[0]),
		code: 0
	};
	const progress = progressLine(process.stderr);
	const options = {
		cwd: process.cwd(),
		config: flags.config,
		clusters: flags.cluster ?? [],
		fleet: flags.fleet,
		kubeVersion: flags["kube-version"],
		fluxVersion: flags["flux-version"],
		mirrors: flags.mirror ?? [],
		credentials: process.env.FLUX_PREFLIGHT_CREDENTIALS?.split(/\r?\n/) ?? [],
		env: process.env,
		progress: progress.show
	};
	return require_format.withContext(options, (context) => runCommand(context, command, parsed)).finally(progress.clear);
}
function describeError(error) {
	const frames = (error instanceof Error && process.env.FLUX_PREFLIGHT_DEBUG ? error.stack : void 0)?.match(/\n +at .*/g)?.join("") ?? "";
	const text = require_js_yaml.isExpected(error) ? error.message : `a fault of ours, which is worth a report (FLUX_PREFLIGHT_DEBUG=1 shows where): ${require_js_yaml.messageOf(error)}${frames}`;
	return {
		stdout: "",
		stderr: `flux-preflight: ${require_format.plainText(text)}\n`,
		code: require_format.EXIT_CODES.incomplete
	};
}
process.stdout.on("error", (error) => {
	if (error.code !== "EPIPE") process.exitCode = require_format.EXIT_CODES.incomplete;
});
process.exitCode = require_format.EXIT_CODES.incomplete;
main().catch(describeError).then(({ stdout, stderr, code }) => {
	process.exitCode = code;
	process.stdout.write(stdout);
	if (stderr) process.stderr.write(stderr);
});
