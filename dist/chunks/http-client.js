"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_archive = require("./archive.js");
const require_format = require("./format.js");
const require_connections = require("./connections.js");
// src/net/http-client.ts
const REDIRECTS = new Set([
	301,
	302,
	303,
	307,
	308
]);
const CERTIFICATE_FAULT = /CERT|UNABLE_TO_VERIFY|ERR_SSL|EPROTO/;
function networkFailure(error, host) {
	if (error instanceof require_format.UnreachableError) return error;
	const code = error.code ?? error.name;
	return CERTIFICATE_FAULT.test(code) ? new require_format.UnreachableError(`The TLS certificate or handshake of ${host} was refused (${code}).`) : new require_format.TransientError(`${host} could not be reached (${code}).`, "no-connection");
}
function exchange(request, { url, host, idleMs, totalMs, maxBytes }) {
	const timers = [];
	return new Promise((resolve, reject) => {
		const fail = (error) => {
			reject(error);
			request.destroy();
		};
		const stall = () => fail(new require_format.TransientError(`${host} timed out: it went silent.`, "stalled"));
		const overrun = () => fail(new require_format.UnreachableError(`${host} timed out at the limit of ${totalMs / 1e3} s.`));
		const overflow = () => fail(new require_format.LimitError(`The download of ${require_format.addressOf(url)} is past the limit of ${maxBytes / 2 ** 20} MiB.`));
		const idle = setTimeout(stall, idleMs);
		timers.push(idle, setTimeout(overrun, totalMs));
		const read = (response) => {
			const { statusCode: status = 0, headers } = response;
			const chunks = [];
			let bytes = 0;
			idle.refresh();
			response.on("error", () => fail(new require_format.TransientError(`${host} cut short ${url.pathname}.`, "answered")));
			response.on("end", () => resolve({
				status,
				headers,
				body: Buffer.concat(chunks),
				url
			}));
			response.on("data", (chunk) => {
				idle.refresh();
				bytes += chunk.length;
				if (bytes > maxBytes) overflow();
				else chunks.push(chunk);
			});
			if (Number(headers["content-length"]) > maxBytes) overflow();
		};
		request.on("response", read).on("error", (error) => fail(networkFailure(error, host)));
		request.on("proxyConnect", ({ statusCode }) => {
			if (statusCode !== 200) fail(new require_format.TransientError(`The proxy answered ${statusCode} for ${host}.`, "no-connection"));
		});
		request.end();
	}).finally(() => timers.forEach(clearTimeout));
}
function decode(response, { url, host, maxBytes }) {
	if (response.status !== 200 || !/^(x-)?gzip$/i.test(response.headers["content-encoding"] ?? "")) return response;
	try {
		return {
			...response,
			body: require_archive.gunzip(response.body, require_format.addressOf(url), maxBytes)
		};
	} catch (error) {
		throw error instanceof require_format.LimitError ? error : new require_format.TransientError(`${host} cut short ${url.pathname}.`, "answered");
	}
}
function createHttpGet({ env, route, secrets, retry, signal, idleMs, totalMs }) {
	const connections = require_connections.createConnections(env, secrets, signal);
	async function getOnce(url, options, first) {
		const authorization = await options.authorize?.(url);
		const request = await connections.open(route(url), {
			"user-agent": "flux-preflight",
			...options.headers,
			...options.compressed && { "accept-encoding": "gzip" },
			...authorization && { authorization }
		});
		const host = require_format.describeHost(url, route);
		const maxBytes = options.maxBytes ?? require_format.LIMITS.downloadBytes;
		const limits = {
			url,
			host,
			idleMs: first ? idleMs / 3 : idleMs,
			totalMs,
			maxBytes
		};
		const response = await exchange(request, limits);
		const { status, headers } = response;
		if (status >= 500 || status === 429 || status === 408) {
			const wait = require_format.parseRetryAfter(headers["retry-after"], Date.now());
			throw new require_format.TransientError(`${host} answered ${status} for ${url.pathname}.`, "answered", wait);
		}
		return options.compressed ? decode(response, limits) : response;
	}
	return async (start, options = {}) => {
		for (let url = start, hops = 0; hops <= require_format.LIMITS.redirects; hops++) {
			const response = await retry(url, (first) => getOnce(url, options, first));
			const { location } = response.headers;
			if (!REDIRECTS.has(response.status) || !location) return response;
			const next = require_format.parseUrl(location, route(url).target);
			if (!require_format.isHttp(next)) throw new require_format.UnreachableError(`${url.host} redirected to something that is no HTTP URL.`);
			url = next;
		}
		throw new require_format.UnreachableError(`${start.host} redirected more than the limit of ${require_format.LIMITS.redirects} times for ${start.pathname}.`);
	};
}
exports.createHttpGet = createHttpGet;
