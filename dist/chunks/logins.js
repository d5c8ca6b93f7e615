"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_format = require("./format.js");
node_path = require_format.__toESM(node_path, 1);
// src/net/logins.ts
const HELPER_MS = 3e4;
const DOCKER_HUB = /^(index\.|registry-1\.)?docker\.io$/;
const DOCKER_HUB_KEY = "https://index.docker.io/v1/";
function readConfig(file, parse) {
	try {
		return parse((0, node_fs.readFileSync)(file, "utf8")) ?? {};
	} catch {
		return {};
	}
}
function helmConfigHome(env, home) {
	const usual = node_path.default.join(home, process.platform === "darwin" ? "Library/Preferences" : ".config");
	return env.HELM_CONFIG_HOME || node_path.default.join(env.XDG_CONFIG_HOME || env.APPDATA || usual, "helm");
}
function registryName(key) {
	const host = key.toLowerCase().replace(/^https?:\/\/|\/.*$/g, "");
	return DOCKER_HUB.test(host) ? "docker.io" : host;
}
function entryFor(table, host) {
	return [...table].find(([key]) => registryName(key) === registryName(host))?.[1];
}
function storedLogin({ auths }, host) {
	const entry = entryFor(Object.entries(auths ?? {}), host);
	const [, username = entry?.username, stored = entry?.password] = /^([^:]*):(.*)$/s.exec(Buffer.from(String(entry?.auth ?? ""), "base64").toString()) ?? [];
	const password = stored || entry?.identitytoken;
	return username && password ? {
		username,
		password
	} : void 0;
}
function createLogins({ env, route, given, github, processes }) {
	const home = env.HOME || (0, node_os.homedir)();
	const helmHome = helmConfigHome(env, home);
	const helmRepositories = require_format.once(() => {
		const { repositories } = readConfig(env.HELM_REPOSITORY_CONFIG || node_path.default.join(helmHome, "repositories.yaml"), (text) => require_format.parseYaml(text, "lenient"));
		return (Array.isArray(repositories) ? repositories : []).flatMap((entry) => {
			const url = entry?.password ? require_format.parseUrl(`${String(entry.url).replace(/\/+$/, "")}/`) : void 0;
			return url ? [{
				url,
				login: {
					username: String(entry.username ?? ""),
					password: String(entry.password)
				}
			}] : [];
		});
	});
	const registryConfigs = require_format.once(() => [env.HELM_REGISTRY_CONFIG || node_path.default.join(helmHome, "registry/config.json"), node_path.default.join(env.DOCKER_CONFIG || node_path.default.join(home, ".docker"), "config.json")].map((file) => readConfig(file, JSON.parse)));
	function hostsOf(url) {
		const { target, mirrored } = route(url);
		return mirrored || url.protocol === "https:" ? [...new Set([target.host, url.host])] : [];
	}
	function givenLogin(url) {
		return require_format.loginOfUrl(url) ?? hostsOf(url).flatMap((host) => entryFor(given, host) ?? [])[0];
	}
	function helmLogin(url) {
		return helmRepositories().filter((entry) => [route(url).target, url].some(({ origin, pathname }) => {
			return origin === entry.url.origin && `${pathname}/`.startsWith(entry.url.pathname);
		})).sort((a, b) => b.url.pathname.length - a.url.pathname.length)[0]?.login;
	}
	async function helperLogin(config, host) {
		const helper = entryFor(Object.entries(config.credHelpers ?? {}), host) ?? config.credsStore;
		const [file] = helper ? require_format.findOnPath(`docker-credential-${helper}`, env) : [];
		if (!file) return void 0;
		try {
			const stdin = DOCKER_HUB.test(host) ? DOCKER_HUB_KEY : host;
			const { stdout } = await processes.run(file, ["get"], {
				env,
				stdin,
				group: true,
				maxMs: HELPER_MS
			});
			const { Username, Secret } = JSON.parse(stdout.toString());
			return Secret ? {
				username: String(Username),
				password: String(Secret)
			} : void 0;
		} catch {
			return;
		}
	}
	async function registryLogin(url) {
		for (const host of hostsOf(url)) for (const config of registryConfigs()) {
			const login = await helperLogin(config, host) ?? storedLogin(config, host);
			if (login) return login;
		}
	}
	const registries = new Map();
	return {
		given: givenLogin,
		forFile: (url, from) => (require_format.isSameHost(url, from, route) ? [url, from] : [url]).flatMap((at) => givenLogin(at) ?? helmLogin(at) ?? [])[0],
		forRegistry: async (url) => givenLogin(url) ?? require_format.memoize(registries, url.origin, () => registryLogin(url)),
		forGitHub: (url) => github?.token && route(url).target.origin === require_format.parseUrl(github.serverUrl)?.origin ? {
			username: "x-access-token",
			password: github.token
		} : void 0
	};
}
exports.createLogins = createLogins;
