import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { openProject } from "@orchestra/project";
import { openResumable, previewResume, resume } from "@orchestra/runtime";
import { projectWith } from "./project.ts";

/** As `projectWith`, and its latest run can be resumed after edits, also of `variables`. */
export function resumableProject(files, variables = {}) {
  const project = projectWith(files, variables);
  const opened = (run) => {
    const current = openProject({ cwd: project.path("."), env: { ...project.open().env, ...variables } });
    return openResumable(current, run).then((resumable) => [current, resumable]);
  };
  const preview = async (run) => (await previewResume(...(await opened(run)))).tasks;
  return {
    ...project,
    read: (name) => (existsSync(project.path(name)) ? readFileSync(project.path(name), "utf8") : undefined),
    /** `null` removes a file. */
    edit(edits) {
      for (const [name, content] of Object.entries(edits)) {
        mkdirSync(dirname(project.path(name)), { recursive: true });
        if (content === null) rmSync(project.path(name));
        else writeFileSync(project.path(name), content);
      }
    },
    preview,
    /** The run's record, and the tasks that were not reused. */
    async resume(run, options) {
      const invocation = resume(...(await opened(run)), options);
      const [ran, parents] = [[], new Set()];
      invocation.run.on("task-start", ({ agent, parent }) => {
        ran.push(agent);
        parents.add(parent);
      });
      const { record } = await invocation.finished;
      return { ...record, ran: ran.filter((agent) => !parents.has(agent)).sort() };
    },
  };
}
