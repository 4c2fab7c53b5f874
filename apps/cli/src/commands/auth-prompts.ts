import { confirm, isCancel, type Option, password, select } from "@clack/prompts";
import { faultInKey } from "@orchestra/project";
import { EXIT } from "../exit-status.ts";

/** Standard output is for results. */
export const ON_STDERR = { output: process.stderr } as const;

export const canAsk = (): boolean => Boolean(process.stdin.isTTY && process.stderr.isTTY);

function answered<Value>(answer: Value | symbol): Value {
  // Nothing is under way at a prompt: each change is saved before the next question.
  if (isCancel(answer)) process.exit(EXIT.interrupted);
  return answer as Value;
}

export async function askForKey(provider: string): Promise<string> {
  const validate = (key = ""): string | undefined => faultInKey(key);
  return answered<string>(
    await password({ message: `API key for ${provider}`, validate, clearOnError: true, ...ON_STDERR }),
  );
}

export async function askToChoose<Value extends string>(message: string, options: Option<Value>[]): Promise<Value> {
  return answered<Value>(await select({ message, options, ...ON_STDERR }));
}

export async function askToConfirm(message: string): Promise<boolean> {
  return answered<boolean>(await confirm({ message, initialValue: false, ...ON_STDERR }));
}
