import { expect, test } from "vitest";
import { refusal, refusedKind } from "../../src/net/address-guard.ts";
import { parseCredentials } from "../../src/net/logins.ts";
import { parseMirrors } from "../../src/net/mirrors.ts";
import { proxyFor } from "../../src/net/proxy.ts";
import { parseRetryAfter } from "../../src/net/retry.ts";
import { Secrets } from "../../src/secrets/secrets.ts";
import { UsageError } from "../../src/util/errors.ts";
import { testServices } from "../support/tools.ts";

// Nothing in this file opens a connection.

test.each([
  ...["127.0.0.1", "127.9.9.9", "0.0.0.0", "2130706433", "0x7f.1", "[::1]", "[::]"].map((host) => [host, "loopback"]),
  ...["[::ffff:127.0.0.1]", "localhost", "a.LOCALHOST."].map((host) => [host, "loopback"]),
  ...["169.254.169.254", "[fe80::1]", "[::ffff:a9fe:a9fe]", "[64:ff9b::a9fe:a9fe]"].map((host) => [host, "link-local"]),
  ...["100.100.100.200", "168.63.129.16", "[fd00:ec2::254]"].map((host) => [host, "cloud metadata"]),
  ...["10.0.0.1", "192.168.1.1", "169.255.0.1", "[2001:db8::1]", "localhost.example"].map((host) => [host, undefined]),
])("the guard takes %s for %s", (host, kind) => {
  expect(refusedKind(new URL(`http://${host}/`).hostname)).toBe(kind);
});

test("the guard judges every address that a name resolves to", () => {
  expect(refusal("a.example", ["192.0.2.1", "fe80::1%eth0"])?.message).toMatch(/a.example is a link-local/);
  expect(refusal("a.example", ["192.0.2.1"])).toBeUndefined();
});

test.each([
  ["https://a.example/x?y=1", "http://one.example:81/x?y=1"],
  ["https://user:pw@A.example:8443/x", "http://one.example:81/x"],
  ["https://a.example:5000/x", "https://two.example/cache/x"],
  ["ssh://git@A.example:22/x.git", "http://one.example:81/x.git"],
  ["https://sub.a.example/x", "https://all.example/x"],
  ["http://one.example:81/token", "http://one.example:81/token"],
  ["https://two.example/cachet", "https://all.example/cachet"],
])("%s goes to %s", (url, target) => {
  const route = parseMirrors([
    "a.example=http://one.example:81",
    "a.example:5000=https://two.example/cache/",
    "*=all.example",
  ]);
  expect(route(new URL(url)).target.href).toBe(target);
});

test.each(["a.example", "=https://b", "a=", "https://a=https://b", "a=file:///b", "*.a=https://b", "a=https://u:pw@b"])(
  "the mirror %s is bad usage",
  (entry) => {
    expect(() => parseMirrors([entry])).toThrow(UsageError);
    expect(() => parseMirrors([entry])).not.toThrow("pw");
  },
);

test("credentials are masked in every form, and a bad entry is not quoted", () => {
  const secrets = new Secrets();
  expect(parseCredentials(["", "A.example=me:p=ss:word"], secrets).get("a.example")?.password).toBe("p=ss:word");
  expect(secrets.mask(`p=ss:word ${btoa("me:p=ss:word")}`)).toBe("*** ***");
  expect(() => parseCredentials(["hunter2"], secrets)).toThrow(
    new UsageError("Entry 1 of the credentials is not HOST=USER:PASSWORD."),
  );
});

test("a login is for its host and port, and for plain HTTP only at a mirror's word", async () => {
  const credentials = ["a.example=a:secret-a", "b.example=b:secret-b"];
  const logins = testServices(["b.example=http://b.example"], { credentials }).runtime.network.logins;
  const urls = [
    "https://a.example",
    "http://a.example",
    "https://a.example:8443",
    "https://x.a.example",
    "http://b.example",
  ];
  expect(urls.map((url) => logins.given(new URL(url))?.username)).toEqual(["a", undefined, undefined, undefined, "b"]);
});

test("the GitHub token is for its own server, not for that server's mirror", async () => {
  const github = { serverUrl: "https://ghe.example", token: "the-token" };
  const tokenFor = async (url: string, ...mirrors: string[]) =>
    testServices(mirrors, { github }).runtime.network.logins.forGitHub(new URL(url))?.password;
  expect(await tokenFor("https://ghe.example/a/b")).toBe("the-token");
  for (const url of ["https://github.com/a/b", "http://ghe.example/a/b"]) expect(await tokenFor(url)).toBeUndefined();
  expect(await tokenFor("https://ghe.example/a/b", "*=https://all.example")).toBeUndefined();
});

test.each([
  ["https://a.example", { HTTPS_PROXY: "proxy:3128" }, "proxy:3128"],
  ["http://a.example", { HTTPS_PROXY: "proxy:3128" }, undefined],
  ["https://127.0.0.1", { https_proxy: "proxy:3128" }, undefined],
  ["https://x.a.example", { https_proxy: "proxy:3128", NO_PROXY: "b, .a.example" }, undefined],
  ["https://xa.example", { https_proxy: "proxy:3128", no_proxy: "a.example" }, "proxy:3128"],
  ["https://a.example", { https_proxy: "proxy:3128", no_proxy: "a.example:443" }, undefined],
  ["https://a.example", { https_proxy: "proxy:3128", no_proxy: "*" }, undefined],
])("the proxy of %s under %j is %s", (url, env, host) => {
  expect(proxyFor(new URL(url), env)?.host).toBe(host);
});

test("Retry-After is seconds or a date", () => {
  const headers = ["2", "Thu, 01 Jan 1970 00:00:05 GMT", "soon", undefined];
  expect(headers.map((header) => parseRetryAfter(header, 1000))).toEqual([2000, 4000, 0, 0]);
});
