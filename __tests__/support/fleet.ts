import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { distribution } from "./distribution.ts";
import { gitBackend } from "./git-server.ts";
import { answerFrom, archiveOf, chartRoutes, pushArtifact, type Routes, testServer } from "./servers.ts";
import { testFolder } from "./tools.ts";

export type Files = Record<string, string | Buffer>;

export const CLI = path.join(process.env.TEST_BUNDLE!, "cli.js");

export function writeFiles(root: string, files: Files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), content);
  }
}

/** A pull request: `base` on main, and on the checked-out branch `head` added and `gone` deleted. */
export interface PullRequest {
  base?: Files;
  head?: Files;
  gone?: string[];
  /** Folder -> path -> text, served for every host as a Helm repository and at `oci://HOST/charts/NAME`. */
  charts?: Record<string, Record<string, string>>;
  /** `NAME/REF` -> path -> text, served as `https://HOST/example/NAME.git` and `oci://HOST/artifacts/NAME`. */
  remotes?: Record<string, Record<string, string>>;
  /** Path -> text, served as it is. */
  web?: Record<string, string>;
  /** The images that exist, as `NAME:TAG` or `NAME@DIGEST`. Without this list, all do. */
  images?: string[];
}

/** Makes each tree a branch, or a tag if its name is like a version, and also an OCI artifact. */
function publishRemotes(root: string, remotes: NonNullable<PullRequest["remotes"]>, routes: Routes) {
  for (const [tree, files] of Object.entries(remotes)) {
    const [name, ref] = tree.split("/") as [string, string];
    const cwd = path.join(root, "example", `${name}.git`);
    const git = (...args: string[]) =>
      execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.test", ...args], {
        cwd,
        stdio: "pipe",
      });
    mkdirSync(cwd, { recursive: true });
    git("init", "--quiet", "--initial-branch=main");
    git("switch", "--quiet", "--orphan", "staging");
    writeFiles(cwd, files);
    git("add", "--all");
    git("commit", "--quiet", "--message", ref);
    git(/^v?\d/.test(ref) ? "tag" : "branch", ref);
    git("switch", "--quiet", "--detach");
    git("branch", "--quiet", "-D", "staging");
    pushArtifact(routes, `artifacts/${name}`, ref, {
      "application/vnd.cncf.flux.content.v1.tar+gzip": archiveOf(files),
    });
  }
  return gitBackend(root);
}

/** A Git repository and a chart server, both gone after the test. A URL with `/unavailable/` answers 503, and one with `/private/` 401. */
export async function testFleet({
  base = {},
  head = {},
  gone = [],
  charts = {},
  remotes = {},
  web = {},
  images,
}: PullRequest) {
  const folder = testFolder();
  const root = path.join(folder, "repo");
  const cache = path.join(folder, "cache");
  mkdirSync(root);
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.test", ...args], {
      cwd: root,
      encoding: "utf8",
      stdio: "pipe",
    });
  const commit = (files: Files, subject = "Change") => {
    writeFiles(root, files);
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--message", subject);
  };
  git("init", "--quiet", "--initial-branch=main");
  git("remote", "add", "origin", "https://git.test/example/fleet.git");
  commit(base, "Base");
  git("checkout", "--quiet", "-b", "change");
  for (const name of gone) rmSync(path.join(root, name), { recursive: true });
  commit(head);

  const routes = chartRoutes(charts);
  const flux = archiveOf(Object.assign({}, ...["v2.7.5", "v2.8.8", "v2.9.4"].map(distribution)));
  pushArtifact(routes, "controlplaneio-fluxcd/flux-operator-manifests", "latest", { "application/gzip": flux });
  for (const [name, text] of Object.entries(web)) routes.set(`/${name}`, text);
  const pushImage = (name: string, tag: string) =>
    pushArtifact(routes, name, tag, { "application/vnd.oci.image.layer.v1.tar": Buffer.alloc(8) });
  for (const image of images ?? []) pushImage(...(/^([^:@]+)[:@](.*)$/.exec(image)!.slice(1) as [string, string]));
  const gitServer = publishRemotes(path.join(folder, "git"), remotes, routes);
  const server = await testServer((request, response) => {
    const url = decodeURIComponent(request.url!.split("?")[0]!);
    if (url.includes("/unavailable/")) return response.writeHead(503, { "retry-after": "0" }).end();
    if (url.includes("/private/")) return response.writeHead(401, { "www-authenticate": 'Basic realm="test"' }).end();
    if (/^\/example\/[^/]+\/(info\/refs|git-upload-pack)$/.test(url)) return gitServer(request, response);
    const [, image, tag] =
      /^\/v2\/(?!charts\/|artifacts\/|controlplaneio-fluxcd\/flux-operator-manifests\/)(.+)\/manifests\/([^/]+)$/.exec(
        url,
      ) ?? [];
    if (image && !images && !routes.has(url)) pushImage(image, tag!);
    return answerFrom(routes)(request, response);
  });

  /** Runs the bundled CLI, with every host mirrored to the server. */
  const cli = (args: string[], options: { cwd?: string; env?: NodeJS.ProcessEnv } = {}) =>
    new Promise<{ code: number; stdout: string; stderr: string }>((done) => {
      const env = {
        PATH: process.env.PATH,
        HOME: folder,
        FLUX_PREFLIGHT_CACHE: cache,
        FLUX_PREFLIGHT_DEBUG: "1",
        ...options.env,
      };
      const settings = { cwd: path.resolve(root, options.cwd ?? "."), env, maxBuffer: 1 << 28 };
      execFile(process.execPath, [CLI, ...args, "--mirror", `*=${server.origin}`], settings, (error, stdout, stderr) =>
        done({ code: error ? Number(error.code) : 0, stdout, stderr }),
      );
    });
  const report = async (args = ["check", "--base", "main"], options: Parameters<typeof cli>[1] = {}) => {
    const result = await cli([...args, "--format", "json"], options);
    if (result.stdout === "") throw new Error(`exit ${result.code} and no report: ${result.stderr}`);
    return { ...result, ...JSON.parse(result.stdout) };
  };
  return { root, cache, git, commit, cli, report, server, routes };
}
