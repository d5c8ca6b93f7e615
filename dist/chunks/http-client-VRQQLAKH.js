import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  createConnections
} from "./chunk-FG6YGL6N.js";
import "./chunk-OIQT7LO7.js";
import {
  TransientError,
  parseRetryAfter
} from "./chunk-YHIS6EJZ.js";
import "./chunk-JJJCCJJE.js";
import {
  addressOf,
  describeHost,
  isHttp,
  parseUrl
} from "./chunk-MRWVKNJF.js";
import "./chunk-5QPWK6I3.js";
import {
  gunzip
} from "./chunk-TYO2CJRM.js";
import "./chunk-ITJGERHY.js";
import {
  LIMITS
} from "./chunk-MAGNOE64.js";
import {
  LimitError,
  UnreachableError
} from "./chunk-AK7WFAKL.js";
import "./chunk-7QPQH3XK.js";
import "./chunk-6E5ESL5F.js";

// src/tools/http-client.ts
var REDIRECTS = /* @__PURE__ */ new Set([301, 302, 303, 307, 308]);
var CERTIFICATE_FAULT = /CERT|UNABLE_TO_VERIFY|ERR_SSL|EPROTO/;
function networkFailure(error, host) {
  if (error instanceof UnreachableError) return error;
  const code = error.code ?? error.name;
  return CERTIFICATE_FAULT.test(code) ? new UnreachableError(`The TLS certificate or handshake of ${host} was refused (${code}).`) : new TransientError(`${host} could not be reached (${code}).`, "no-connection");
}
function exchange(request, { url, host, idleMs, totalMs, maxBytes }) {
  const timers = [];
  return new Promise((resolve, reject) => {
    const fail = (error) => {
      reject(error);
      request.destroy();
    };
    const stall = () => fail(new TransientError(`${host} timed out: it went silent.`, "stalled"));
    const overrun = () => fail(new UnreachableError(`${host} timed out at the limit of ${totalMs / 1e3} s.`));
    const overflow = () => fail(new LimitError(`The download of ${addressOf(url)} is past the limit of ${maxBytes / 2 ** 20} MiB.`));
    const idle = setTimeout(stall, idleMs);
    timers.push(idle, setTimeout(overrun, totalMs));
    const read = (response) => {
      const { statusCode: status = 0, headers } = response;
      const chunks = [];
      let bytes = 0;
      idle.refresh();
      response.on("error", () => fail(new TransientError(`${host} cut short ${url.pathname}.`, "answered")));
      response.on("end", () => resolve({ status, headers, body: Buffer.concat(chunks), url }));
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
      if (statusCode !== 200)
        fail(new TransientError(`The proxy answered ${statusCode} for ${host}.`, "no-connection"));
    });
    request.end();
  }).finally(() => timers.forEach(clearTimeout));
}
function decode(response, { url, host, maxBytes }) {
  if (response.status !== 200 || !/^(x-)?gzip$/i.test(response.headers["content-encoding"] ?? "")) return response;
  try {
    return { ...response, body: gunzip(response.body, addressOf(url), maxBytes) };
  } catch (error) {
    throw error instanceof LimitError ? error : new TransientError(`${host} cut short ${url.pathname}.`, "answered");
  }
}
function createHttpGet({ env, route, secrets, retry, signal, idleMs, totalMs }) {
  const connections = createConnections(env, secrets, signal);
  async function getOnce(url, options, first) {
    const authorization = await options.authorize?.(url);
    const request = await connections.open(route(url), {
      "user-agent": "flux-preflight",
      ...options.headers,
      ...options.compressed && { "accept-encoding": "gzip" },
      ...authorization && { authorization }
    });
    const host = describeHost(url, route);
    const maxBytes = options.maxBytes ?? LIMITS.downloadBytes;
    const limits = { url, host, idleMs: first ? idleMs / 3 : idleMs, totalMs, maxBytes };
    const response = await exchange(request, limits);
    const { status, headers } = response;
    if (status >= 500 || status === 429 || status === 408) {
      const wait = parseRetryAfter(headers["retry-after"], Date.now());
      throw new TransientError(`${host} answered ${status} for ${url.pathname}.`, "answered", wait);
    }
    return options.compressed ? decode(response, limits) : response;
  }
  return async (start, options = {}) => {
    for (let url = start, hops = 0; hops <= LIMITS.redirects; hops++) {
      const response = await retry(url, (first) => getOnce(url, options, first));
      const { location } = response.headers;
      if (!REDIRECTS.has(response.status) || !location) return response;
      const next = parseUrl(location, route(url).target);
      if (!isHttp(next)) throw new UnreachableError(`${url.host} redirected to something that is no HTTP URL.`);
      url = next;
    }
    throw new UnreachableError(
      `${start.host} redirected more than the limit of ${LIMITS.redirects} times for ${start.pathname}.`
    );
  };
}
export {
  createHttpGet
};
