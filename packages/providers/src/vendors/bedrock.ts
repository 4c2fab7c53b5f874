import { regionIn, signInToAws } from "../clouds/aws.ts";
import { defineVendor, type ModelFactory } from "../model/define-vendor.ts";
import { claudeForms } from "../model/reasoning-forms.ts";
import { loadAnthropicMessages } from "../protocols/anthropic-messages.ts";

/** A Claude model on Amazon Bedrock, in `AWS_REGION`. Uses `AWS_BEARER_TOKEN_BEDROCK`, or else your AWS credentials. */
export const bedrock: ModelFactory = defineVendor({
  name: "bedrock",
  title: "Amazon Bedrock",
  keyVariables: ["AWS_BEARER_TOKEN_BEDROCK"],
  cloud: {
    addressIn(env) {
      const region = regionIn(env);
      const own = region && `https://bedrock-runtime.${region}.amazonaws.com`;
      return env.AWS_ENDPOINT_URL_BEDROCK_RUNTIME?.trim() || own;
    },
    addressRemedy: "Set AWS_REGION.",
    signIn: {
      title: "AWS credentials",
      remedy: 'Run "aws sso login" or set AWS_PROFILE, and check that the role may invoke this model.',
      hosts: /^bedrock-runtime(-fips)?\.[a-z]{2}(-[a-z]+)+-\d\.amazonaws\.com$/,
      load: signInToAws,
    },
  },
  expandAddress: (address) => address.replace(/^(https?:\/\/[^/]+)\/?$/, "$1/anthropic"),
  limitOptions: () => ["max_tokens"],
  pricedAs: "aws",
  // Bedrock has the SDK's newer version of the API only from Claude 4.7 on, and this one for every model.
  headers: (key) => ({ "x-api-key": key, "anthropic-version": "2023-06-01" }),
  reasoningForms: claudeForms,
  load: loadAnthropicMessages,
});
