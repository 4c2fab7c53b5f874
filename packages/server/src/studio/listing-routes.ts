import { listEnsembles, listProfiles, listScripts } from "@orchestra/project";
import { listHistories, type Project } from "@orchestra/runtime";
import { Hono } from "hono";
import type { EnsembleDocument, ProfileDocument } from "./documents.ts";

/** The lists that programs may rely on. A field can be added here, but never renamed or removed. */
export function listingRoutes(openProject: () => Project): Hono {
  const app = new Hono();

  app.get("/ensembles", async (c) => {
    const listed = (await listEnsembles(openProject())).filter(({ shadowed }) => !shadowed);
    const ensembles = listed.map(
      ({ name, reference, description, source, relativePath, agentCount, errors }): EnsembleDocument => {
        return { name, reference, description, source, relative_path: relativePath, agent_count: agentCount, errors };
      },
    );
    return c.json(ensembles);
  });

  app.get("/profiles", (c) => {
    const profiles = listProfiles(openProject()).map(
      ({ name, source, provider = null, model = null, errors }): ProfileDocument => {
        return { name, source, provider, model, errors };
      },
    );
    return c.json(profiles);
  });

  app.get("/scripts", (c) => c.json(listScripts(openProject())));
  app.get("/artifacts", async (c) => c.json((await listHistories(openProject())).ensembles));

  return app;
}
