import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect, onTestFinished } from "vitest";

export const MODERN = { versionNegotiation: { mode: { pin: "2026-07-28" } } };

export const overHttp = ({ url, token }) =>
  new StreamableHTTPClientTransport(new URL(url), {
    requestInit: { headers: token ? { Authorization: `Bearer ${token}` } : {} },
  });

/** The official client. It has listed the tools, so it checks each result against its output schema. */
export async function connect(transport, { onQuestion, ...options } = {}) {
  const capabilities = onQuestion ? { elicitation: { form: {} } } : {};
  const client = new Client({ name: "test", version: "1" }, { capabilities, ...options });
  if (onQuestion) client.setRequestHandler("elicitation/create", ({ params }) => onQuestion(params));
  await client.connect(transport);
  const { tools } = await client.listTools();
  const raw = (name, args = {}, how = {}) => client.callTool({ name, arguments: args }, how);
  return {
    client,
    tools,
    raw,
    /** The JSON of the text block. */
    async call(name, args, how) {
      const { isError, content, structuredContent } = await raw(name, args, how);
      if (isError) throw new Error(content[0].text);
      const value = JSON.parse(content[0].text);
      expect(structuredContent).toEqual(Array.isArray(value) ? { ensembles: value } : value);
      return value;
    },
    /** The text of the error. */
    async refusal(name, args) {
      const { isError, content } = await raw(name, args);
      expect(isError, content[0].text).toBe(true);
      return content[0].text;
    },
    read: async (uri) => JSON.parse((await client.readResource({ uri })).contents[0].text),
    close: () => client.close(),
  };
}

/** A client that leaves when the test ends. */
export async function connected(transport, options) {
  const mcp = await connect(transport, options);
  onTestFinished(() => mcp.close());
  return mcp;
}
