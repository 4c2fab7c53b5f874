import { GEMINI_BATCHES } from "../batch/gemini.ts";
import { defineVendor, type ModelFactory } from "../model/define-vendor.ts";
import { geminiForms } from "../model/reasoning-forms.ts";
import { NO_KEY } from "../model/vendor.ts";
import { loadGenerateContent } from "../protocols/gemini-generate.ts";

/** A model of the Gemini API. Reads `GOOGLE_API_KEY` or else `GEMINI_API_KEY`, and `GOOGLE_GEMINI_BASE_URL`. */
export const gemini: ModelFactory = defineVendor({
  name: "gemini",
  title: "Google Gemini",
  readsPdfs: true,
  aliases: ["google-gemini", "google"],
  keyVariables: ["GOOGLE_API_KEY", "GEMINI_API_KEY"],
  defaultBaseUrl: "https://generativelanguage.googleapis.com",
  baseUrlVariable: "GOOGLE_GEMINI_BASE_URL",
  limitOptions: () => ["maxOutputTokens"],
  pricedAs: "google",
  billingUrl: "https://aistudio.google.com",
  headers: (key = NO_KEY) => ({ "x-goog-api-key": key }),
  batches: GEMINI_BATCHES,
  reasoningForms: geminiForms,
  load: (target) =>
    loadGenerateContent(target, { vertexai: false, httpOptions: { baseUrl: target.endpoint, apiVersion: "v1beta" } }),
});
