import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import path from "node:path";
import type { Duplex } from "node:stream";
import type { CaseFile } from "../__tests__/support/case-file.ts";
import { gitBackend } from "../__tests__/support/git-server.ts";
import { archiveOf, chartRoutes, pushArtifact, type Routes } from "../__tests__/support/servers.ts";

type Texts = Record<string, string>;

const HOSTS = ["charts.test", "registry.test", "git.test", "files.test", "ghcr.io", "github.com"];
const FLUX_LAYER = "application/vnd.cncf.flux.content.v1.tar+gzip";

/** No SSH server runs, so a repository's SSH address becomes its HTTPS address. */
export const withoutSsh = (text: string): string => text.replaceAll("ssh://git@", "https://");

/** A proxy on loopback that answers for every host itself, from a case's files. It never opens a connection. */
export class Hosts {
  /** Sends a program's requests here, and makes it trust the throw-away certificate. */
  readonly env: NodeJS.ProcessEnv;
  readonly url: string;
  readonly #git: string;
  readonly #proxy: http.Server;
  readonly #tunnels = new Set<Duplex>();
  readonly #listening: Promise<unknown>;
  #routes: Routes = new Map();

  constructor(folder: string, port: number) {
    mkdirSync(folder, { recursive: true });
    this.#git = path.join(folder, "git");
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key -out cert";
    const names = `-subj /CN=conformance -addext subjectAltName=${HOSTS.map((host) => `DNS:${host}`)}`;
    execFileSync("openssl", `${request} ${names}`.split(" "), { cwd: folder, stdio: "pipe" });
    const certificate = path.join(folder, "cert");
    const tls = https.createServer(
      { key: readFileSync(path.join(folder, "key")), cert: readFileSync(certificate) },
      this.#answer,
    );
    this.#proxy = http.createServer(this.#answer).on("connect", (_request, socket) => {
      this.#tunnels.add(socket);
      socket.on("close", () => this.#tunnels.delete(socket)).on("error", () => {});
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      tls.emit("connection", socket);
    });
    this.#listening = once(this.#proxy.listen(port, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${port}`;
    this.env = {
      http_proxy: this.url,
      https_proxy: this.url,
      SSL_CERT_FILE: certificate,
      GIT_SSL_CAINFO: certificate,
      GIT_ALLOW_PROTOCOL: "http:https",
    };
  }

  readonly #answer: http.RequestListener = (request, response) => {
    const { pathname, search } = new URL(request.url ?? "/", "https://any.test");
    if (pathname.includes("/unavailable/")) return response.writeHead(503).end();
    if (pathname.includes("/private/")) return response.writeHead(401, { "www-authenticate": "Basic" }).end();
    const git = /^\/example\/([^/]+?)(?:\.git)?\/(info\/refs|git-upload-pack)$/.exec(pathname);
    if (git) {
      request.url = `/${git[1]}/${git[2]}${search}`;
      return gitBackend(this.#git)(request, response);
    }
    const body = pathname === "/v2/" ? "{}" : this.#routes.get(decodeURIComponent(pathname));
    if (body === undefined) return response.writeHead(404).end();
    const isManifest = /^\/v2\/.*\/manifests\/[^/]+$/.test(pathname);
    return response
      .writeHead(200, {
        "content-type": isManifest ? "application/vnd.oci.image.manifest.v1+json" : "application/octet-stream",
        "content-length": Buffer.byteLength(body),
        "docker-content-digest": `sha256:${createHash("sha256").update(body).digest("hex")}`,
      })
      .end(body);
  };

  /** Serves a case's charts, files and other repositories, and nothing of the case before. */
  async serve({ pullRequest, remotes, web }: CaseFile, distribution: Buffer): Promise<void> {
    await this.#listening;
    rmSync(this.#git, { recursive: true, force: true });
    this.#routes = chartRoutes(pullRequest.charts);
    for (const [name, text] of Object.entries(web)) this.#routes.set(`/${name}`, text);
    this.#push("controlplaneio-fluxcd/flux-operator-manifests", "latest", distribution);
    for (const [tree, files] of Object.entries(remotes)) {
      const [name = "", ref = ""] = tree.split("/");
      this.#commit(name, `refs/${/^v?\d/.test(ref) ? "tags" : "heads"}/${ref}`, files);
      this.#push(`artifacts/${name}`, ref, archiveOf(files));
    }
  }

  /** Makes `files` the newest commit of the case's own repository, and their folder `root` its OCI artifact. */
  publish(files: Texts, root: string): void {
    this.#commit("fleet", "refs/heads/main", files);
    const inRoot = Object.entries(files).flatMap(([name, text]) =>
      name.startsWith(root) ? [[name.slice(root.length), withoutSsh(text)]] : [],
    );
    for (const name of ["fleet", "example/fleet"]) this.#push(name, "latest", archiveOf(Object.fromEntries(inRoot)));
  }

  #push(repository: string, tag: string, archive: Buffer): void {
    pushArtifact(this.#routes, repository, tag, { [FLUX_LAYER]: archive });
  }

  #commit(name: string, ref: string, files: Texts): void {
    const cwd = path.join(this.#git, name);
    mkdirSync(cwd, { recursive: true });
    execFileSync("git", ["-c", "init.defaultBranch=main", "init", "--quiet", "--bare", "--template="], { cwd });
    const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`;
    const input = [
      `commit ${ref}\ncommitter case <case@example.test> now\n${data(`${ref} ${process.hrtime.bigint()}`)}`,
      ...Object.entries(files).map(([file, text]) => `M 644 inline ${file}\n${data(withoutSsh(text))}`),
    ].join("");
    execFileSync("git", ["fast-import", "--quiet", "--force", "--date-format=now"], { cwd, input });
  }

  close(): void {
    for (const socket of this.#tunnels) socket.destroy();
    this.#proxy.close().closeAllConnections();
  }
}
