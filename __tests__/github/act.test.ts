import { writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { testServer } from "../support/servers.ts";
import { lacksTools, testFolder } from "../support/tools.ts";
import { TOKEN } from "./mock-github.ts";
import { checkOut, execute, fleet, release, useAction } from "./runner.ts";

describe.skipIf(lacksTools("act"))("as a uses: step under act", () => {
  const action = useAction();

  test.each([
    { verdict: "fail", code: 1, options: { broken: true }, strategy: undefined },
    { verdict: "pass", code: 0, options: { replicas: 2 }, strategy: { "max-parallel": 1, matrix: { copy: [1, 2] } } },
  ])("the job's result is the verdict $verdict", async ({ verdict, code, options, strategy }) => {
    const github = await fleet();
    const event = github.pullRequest(github.commit("topic", { "apps/web.yaml": release("web", options) }, "main"));
    const home = testFolder();
    const steps = [
      { uses: "actions/checkout@v7" },
      { id: "preflight", uses: "acme/flux-preflight@v1", with: { mirrors: `*=${action.chartsOrigin()}` } },
      {
        if: "always()",
        run: 'test -s "${{ steps.preflight.outputs.report }}" && echo "is ${{ steps.preflight.outputs.verdict }}"',
      },
    ];
    const workflow = { on: "pull_request", jobs: { preflight: { "runs-on": "ubuntu-latest", strategy, steps } } };
    writeFileSync(path.join(home, "workflow.yml"), JSON.stringify(workflow));
    writeFileSync(path.join(home, "event.json"), JSON.stringify(event.payload));
    // Anything that is not on loopback would go through this proxy.
    const proxy = await testServer((_, response) => response.writeHead(502).end());
    proxy.server.on("connect", (request, socket) => proxy.requests.push(request.url!) && socket.destroy());

    const args = [
      ["pull_request", "-P", "ubuntu-latest=-self-hosted", "--action-offline-mode"],
      ["--workflows", path.join(home, "workflow.yml"), "--eventpath", path.join(home, "event.json")],
      ["--local-repository", `acme/flux-preflight@v1=${action.folder}`, "--secret", `GITHUB_TOKEN=${TOKEN}`],
      ["--no-cache-server", "--cache-server-addr", "127.0.0.1", "--artifact-server-addr", "127.0.0.1"],
      ["--container-daemon-socket", "-", "--env", "GITHUB_REPOSITORY=acme/fleet"],
      ["--env", `GITHUB_SERVER_URL=${github.origin}`, "--env", `GITHUB_API_URL=${github.origin}/api/v3`],
      ["--env", `GITHUB_GRAPHQL_URL=${github.origin}/api/graphql`],
    ];
    const env = {
      PATH: `${path.dirname(process.execPath)}${path.delimiter}${process.env.PATH}`,
      HOME: home,
      ACT_DISABLE_VERSION_CHECK: "1",
      DOCKER_HOST: `unix://${home}/no-docker.sock`,
      HTTP_PROXY: proxy.origin,
      HTTPS_PROXY: proxy.origin,
      NO_PROXY: "127.0.0.1",
    };
    const result = await execute("act", args.flat(), { cwd: checkOut(github, event.sha, { persist: false }), env });
    expect(result.log).toContain(`| is ${verdict}`);
    expect(result.code).toBe(code);
    expect(github.checkRun().output.title).toMatch(new RegExp(`^${verdict}\\b`));
    const names = github.calls.flatMap(({ route, body }) => (route === "POST /check-runs" ? body.name : []));
    expect(new Set(names).size).toBe(strategy ? 2 : 1);
    expect(proxy.requests).toEqual([]);
  });
});
