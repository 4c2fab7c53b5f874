import { expect, test } from "vitest";
import { serveChat, serveStudio } from "../src/index.ts";

const openProject = () => {};

test.each([
  [serveChat, { port: 0, openProject, maxcost: 1 }, 'key: "maxcost"'],
  [serveChat, { port: 0, openProject: {} }, /expected a function.*openProject/s],
  [serveStudio, { port: 0, openProject, pageFolder: ".", tokn: "t" }, 'key: "tokn"'],
])("a server does not start with a wrong option: %#", async (serve, options, message) => {
  await expect(serve(options)).rejects.toThrow(message);
});
