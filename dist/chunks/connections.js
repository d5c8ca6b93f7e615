"use strict";
let node_fs = require("node:fs");
let node_module = require("node:module");
const require_format = require("./format.js");
const require_proxy = require("./proxy.js");
// src/net/connections.ts
const builtIn = (0, node_module.createRequire)(require("url").pathToFileURL(__filename).href);
const moduleFor = ({ protocol }) => builtIn(protocol === "https:" ? "node:https" : "node:http");
function extraAuthorities(env) {
	return [...new Set([env.NODE_EXTRA_CA_CERTS, env.SSL_CERT_FILE])].flatMap((file) => file || []);
}
function trustedAuthorities(env) {
	const files = extraAuthorities(env);
	if (files.every((file) => file === process.env.NODE_EXTRA_CA_CERTS)) return void 0;
	const tls = builtIn("node:tls");
	const extra = files.flatMap((file) => {
		try {
			return [(0, node_fs.readFileSync)(file, "utf8")];
		} catch {
			return [];
		}
	});
	return tls.createSecureContext({ ca: [...tls.rootCertificates, ...extra] });
}
function createConnections(env, secrets, signal) {
	const agents = new Map();
	const secureContext = require_format.once(() => trustedAuthorities(env));
	const trust = ({ protocol }) => protocol === "https:" ? { secureContext: secureContext() } : {};
	signal.addEventListener("abort", () => {
		for (const agent of agents.values()) agent.destroy();
	});
	const directAgent = (url, guarded) => require_format.memoize(agents, `${url.protocol}${guarded}`, () => {
		return new (moduleFor(url)).Agent({
			keepAlive: true,
			...guarded && { lookup: require_proxy.guardedLookup }
		});
	});
	async function openThrough(proxy, target, headers) {
		const login = require_format.loginOfUrl(proxy);
		const proxyHeaders = login ? { "proxy-authorization": require_format.basicAuthorization(login, secrets) } : {};
		if (target.protocol === "http:") return moduleFor(proxy).request(proxy.origin, {
			path: `${target.origin}${target.pathname}${target.search}`,
			headers: {
				...headers,
				...proxyHeaders,
				host: target.host
			},
			servername: require_proxy.withoutBrackets(proxy.hostname).replace(/^[\d.:]+$/, ""),
			agent: directAgent(proxy, false),
			signal,
			...trust(proxy)
		});
		const { HttpsProxyAgent } = await Promise.resolve().then(() => require("./tunnel.js"));
		const agent = require_format.memoize(agents, proxy.href, () => {
			return new HttpsProxyAgent(proxy.origin, {
				keepAlive: true,
				headers: proxyHeaders,
				signal,
				...trust(proxy)
			});
		});
		return moduleFor(target).request(target, {
			headers,
			agent,
			signal,
			...trust(target)
		});
	}
	return { async open({ target: given, mirrored }, headers) {
		if (signal.aborted) throw new require_format.UnreachableError("The run has ended.");
		const target = new URL(`${given.origin}${given.pathname}${given.search}`);
		const refused = !mirrored && require_proxy.refusal(target.hostname);
		if (refused) throw refused;
		const proxy = require_proxy.proxyFor(target, env);
		if (!proxy) return moduleFor(target).request(target, {
			headers,
			agent: directAgent(target, !mirrored),
			signal,
			...trust(target)
		});
		if (!mirrored) await require_proxy.guardedAddresses(target.hostname);
		return openThrough(proxy, target, headers);
	} };
}
Object.defineProperty(exports, "createConnections", {
	enumerable: true,
	get: function() {
		return createConnections;
	}
});
Object.defineProperty(exports, "extraAuthorities", {
	enumerable: true,
	get: function() {
		return extraAuthorities;
	}
});
