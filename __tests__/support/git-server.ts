import { spawn } from "node:child_process";
import type { RequestListener } from "node:http";

/** Serves the repositories below `root` by Git's smart HTTP protocol, version 2 unless `legacy`. */
export function gitBackend(root: string, legacy = false): RequestListener {
  return (request, response) => {
    const [path, query] = request.url!.split("?");
    const env = {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: "1",
      PATH_INFO: path,
      QUERY_STRING: query,
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers["content-type"],
      HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
      GIT_PROTOCOL: legacy ? undefined : (request.headers["git-protocol"] as string),
    };
    const backend = spawn("git", ["http-backend"], { env, stdio: ["pipe", "pipe", "ignore"] });
    request.pipe(backend.stdin.on("error", () => {}));
    void backend.stdout.toArray().then((chunks) => {
      const output = Buffer.concat(chunks);
      const end = output.indexOf("\r\n\r\n");
      const headers = Object.fromEntries(
        output
          .toString("utf8", 0, end)
          .split("\r\n")
          .map((line) => line.split(": ")),
      );
      response.writeHead(Number.parseInt(headers.Status ?? "200", 10), headers).end(output.subarray(end + 4));
    });
  };
}
