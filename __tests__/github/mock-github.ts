import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import path from "node:path";
import { gitBackend } from "../support/git-server.ts";
import { testServer } from "../support/servers.ts";
import { testFolder } from "../support/tools.ts";

export const TOKEN = "ghs_token-of-the-test";
export const BASIC = `basic ${Buffer.from(`x-access-token:${TOKEN}`).toString("base64")}`;

const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];

export function git(cwd: string, ...args: string[]) {
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
  return execFileSync("git", [...identity, ...args], { cwd, env, encoding: "utf8", stdio: "pipe" }).trim();
}

interface Call {
  /** `POST /check-runs`: without the repository's prefix and the query. */
  route: string;
  body: any;
}

type Reply = [status: number, body: unknown, headers?: Record<string, string>];

/** The private repository acme/fleet: Git over HTTP, and the REST and cache calls of the action, with GitHub's limits. */
export async function mockGitHub() {
  const root = testFolder();
  const repository = path.join(root, "acme", "fleet");
  mkdirSync(repository, { recursive: true });
  git(repository, "init", "--quiet", "--initial-branch=main");
  git(repository, "config", "uploadpack.allowAnySHA1InWant", "true");
  git(repository, "config", "uploadpack.allowFilter", "true");

  const state = {
    calls: [] as Call[],
    gitRequests: 0,
    comments: [] as any[],
    caches: [] as { key: string; version?: string; archive: Buffer }[],
    readOnly: false,
    gitDown: false,
    /** The commit that pull request 1 is at. */
    pullHead: "",
    /** Answers in place of the API; "stall" never does. */
    intercept: (_call: Call): Reply | "stall" | undefined => undefined,
  };

  const filesBetween = (base: string, head: string) => {
    const submodules = new Set(git(repository, "ls-tree", "-r", base).match(/(?<=^160000 .*\t).*/gm));
    return (git(repository, "diff", "--name-status", "-M", `${base}...${head}`).match(/.+/g) ?? []).map((line) => {
      const [status, from, to] = line.split("\t");
      return {
        filename: to ?? from,
        previous_filename: to && from,
        status: { A: "added", D: "removed", M: "modified", R: "renamed" }[status![0]!],
        patch: submodules.has(from!) ? `@@ -1 +0,0 @@\n-Subproject commit ${base}` : undefined,
        contents_url: `contents?ref=${status === "D" ? base : head}`,
      };
    });
  };

  const paged = (items: unknown[], url: URL): Reply => {
    const size = Math.min(100, Number(url.searchParams.get("per_page") ?? 30));
    const page = Number(url.searchParams.get("page") ?? 1);
    url.searchParams.set("page", String(page + 1));
    return [
      200,
      items.slice((page - 1) * size, page * size),
      page * size < items.length ? { link: `<${url}>; rel="next"` } : {},
    ];
  };

  const rest = ({ route, body }: Call, url: URL): Reply => {
    if (route === "GET /user" || (state.readOnly && !route.startsWith("GET"))) {
      return [403, { message: "Resource not accessible by integration" }];
    }
    if (route === "POST /graphql") return [200, { data: { viewer: { login: "our-app[bot]" } } }];
    if (route === "GET /pulls/1/files") return paged(filesBetween("main", state.pullHead).slice(0, 3000), url);
    if (route.startsWith("GET /compare/")) {
      const [base = "", head = ""] = route.slice("GET /compare/".length).split("...");
      const sha = git(repository, "merge-base", base, head);
      return [200, { merge_base_commit: { sha }, files: filesBetween(base, head).slice(0, 300) }];
    }
    if (route.includes("/check-runs")) {
      const { title, summary, annotations } = body.output;
      const fits = annotations.every((one: any) => one.path && one.title.length <= 255 && one.message.length <= 65_536);
      const valid = title && Buffer.byteLength(summary) <= 65_535 && annotations.length <= 50 && fits;
      return valid ? [201, { id: 7 }] : [422, { message: "Invalid request" }];
    }
    if (route === "GET /issues/1/comments") return paged(state.comments, url);
    if (body?.body?.length > 65_536) return [422, { message: "Body is too long" }];
    if (route === "POST /issues/1/comments") {
      state.comments.push({ id: state.comments.length + 1, user: { login: "github-actions[bot]" }, ...body });
      return [201, {}];
    }
    const comment = state.comments.find(({ id }) => route === `PATCH /issues/comments/${id}`);
    return comment ? [200, Object.assign(comment, body)] : [404, { message: "Not Found" }];
  };

  /** GitHub Enterprise Server has version 1. */
  const cacheServiceV1 = ({ route, body }: Call, url: URL, content: Buffer): Reply => {
    const newest = state.caches.at(-1);
    if (route === "GET /cache") {
      const found =
        newest &&
        url.searchParams
          .get("keys")!
          .split(",")
          .some((key) => newest.key.startsWith(key));
      return found
        ? [200, { cacheKey: newest.key, archiveLocation: `${url.origin}/_apis/artifactcache/blob` }]
        : [204, ""];
    }
    if (route === "GET /blob") return [200, newest!.archive];
    if (route === "POST /caches")
      return [201, { cacheId: state.caches.push({ key: body.key, archive: Buffer.alloc(0) }) }];
    if (route.startsWith("PATCH")) newest!.archive = content;
    return [204, ""];
  };

  let upload = Buffer.alloc(0);
  /** github.com has version 2: Twirp calls that hand out addresses in a blob store. */
  const cacheServiceV2 = ({ route, body }: Call, url: URL, content: Buffer): Reply => {
    const blobs = `${url.origin}/blobs/account/caches`;
    if (route.endsWith("/GetCacheEntryDownloadURL")) {
      const index = state.caches.findLastIndex(
        ({ key, version }) =>
          version === body.version && [body.key, ...body.restore_keys].some((start) => key.startsWith(start)),
      );
      return [200, { ok: index >= 0, matched_key: state.caches[index]?.key, signed_download_url: `${blobs}/${index}` }];
    }
    if (route.endsWith("/CreateCacheEntry")) {
      return [200, { ok: !state.caches.some(({ key }) => key === body.key), signed_upload_url: `${blobs}/new` }];
    }
    if (route.endsWith("/FinalizeCacheEntryUpload")) {
      const ok = Number(body.size_bytes) === upload.length;
      return [200, { ok, entry_id: ok ? `${state.caches.push({ ...body, archive: upload })}` : "0" }];
    }
    if (route.startsWith("GET")) return [200, state.caches[Number(path.basename(route))]!.archive];
    upload = Buffer.from(content);
    return [201, Buffer.alloc(0)];
  };

  const serveGit = (request: IncomingMessage, response: ServerResponse) => {
    state.gitRequests++;
    const logins = request.headersDistinct.authorization ?? [];
    if (state.gitDown) response.writeHead(503).end();
    else if (logins.length > 1) response.writeHead(400).end("Duplicate header: Authorization");
    else if (logins[0]?.replace(/^Basic/, "basic") !== BASIC)
      response.writeHead(401, { "www-authenticate": 'Basic realm="GitHub"' }).end();
    else gitBackend(root)(request, response);
  };

  const server = await testServer(async (request, response) => {
    if (request.url!.startsWith("/acme/")) return serveGit(request, response);
    const url = new URL(request.url!, `http://${request.headers.host}`);
    const content = Buffer.concat(await request.toArray());
    const resource = decodeURIComponent(url.pathname).replace(
      /^\/(api(\/v3)?(\/repos\/acme\/fleet)?|_apis\/artifactcache)/,
      "",
    );
    const isJson = content.length > 0 && request.headers["content-type"]?.includes("json");
    const call = { route: `${request.method} ${resource}`, body: isJson ? JSON.parse(content.toString()) : undefined };
    state.calls.push(call);
    const answer = (): Reply => {
      if (url.pathname.startsWith("/_apis/")) return cacheServiceV1(call, url, content);
      if (/^\/(twirp|blobs)\//.test(url.pathname)) return cacheServiceV2(call, url, content);
      return request.headers.authorization === `token ${TOKEN}`
        ? rest(call, url)
        : [401, { message: "Bad credentials" }];
    };
    const reply = state.intercept(call) ?? answer();
    if (reply === "stall") return;
    const [status, body, headers] = reply;
    response.writeHead(status, { "content-type": "application/json", ...headers });
    response.end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
  });

  /** Commits on `branch`, which starts at `from` if it is given. */
  const commit = (branch: string, files: Record<string, string>, from?: string) => {
    if (from) git(repository, "checkout", "--quiet", "-B", branch, from);
    else if (git(repository, "branch", "--show-current") !== branch) git(repository, "checkout", "--quiet", branch);
    for (const [file, text] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(repository, file)), { recursive: true });
      writeFileSync(path.join(repository, file), text);
    }
    git(repository, "add", "--all");
    git(repository, "commit", "--quiet", "--allow-empty", "--message", `Change ${branch}`);
    return git(repository, "rev-parse", "HEAD");
  };

  /** Opens or updates pull request 1, and gives its event with the test merge. */
  const pullRequest = (head: string, fields: object = {}) => {
    state.pullHead = head;
    git(repository, "checkout", "--quiet", "--detach", "main");
    git(repository, "merge", "--quiet", "--no-ff", "--no-edit", head);
    const sha = git(repository, "rev-parse", "HEAD");
    git(repository, "update-ref", "refs/pull/1/merge", sha);
    // GitHub's base.sha lags, so the tests give the oldest that it could be.
    const base = { ref: "main", sha: git(repository, "rev-list", "--max-parents=0", "main") };
    const pull = { number: 1, head: { sha: head }, base, changed_files: filesBetween("main", head).length, ...fields };
    return { name: "pull_request", sha, ref: "refs/pull/1/merge", payload: { number: 1, pull_request: pull } };
  };

  const routes = () => state.calls.map(({ route }) => route);
  const checkRun = () => state.calls.findLast(({ route }) => route === "POST /check-runs")?.body;
  /** The runner's variables for the cache service. The toolkit takes a host under .localhost for github.com. */
  const cacheEnv = (version: 1 | 2) => ({
    ACTIONS_RUNTIME_TOKEN: "runtime",
    ...(version === 1
      ? { ACTIONS_CACHE_URL: `${server.origin}/` }
      : {
          ACTIONS_RESULTS_URL: `${server.origin}/`,
          ACTIONS_CACHE_SERVICE_V2: "true",
          GITHUB_SERVER_URL: "http://github.localhost",
        }),
  });
  return Object.assign(state, { origin: server.origin, cacheEnv, repository, commit, pullRequest, routes, checkRun });
}

export type MockGitHub = Awaited<ReturnType<typeof mockGitHub>>;
