import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  findOnPath
} from "./chunk-LFMQFDDI.js";
import {
  loginOfUrl
} from "./chunk-JJJCCJJE.js";
import {
  isSameHost,
  parseUrl
} from "./chunk-MRWVKNJF.js";
import {
  parseYaml
} from "./chunk-TM26BSKM.js";
import "./chunk-MAGNOE64.js";
import "./chunk-AK7WFAKL.js";
import {
  once,
  remember
} from "./chunk-7QPQH3XK.js";
import "./chunk-6E5ESL5F.js";

// src/tools/logins.ts
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
var HELPER_MS = 3e4;
var DOCKER_HUB = /^(index\.|registry-1\.)?docker\.io$/;
var DOCKER_HUB_KEY = "https://index.docker.io/v1/";
function readConfig(file, parse) {
  try {
    return parse(readFileSync(file, "utf8")) ?? {};
  } catch {
    return {};
  }
}
function helmConfigHome(env, home) {
  const usual = path.join(home, process.platform === "darwin" ? "Library/Preferences" : ".config");
  return env.HELM_CONFIG_HOME || path.join(env.XDG_CONFIG_HOME || env.APPDATA || usual, "helm");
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
  return username && password ? { username, password } : void 0;
}
function createLogins({ env, route, given, github, processes }) {
  const home = env.HOME || homedir();
  const helmHome = helmConfigHome(env, home);
  const helmRepositories = once(() => {
    const file = env.HELM_REPOSITORY_CONFIG || path.join(helmHome, "repositories.yaml");
    const { repositories } = readConfig(file, (text) => parseYaml(text, "lenient"));
    return (Array.isArray(repositories) ? repositories : []).flatMap((entry) => {
      const url = entry?.password ? parseUrl(`${String(entry.url).replace(/\/+$/, "")}/`) : void 0;
      return url ? [{ url, login: { username: String(entry.username ?? ""), password: String(entry.password) } }] : [];
    });
  });
  const registryConfigs = once(
    () => [
      env.HELM_REGISTRY_CONFIG || path.join(helmHome, "registry/config.json"),
      path.join(env.DOCKER_CONFIG || path.join(home, ".docker"), "config.json")
    ].map((file) => readConfig(file, JSON.parse))
  );
  function hostsOf(url) {
    const { target, mirrored } = route(url);
    return mirrored || url.protocol === "https:" ? [.../* @__PURE__ */ new Set([target.host, url.host])] : [];
  }
  function givenLogin(url) {
    return loginOfUrl(url) ?? hostsOf(url).flatMap((host) => entryFor(given, host) ?? [])[0];
  }
  function helmLogin(url) {
    const matches = helmRepositories().filter(
      (entry) => [route(url).target, url].some(({ origin, pathname }) => {
        return origin === entry.url.origin && `${pathname}/`.startsWith(entry.url.pathname);
      })
    );
    return matches.sort((a, b) => b.url.pathname.length - a.url.pathname.length)[0]?.login;
  }
  async function helperLogin(config, host) {
    const helper = entryFor(Object.entries(config.credHelpers ?? {}), host) ?? config.credsStore;
    const [file] = helper ? findOnPath(`docker-credential-${helper}`, env) : [];
    if (!file) return void 0;
    try {
      const stdin = DOCKER_HUB.test(host) ? DOCKER_HUB_KEY : host;
      const { stdout } = await processes.run(file, ["get"], { env, stdin, group: true, maxMs: HELPER_MS });
      const { Username, Secret } = JSON.parse(stdout.toString());
      return Secret ? { username: String(Username), password: String(Secret) } : void 0;
    } catch {
      return void 0;
    }
  }
  async function registryLogin(url) {
    for (const host of hostsOf(url)) {
      for (const config of registryConfigs()) {
        const login = await helperLogin(config, host) ?? storedLogin(config, host);
        if (login) return login;
      }
    }
    return void 0;
  }
  const registries = /* @__PURE__ */ new Map();
  return {
    given: givenLogin,
    forFile: (url, from) => (isSameHost(url, from, route) ? [url, from] : [url]).flatMap((at) => givenLogin(at) ?? helmLogin(at) ?? [])[0],
    forRegistry: async (url) => givenLogin(url) ?? remember(registries, url.origin, () => registryLogin(url)),
    forGitHub: (url) => github?.token && route(url).target.origin === parseUrl(github.serverUrl)?.origin ? { username: "x-access-token", password: github.token } : void 0
  };
}
export {
  createLogins
};
