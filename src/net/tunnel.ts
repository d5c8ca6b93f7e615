// A CommonJS package loses its named exports when the bundle imports it lazily, so it is loaded through this file.
export { HttpsProxyAgent } from "https-proxy-agent";
