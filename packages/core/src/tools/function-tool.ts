import { messageOf, OrchestraError } from "../errors/error.ts";
import { asText } from "../json/exact-json.ts";
import type { Cancellable, StepSettings } from "../kinds/function-step.ts";
import { checkAgainst, jsonSchemaOf, type OutputSchema } from "../model/output.ts";
import { boundPartOf } from "../resume/bound-function.ts";
import { TOOL_NAME, type Toolbox, toolError } from "./toolbox.ts";

/** A function that a model may call. */
export interface Tool<Input = unknown> extends StepSettings {
  /** Tells the model what it does, and when to call it. */
  readonly description: string;
  /** A zod object schema. Arguments that do not fit go back to the model. Default: no arguments. */
  readonly input?: OutputSchema<Input>;
  /** The model reads what it returns, as text or JSON, or the message of what it throws. */
  run(input: Input, context: Cancellable): unknown;
}

/** Gives `run` the type of its `input` schema. */
export function tool<Input = Record<never, never>>(definition: Tool<Input>): Tool<Input> {
  return definition;
}

const NO_ARGUMENTS = { type: "object", properties: {}, additionalProperties: false };

export function functionToolbox(name: string, definition: Tool): Toolbox {
  const { description, input, timeoutMs, version } = definition;
  const refuse = (fault: string): never => {
    throw new OrchestraError("invalid_ensemble", `The tool "${name}" ${fault}.`);
  };
  if (!TOOL_NAME.test(name)) refuse("needs a name of up to 64 letters, digits, _ and -, which starts with a letter");
  const inputSchema = input ? jsonSchemaOf(input, `The input of the tool "${name}" must be`) : NO_ARGUMENTS;
  if (inputSchema.type !== "object") refuse("must take an object, such as z.object({ … })");

  const bound = boundPartOf(definition.run, version);
  return {
    name,
    identity: () => ({ source: String(definition.run), version, inputSchema, bound }),
    tools: [{ name, description, inputSchema }],
    call: (request, context) =>
      context.call({ timeoutMs }, async (stop) => {
        try {
          const reading = input ? await stop.race(checkAgainst(input, request.arguments)) : { value: {} };
          if (!("value" in reading)) return toolError(`The arguments are not valid: ${reading.fault}`);
          const returned = await stop.race(Promise.resolve(definition.run(reading.value, { signal: stop.signal })));
          return { text: asText(returned), isError: false };
        } catch (error) {
          if (stop.reason) throw stop.reason;
          return toolError(messageOf(error));
        }
      }),
  };
}
