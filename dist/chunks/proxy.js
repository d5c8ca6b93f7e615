"use strict";
const require_format = require("./format.js");
let node_dns = require("node:dns");
let node_net = require("node:net");
// src/net/address-guard.ts
const REFUSED_RANGES = {
	loopback: [
		"127.0.0.0/8",
		"0.0.0.0/8",
		"::1/128",
		"::/128"
	],
	"link-local": ["169.254.0.0/16", "fe80::/10"],
	"cloud metadata": [
		"100.100.100.200/32",
		"168.63.129.16/32",
		"192.0.0.192/32",
		"fd00:ec2::/32",
		"fd20:ce::254/128"
	]
};
const blockLists = require_format.once(() => Object.entries(REFUSED_RANGES).map(([kind, ranges]) => {
	const list = new node_net.BlockList();
	for (const range of ranges) {
		const [address, bits] = range.split("/");
		list.addSubnet(address, Number(bits), (0, node_net.isIP)(address) === 4 ? "ipv4" : "ipv6");
		if ((0, node_net.isIP)(address) === 4) list.addSubnet(`64:ff9b::${address}`, 96 + Number(bits), "ipv6");
	}
	return {
		kind,
		list
	};
}));
const withoutBrackets = (hostname) => hostname.replace(/^\[|\]$/g, "");
function refusedKind(host) {
	const address = withoutBrackets(host).replace(/%.*/, "");
	const family = (0, node_net.isIP)(address);
	if (family === 0) return /(^|\.)localhost\.?$/i.test(address) ? "loopback" : void 0;
	return blockLists().find(({ list }) => list.check(address, family === 4 ? "ipv4" : "ipv6"))?.kind;
}
function refusal(hostname, addresses = []) {
	const kind = [hostname, ...addresses].map(refusedKind).find(Boolean);
	if (!kind) return void 0;
	return new require_format.UnreachableError(`${hostname} is a ${kind} address, which is refused unless a mirror names it.`);
}
const guardedLookup = (hostname, options, done) => (0, node_dns.lookup)(hostname, {
	...options,
	all: true
}, (failure, found = []) => {
	const addresses = found.map(({ address }) => address);
	const error = failure ?? refusal(hostname, addresses);
	const [first] = found;
	if (error) done(error, []);
	else if (options.all) done(null, found);
	else done(null, first.address, first.family);
});
async function guardedAddresses(hostname) {
	const byName = refusal(hostname);
	if (byName) throw byName;
	const addresses = await new Promise((resolve) => (0, node_dns.lookup)(withoutBrackets(hostname), { all: true }, (_, found = []) => resolve(found.map(({ address }) => address))));
	const byAddress = refusal(hostname, addresses);
	if (byAddress) throw byAddress;
	return addresses;
}
// src/net/proxy.ts
function isExempt(url, noProxy) {
	const names = [url.hostname, `${url.hostname}:${url.port || (url.protocol === "https:" ? 443 : 80)}`];
	return noProxy.toLowerCase().split(/[\s,]+/).map((entry) => entry.replace(/^\*?\./, "")).some((entry) => entry === "*" || entry !== "" && names.some((name) => `.${name}`.endsWith(`.${entry}`)));
}
function proxyFor(url, env) {
	const name = url.protocol === "https:" ? "https_proxy" : "http_proxy";
	const setting = env[name] || env[name.toUpperCase()];
	if (!setting || refusedKind(url.hostname) === "loopback") return void 0;
	if (isExempt(url, env.no_proxy || env.NO_PROXY || "")) return void 0;
	const proxy = require_format.parseUrl(setting.includes("://") ? setting : `http://${setting}`);
	if (!require_format.isHttp(proxy)) throw new require_format.UnreachableError(`${name} is not an http:// or https:// URL.`);
	return proxy;
}
Object.defineProperty(exports, "guardedAddresses", {
	enumerable: true,
	get: function() {
		return guardedAddresses;
	}
});
Object.defineProperty(exports, "guardedLookup", {
	enumerable: true,
	get: function() {
		return guardedLookup;
	}
});
Object.defineProperty(exports, "proxyFor", {
	enumerable: true,
	get: function() {
		return proxyFor;
	}
});
Object.defineProperty(exports, "refusal", {
	enumerable: true,
	get: function() {
		return refusal;
	}
});
Object.defineProperty(exports, "withoutBrackets", {
	enumerable: true,
	get: function() {
		return withoutBrackets;
	}
});
