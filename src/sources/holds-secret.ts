const SECRET_MANIFEST = /(?:^|[\s{,])["']?(?:kind["']?: *["']?Secret["']?\s*(?:[,}#]|$)|secretGenerator["']?:)/m;

/** Whether a remote file looks like a Secret's manifest, which must stay out of the cache. A template holds no value. */
export function holdsSecret(content: Buffer): boolean {
  if (!content.includes("ecret")) return false;
  const text = content.toString("latin1");
  return !/\{\{[- ]*[.$a-z]/.test(text) && SECRET_MANIFEST.test(text);
}
