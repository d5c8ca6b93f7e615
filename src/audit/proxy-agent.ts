import { once } from "node:events";
import type { Agent } from "node:http";
import net from "node:net";
import tls from "node:tls";
import { callbackify } from "node:util";
import { withoutBrackets } from "../net/address-guard.ts";
import { moduleFor } from "../net/connections.ts";
import { parseUrl } from "../net/mirrors.ts";

// A tunnel's socket is unref'd, so that a silent proxy cannot keep the process alive after the request has timed out.

/** Opens a SOCKS5 tunnel (RFC 1928 and 1929). The proxy resolves the host's name, as it does for kubectl. */
async function socksTunnel(proxy: URL, host: string, port: number): Promise<net.Socket> {
  const socket = net.connect(Number(proxy.port || 1080), withoutBrackets(proxy.hostname)).unref();
  const ask = async (size: number, ...request: number[]): Promise<number[]> => {
    socket.write(Buffer.from(request));
    const reply: number[] = [];
    while (reply.length < size) reply.push(...(socket.read(1) ?? (await once(socket, "readable"))));
    return reply;
  };
  const sized = (text: string): number[] => [Buffer.byteLength(text), ...Buffer.from(text)];
  const login = [proxy.username, proxy.password].map(decodeURIComponent).flatMap(sized);
  const [, method] = await ask(2, 5, ...(proxy.username ? [2, 0, 2] : [1, 0]));
  const admitted = method === 0 || (method === 2 && (await ask(2, 1, ...login))[1] === 0);
  const [, status, , type, length = 0] = admitted
    ? await ask(5, 5, 1, 0, 3, ...sized(host), port >> 8, port & 255)
    : [];
  if (status !== 0) {
    socket.destroy();
    throw new Error(`the SOCKS proxy refuses the ${admitted ? "connection" : "login"}`);
  }
  // The reply ends with the rest of an IPv4 address, an IPv6 address or a name, and a port.
  await ask((type === 1 ? 3 : type === 4 ? 15 : length) + 2);
  return socket;
}

async function httpTunnel(proxy: URL, host: string, port: number): Promise<net.Socket> {
  const path = `${net.isIPv6(host) ? `[${host}]` : host}:${port}`;
  const login = Buffer.from(decodeURIComponent(`${proxy.username}:${proxy.password}`)).toString("base64");
  const headers = { host: path, ...(proxy.username && { "proxy-authorization": `Basic ${login}` }) };
  const name = withoutBrackets(proxy.hostname);
  const options = { method: "CONNECT", path, headers, agent: false, servername: net.isIP(name) ? "" : name };
  const request = moduleFor(proxy)
    .request(proxy.origin, options)
    .on("socket", (socket) => socket.unref());
  const [{ statusCode }, socket] = await once(request.end(), "connect");
  if (statusCode === 200) return socket;
  socket.destroy();
  throw new Error(`the proxy answers ${statusCode}`);
}

/** An agent for the proxies that kubectl takes. https-proxy-agent refuses the certificate of a server at an IP address. */
export function proxyAgent(url: string, server: URL): Agent {
  const proxy = parseUrl(url);
  if (!proxy || !/^(https?|socks5h?):$/.test(proxy.protocol)) {
    throw new Error("its proxy-url is not an http://, https:// or socks5:// URL");
  }
  const tunnel = proxy.protocol.startsWith("socks") ? socksTunnel : httpTunnel;
  const createConnection = callbackify(async (options: tls.ConnectionOptions): Promise<net.Socket> => {
    const socket = await tunnel(proxy, options.host ?? "", Number(options.port));
    return server.protocol === "https:" ? tls.connect({ ...options, socket }) : socket;
  });
  return Object.assign(new (moduleFor(server).Agent)(), { createConnection });
}
