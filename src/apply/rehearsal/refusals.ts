import { isFields, type KeyPath, type KubeObject, listAt, textAt, valueAt } from "../../kube/object.ts";
import { isAccepted } from "./client.ts";
import type { Reply } from "./server.ts";

/** One thing that the server holds against an object. */
export interface ServerRefusal {
  readonly kind: "policy" | "limit" | "pod-security" | "immutable" | "invalid" | "unknown" | "other";
  /** The server's own words. */
  readonly text: string;
  readonly path: KeyPath;
  readonly policy?: string;
  readonly binding?: string;
  /** The server accepts the object, with this warning. */
  readonly onlyWarns?: boolean;
  /** What must hold in the cluster for its server to answer so. */
  readonly conditions?: readonly string[];
}

const POLICY_DENIES = /[Pp]olicy '([^']+)' (?:with binding '([^']+)' )?denied request: (.*)/s;
const POLICY_WARNS = /^Validation failed for ValidatingAdmissionPolicy '([^']+)' with binding '([^']+)': (.*)/s;
const UNCONFIGURED = /failed to configure (policy|binding)/;
const LIMIT = /(exceeded|failed) quota|(maximum|minimum) \S+ usage per|limit to request ratio per/;
const UNKNOWN_FIELD = /(\.\S+): field not declared in schema|unknown field "([^"]+)"/g;
/** A cluster has its own address ranges, IP families and node ports. */
const ALLOCATION =
  /failed to allocate|already allocated|valid range|range of valid|not configured (on this cluster|for dual-stack)/;

export const messageIn = ({ body }: Reply): string => textAt(body, "message") ?? "";

/** Reads `spec.ports[0].name`, `data[a.b]` and `.spec.containers[name="main"].image`. */
export function parsePath(field: string, object: KubeObject): KeyPath {
  const path: (string | number)[] = [];
  for (let rest = field.replace(/^<nil>$|^\./, ""); rest !== ""; ) {
    const node = valueAt(object, ...path);
    const dotted = Object.keys(isFields(node) ? node : {}).find((key) => key.includes(".") && rest.startsWith(key));
    const [whole = rest, inner, plain] = dotted ? [dotted] : (/^(?:\[([^\]]*)\]|([^.[]+))/.exec(rest) ?? []);
    const key = inner ?? plain ?? whole;
    rest = rest.slice(whole.length).replace(/^\./, "");
    if (!Array.isArray(node)) path.push(key);
    else if (/^\d+$/.test(key)) path.push(Number(key));
    else {
      const pairs = [...key.matchAll(/(\w+)="?([^",]*)/g)];
      const index = node.findIndex((item) =>
        pairs.every(([, name = "", value]) => `${valueAt(item, name) ?? value}` === value),
      );
      if (index < 0 || pairs.length === 0) break;
      path.push(index);
    }
  }
  return path;
}

function byPolicy([, policy, binding, text = ""]: RegExpExecArray): ServerRefusal {
  return { kind: "policy", policy, binding, text, path: [] };
}

/** What a reply holds against the object. Undefined if it is no verdict, since it comes from what the rehearsal lacks. */
export function refusalsIn(reply: Reply, object: KubeObject): ServerRefusal[] | undefined {
  if (isAccepted(reply)) {
    return reply.warnings.flatMap((text): ServerRefusal[] => {
      const match = POLICY_WARNS.exec(text);
      if (match && !UNCONFIGURED.test(text)) return [{ ...byPolicy(match), onlyWarns: true }];
      const isPodSecurity = object.kind === "Pod" && text.startsWith("would violate PodSecurity");
      return isPodSecurity ? [{ kind: "pod-security", text, path: [], onlyWarns: true }] : [];
    });
  }
  const message = messageIn(reply);
  const denial = POLICY_DENIES.exec(message);
  if (denial) return UNCONFIGURED.test(message) ? undefined : [byPolicy(denial)];
  if (reply.status === 403) {
    const kind = message.includes("violates PodSecurity") ? "pod-security" : LIMIT.test(message) ? "limit" : "other";
    return [{ kind, text: message.replace(/^.*? is forbidden: /, ""), path: [] }];
  }
  const unknown = [...message.matchAll(UNKNOWN_FIELD)];
  if (unknown.length > 0 && reply.status !== 422)
    return unknown.map(([text, applied, decoded]) => ({
      kind: "unknown",
      text,
      path: parsePath(applied ?? decoded ?? "", object),
    }));
  if (reply.status === 413) return [{ kind: "other", text: message, path: [] }];
  if (reply.status === 400 || message.startsWith("failed to create typed patch object")) {
    const text = message.replace(/^failed to create typed patch object \(.*?\): /, "");
    return [{ kind: "invalid", text, path: parsePath(/(?:^|\s)(\.\S+): /.exec(text)?.[1] ?? "", object) }];
  }
  if (reply.status !== 422) return undefined;
  const causes = listAt(reply.body, "details", "causes").flatMap((cause): ServerRefusal[] => {
    const [field = "", words = ""] = [textAt(cause, "field"), textAt(cause, "message")];
    const isLeftToTheCluster =
      (object.kind === "Service" && ALLOCATION.test(words)) ||
      // No claim binds here, and only a bound one may grow.
      (object.kind === "PersistentVolumeClaim" && words.includes("spec is immutable after creation"));
    if (isLeftToTheCluster || words.includes("some validation rules were not checked")) return [];
    // The server prints a refused struct whole, with addresses that differ in each run.
    const reason = words.replace(/^Invalid value: (?:\{.*\}|[\w.&[\]]+\{.*\}|"object"|"array"|"string"): /s, "");
    const text = field && field !== "<nil>" ? `${field}: ${reason}` : reason;
    return [{ kind: "invalid", text, path: parsePath(field, object) }];
  });
  // The server forgets an invalid volume, and then misses it at each mount.
  const hasBadVolume = causes.some(({ path }) => path.includes("volumes"));
  const own = causes.filter(({ text }) => !(hasBadVolume && text.includes(".name: Not found: ")));
  return own.length > 0 ? own : undefined;
}
