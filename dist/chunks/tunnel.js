"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
// src/net/tunnel.ts
var import_dist = require("./dist2.js").require_dist();
Object.defineProperty(exports, "HttpsProxyAgent", {
	enumerable: true,
	get: function() {
		return import_dist.HttpsProxyAgent;
	}
});
