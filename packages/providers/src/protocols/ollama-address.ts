const LOOPBACK_FOR: Readonly<Record<string, string>> = { "0.0.0.0": "127.0.0.1", "[::]": "[::1]" };

/** Reads an address as Ollama's own command reads `OLLAMA_HOST`; the SDK never looks at that variable. */
export function expandOllamaAddress(address: string): string {
  if (address === "ollama.com") return "https://ollama.com";
  const hasScheme = address.includes("://");
  const authority = address.replace(/^[\da-f]*(:[\da-f]*){2,}$/i, "[$&]").replace(/^:/, "127.0.0.1:");
  const url = URL.parse(hasScheme ? address : `http://${authority}`);
  if (!url) return address;
  if (!hasScheme && !/^[^/]*:\d+(\/|$)/.test(authority)) url.port = "11434";
  // The same variable tells the server where to listen.
  url.hostname = LOOPBACK_FOR[url.hostname] ?? url.hostname;
  return url.href;
}
