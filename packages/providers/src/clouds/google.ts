import type { Authorize } from "../http/exchange.ts";
import type { Environment } from "../model/options.ts";

/** The parts of an address at Vertex AI, which the SDKs take one by one. */
export interface VertexAddress {
  /** Up to the API's version. */
  readonly root: string;
  readonly version: string;
  readonly project: string;
  readonly location: string;
}

/** Under Google's names for the variables, or else Anthropic's. */
export function vertexAddressIn(env: Environment): string | undefined {
  const project = env.GOOGLE_CLOUD_PROJECT?.trim() || env.ANTHROPIC_VERTEX_PROJECT_ID?.trim();
  const location = env.GOOGLE_CLOUD_LOCATION?.trim() || env.CLOUD_ML_REGION?.trim() || "global";
  const root = env.GOOGLE_VERTEX_BASE_URL?.trim().replace(/\/+$/, "") || `https://${hostOf(location)}`;
  return project && `${root}/v1/projects/${project}/locations/${location}`;
}

function hostOf(location: string): string {
  if (location === "global") return "aiplatform.googleapis.com";
  return ["us", "eu"].includes(location)
    ? `aiplatform.${location}.rep.googleapis.com`
    : `${location}-aiplatform.googleapis.com`;
}

export function parseVertexAddress(endpoint: string): VertexAddress | undefined {
  const pattern = /^(?<root>.+)\/(?<version>v1\w*)\/projects\/(?<project>[^/]+)\/locations\/(?<location>[^/]+)$/;
  return pattern.exec(endpoint)?.groups as VertexAddress | undefined;
}

/** Adds a token from Google's application default credentials, which its library finds and renews. */
export async function signInToGoogle(endpoint: string, env: Environment): Promise<Authorize> {
  // It is CommonJS, which has only a default export once it is bundled.
  const { default: google } = await import("google-auth-library");
  const auth = new google.GoogleAuth({
    scopes: "https://www.googleapis.com/auth/cloud-platform",
    keyFilename: env.GOOGLE_APPLICATION_CREDENTIALS || undefined,
    // Without it, the library goes looking for a project.
    projectId: parseVertexAddress(endpoint)?.project,
  });
  return async () => Object.fromEntries(await auth.getRequestHeaders());
}
