const CHUNK_CHARACTERS = 65_536;

/** The pieces of a request's body as bytes. They are read as they are sent, so a batch is never whole in memory. */
export async function* inChunks(pieces: Iterable<string>): AsyncGenerator<Uint8Array> {
  let chunk = "";
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_CHARACTERS) continue;
    yield Buffer.from(chunk);
    chunk = "";
  }
  if (chunk) yield Buffer.from(chunk);
}
