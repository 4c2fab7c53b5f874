import type { Message, ToolCall } from "./model.ts";

/** Nine letters and digits, which is the one form that every vendor accepts. */
const portableId = (serial: number): string => `call${String(serial).padStart(5, "0")}`;

/** Some servers give calls no id, or the same one each time, and others refuse a conversation with either. */
export function withIds(
  calls: readonly (Omit<ToolCall, "id"> & { readonly id?: string })[],
  earlier: readonly Message[],
): ToolCall[] {
  const used = new Set(earlier.flatMap(({ parts }) => parts.flatMap((part) => ("id" in part ? part.id : []))));
  return calls.map(({ id: given, name, arguments: written }) => {
    let id = given;
    for (let serial = used.size + 1; !id || used.has(id); serial++) id = portableId(serial);
    used.add(id);
    return { id, name, arguments: written };
  });
}

/** The conversation for a model that takes over from another, whose signatures and ids it would refuse. */
export function forAnotherModel(messages: readonly Message[]): Message[] {
  const ids = new Map<string, string>();
  const renamed = (id: string): string => {
    if (!ids.has(id)) ids.set(id, portableId(ids.size + 1));
    return ids.get(id) as string;
  };
  return messages.map(({ role, parts }) => ({
    role,
    parts: parts.map((part) => ("id" in part ? { ...part, id: renamed(part.id) } : part)),
  }));
}
