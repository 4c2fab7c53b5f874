export type { McpOptions } from "./transports/create-server.ts";
export { serveHttp } from "./transports/http.ts";
export { serveStreams } from "./transports/streams.ts";
