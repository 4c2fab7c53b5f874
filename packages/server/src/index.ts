export { type ChatOptions, serveChat } from "./chat/endpoint.ts";
export { isLoopback } from "./http/addresses.ts";
export {
  type Caller,
  type Handler,
  type Listening,
  type ListenOptions,
  listen,
  type ServerOptions,
} from "./http/listen.ts";
export { makeToken } from "./http/token.ts";
export { type StudioOptions, serveStudio } from "./studio/serve.ts";
