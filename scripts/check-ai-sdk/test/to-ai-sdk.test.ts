import { ensemble } from "@orchestra/core";
import { council } from "@orchestra/council";
import { fromAiSdk, toAiSdk } from "@orchestra/providers";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { choice } from "../../../packages/providers/test/fakes/wires.ts";
import { refuses, SDKS, says, served } from "./sdks.ts";

describe.each(SDKS)("an ensemble as a model of the AI SDK $version", ({ ai, provider }) => {
  /** Two drafts, and a lead that joins them. */
  async function team(replies = {}) {
    const server = await served(provider, ({ body }, index) => replies[body.model]?.(index) ?? says("Hel", "lo"));
    const model = (id) => fromAiSdk(server.models(id), { costPerToken: { input: 1, output: 1 } });
    const agents = ensemble("team")
      .agent("a", { model: model("a") })
      .agent("b", { model: model("b") })
      .agent("lead", { model: model("lead"), dependsOn: ["a", "b"] });
    return { ...server, agents, model };
  }

  /** What `useChat` does, with no React: its own class and transport, on a route's response. */
  function chatWith(model) {
    const state = {
      status: "ready",
      messages: [],
      pushMessage: (message) => state.messages.push(message),
      replaceMessage: (at, message) => state.messages.splice(at, 1, message),
      snapshot: structuredClone,
    };
    const route = async (_url, { body, signal }) => {
      const messages = await ai.convertToModelMessages(JSON.parse(body).messages);
      const result = ai.streamText({ model, system: "Be brief.", messages, abortSignal: signal, onError() {} });
      return result.toUIMessageStreamResponse({ onError: (error) => error.message });
    };
    const chat = new ai.AbstractChat({ state, transport: new ai.DefaultChatTransport({ fetch: route }) });
    return Object.assign(chat, { shown: () => chat.lastMessage.parts.map(({ text }) => text ?? "").join("") });
  }

  test("answers generateText with the usage of all its calls, and warns of a setting that it ignores", async () => {
    const { agents } = await team();
    const result = await ai.generateText({ model: toAiSdk(agents), prompt: "Hi", temperature: 1 });
    expect([result.text, result.finishReason, result.usage.totalTokens]).toEqual(["Hello", "stop", 54]);
    expect(result.providerMetadata.orchestra).toMatchObject({ status: "success", costUsd: 54 });
    expect(result.warnings).toMatchObject([{ type: "unsupported", feature: "temperature" }]);
  });

  test("streams its final agent's tokens alone", async () => {
    const { agents } = await team({ a: () => says("draft") });
    const pieces = [];
    for await (const piece of ai.streamText({ model: toAiSdk(agents), prompt: "Hi" }).textStream) pieces.push(piece);
    expect(pieces).toEqual(["Hel", "lo"]);
  });

  test("holds a chat, with its instructions, earlier turns and files", async () => {
    const { agents, requests } = await team();
    const chat = chatWith(toAiSdk(agents));
    await chat.sendMessage({ text: "First" });
    await chat.sendMessage({
      text: "Second",
      files: [{ type: "file", mediaType: "image/png", url: "data:image/png;base64,AAAA" }],
    });
    expect([chat.status, chat.messages.length, chat.shown()]).toEqual(["ready", 4, "Hello"]);
    expect(requests[3].text).toMatch(/Be brief.*First.*Hello.*Second/);
    expect(requests[3].body.messages.map(({ role }) => role)).toEqual(["user", "assistant", "user"]);
    expect(requests[3].text).toContain("base64,AAAA");
  });

  test("shows a chat what a partial answer lacks, and tells a program", async () => {
    const model = toAiSdk((await team({ b: () => refuses(400, "No") })).agents);
    const chat = chatWith(model);
    await chat.sendMessage({ text: "Hi" });
    expect(chat.shown()).toBe('Hello\n\n**This answer is partial:**\n\n- "b" failed');
    const { finishReason, providerMetadata } = await ai.generateText({ model, prompt: "Hi" });
    expect([finishReason, providerMetadata.orchestra.missing]).toEqual(["other", ['"b" failed']]);
  });

  test("is an error with no answer, which the SDK does not pay for again", async () => {
    const { agents, requests } = await team({ lead: () => refuses(503, "Down") });
    const model = toAiSdk(agents, { maxAttempts: 1 });
    await expect(ai.generateText({ model, prompt: "Hi" })).rejects.toMatchObject({ code: "model_unavailable" });
    const chat = chatWith(model);
    await chat.sendMessage({ text: "Hi" });
    expect([chat.status, chat.error.message, requests.length]).toEqual(["error", expect.stringContaining("Down"), 6]);
  });

  test("is an error if a retry contradicts what was streamed", async () => {
    const { agents } = await team({
      lead: (index) => (index === 2 ? { frames: [choice({ content: "Yes" })] } : says("No")),
    });
    const chat = chatWith(toAiSdk(agents));
    await chat.sendMessage({ text: "Hi" });
    expect(chat.error.message).toContain("Discard the text");
  });

  test("stops at its cap, and refuses a file that it cannot read", async () => {
    const { agents, requests } = await team();
    await expect(ai.generateText({ model: toAiSdk(agents, { maxCost: 1 }), prompt: "Hi" })).rejects.toMatchObject({
      code: "stopped",
    });
    const messages = [{ role: "user", content: [{ type: "file", mediaType: "audio/wav", data: "AAAA" }] }];
    await expect(ai.generateText({ model: toAiSdk(agents), messages })).rejects.toThrow("audio/wav");
    expect(requests).toEqual([]);
  });

  test("gives its output, and says that its gate failed", async () => {
    const gated = (await team()).agents.output(({ outputs }) => `${outputs.lead}!`).failWhen(() => true, "too short");
    const result = ai.streamText({ model: toAiSdk(gated), prompt: "Hi" });
    expect([await result.text, await result.finishReason]).toEqual([
      'Hello!\n\nThe gate of "team" failed: too short',
      "other",
    ]);
  });

  test("cancels its run when the caller aborts", async () => {
    const { agents, requests } = await team({ lead: () => ({ frames: [choice({ content: "Hel" })], end: "hang" }) });
    const [stop, runs] = [new AbortController(), []];
    const model = toAiSdk(agents, { onRun: (run) => runs.push(run) });
    for await (const _ of ai.streamText({ model, prompt: "Hi", abortSignal: stop.signal }).textStream) stop.abort();
    expect((await runs[0].result).status).toBe("cancelled");
    await requests[2].closed;
  });

  test("may be a council, whose JSON is the SDK's structured output", async () => {
    const { model } = await team({ a: () => says('{"n": 1}'), b: () => says('{"n": 1}') });
    const schema = z.object({ n: z.number() });
    const panel = toAiSdk(council({ members: [model("a"), model("b")], output: schema }));
    expect(
      (await ai.generateText({ model: panel, prompt: "Hi", output: ai.Output.object({ schema }) })).output,
    ).toEqual({ n: 1 });
  });
});
