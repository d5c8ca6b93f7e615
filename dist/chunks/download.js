"use strict";
const require_format = require("./format.js");
// src/sources/holds-secret.ts
const SECRET_MANIFEST = /(?:^|[\s{,])["']?(?:kind["']?: *["']?Secret["']?\s*(?:[,}#]|$)|secretGenerator["']?:)/m;
function holdsSecret(content) {
	return content.includes("ecret") && SECRET_MANIFEST.test(content.toString("latin1"));
}
// src/sources/download.ts
var download_exports = require_format.__exportAll({ downloadFile: () => downloadFile });
function quoteUrl(text) {
	return require_format.quote(text.replace(/(?<![^/])[^/]*@|[?#].*/gs, ""));
}
const isAbsent = ({ status }) => status === 404 || status === 410;
function refusedBy({ url, status }) {
	const hint = status === 401 || status === 403 ? ": it wants a login that is missing, wrong or not allowed there" : "";
	return new require_format.UnreachableError(`${url.host} answered ${status} for ${url.pathname}${hint}.`);
}
function validatorsOf({ headers }) {
	const { etag, date, "last-modified": modified } = headers;
	if (etag) return { "if-none-match": etag };
	return modified && !(Date.parse(date ?? "") <= Date.parse(modified)) ? { "if-modified-since": modified } : void 0;
}
async function getWithLogin({ network, secrets }, url, { home = url, ...options }) {
	const logins = await network.logins();
	const authorize = (hop) => {
		const login = logins.forFile(hop, home);
		return login && require_format.basicAuthorization(login, secrets);
	};
	const response = await network.get(url, {
		...options,
		authorize
	});
	if (response.status === 200 || response.status === 304 && options.headers) return response;
	if (!isAbsent(response)) throw refusedBy(response);
	throw new require_format.MissingError(`${require_format.addressOf(url)} does not exist: the server answered ${response.status}.`);
}
async function download(runtime, url, options) {
	const key = `download ${url.href} ${runtime.network.route(url).target.href}`;
	const stored = runtime.cache.get(key);
	const split = stored?.indexOf("\n") ?? 0;
	const headers = stored && JSON.parse(stored.toString("utf8", 0, split));
	const response = await getWithLogin(runtime, url, {
		...options,
		headers
	});
	if (stored && response.status === 304) return stored.subarray(split + 1);
	const validators = validatorsOf(response);
	if (validators && options.cacheable?.(response.body) !== false) runtime.cache.put(key, Buffer.concat([Buffer.from(`${JSON.stringify(validators)}\n`), response.body]));
	return response.body;
}
async function downloadFile(runtime, text) {
	const url = require_format.parseUrl(text);
	if (!require_format.isHttp(url)) throw new require_format.UnreachableError(`${quoteUrl(text)} is not an http:// or https:// URL.`);
	return download(runtime, url, {
		maxBytes: require_format.LIMITS.fileBytes,
		cacheable: (content) => !holdsSecret(content)
	});
}
Object.defineProperty(exports, "download", {
	enumerable: true,
	get: function() {
		return download;
	}
});
Object.defineProperty(exports, "download_exports", {
	enumerable: true,
	get: function() {
		return download_exports;
	}
});
Object.defineProperty(exports, "getWithLogin", {
	enumerable: true,
	get: function() {
		return getWithLogin;
	}
});
Object.defineProperty(exports, "holdsSecret", {
	enumerable: true,
	get: function() {
		return holdsSecret;
	}
});
Object.defineProperty(exports, "isAbsent", {
	enumerable: true,
	get: function() {
		return isAbsent;
	}
});
Object.defineProperty(exports, "quoteUrl", {
	enumerable: true,
	get: function() {
		return quoteUrl;
	}
});
Object.defineProperty(exports, "refusedBy", {
	enumerable: true,
	get: function() {
		return refusedBy;
	}
});
