import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { parquetMetadata, parquetReadObjects } from "hyparquet";
import { parquetWriteBuffer } from "hyparquet-writer";
import { expect, test } from "vitest";
import { copy, folder, read } from "./support.ts";

const optional = (name, element) => ({ name, repetition_type: "OPTIONAL", ...element });
const TEXT = { type: "BYTE_ARRAY", converted_type: "UTF8" };
const NANOS = { type: "TIMESTAMP", isAdjustedToUTC: true, unit: "NANOS" };

const FIELDS = [
  optional("id", { type: "INT64" }),
  optional("price", {
    type: "FIXED_LEN_BYTE_ARRAY",
    type_length: 13,
    converted_type: "DECIMAL",
    precision: 30,
    scale: 2,
  }),
  optional("at", { type: "INT64", logical_type: NANOS }),
  optional("day", { type: "INT32", converted_type: "DATE" }),
  optional("tags", { converted_type: "LIST", num_children: 1 }),
  { name: "list", repetition_type: "REPEATED", num_children: 1 },
  optional("element", TEXT),
  optional("counts", { converted_type: "MAP", num_children: 1 }),
  { name: "key_value", repetition_type: "REPEATED", num_children: 2 },
  { name: "key", repetition_type: "REQUIRED", ...TEXT },
  optional("value", { type: "INT32" }),
];
const COLUMNS = {
  id: [1234567890123456789n, null],
  price: [-1234567890123456789005n, 310n],
  at: [1700000000123456789n, -1n],
  day: [19782, null],
  tags: [["a", null], []],
  counts: [{ x: 1 }, null],
};
const FILE = Buffer.from(
  parquetWriteBuffer({
    schema: [{ name: "root", num_children: 6 }, ...FIELDS],
    columnData: Object.entries(COLUMNS).map(([name, data]) => ({ name, data })),
    codec: "GZIP",
    compressors: { GZIP: gzipSync },
    rowGroupSize: 1,
  }),
);
const AS_JSON = [
  '{"id":1234567890123456789,"price":-12345678901234567890.05,"at":"2023-11-14T22:13:20.123456789Z","day":"2024-02-29","tags":["a",null],"counts":{"x":1}}',
  '{"id":null,"price":3.10,"at":"1969-12-31T23:59:59.999999999Z","day":null,"tags":[],"counts":null}',
  "",
].join("\n");

const bytesOf = (cwd, name) => new Uint8Array(readFileSync(join(cwd, name))).buffer;

test("a model sees every digit", async () => {
  expect((await read("a.bin", FILE)).values).toMatchObject([
    { id: 1234567890123456789n, price: "-12345678901234567890.05", tags: ["a", null], counts: { x: 1 } },
    { id: null, price: 3.1 },
  ]);
});

test("a copy keeps the schema, and no value loses a digit in another format", async () => {
  const cwd = folder({ "a.parquet": FILE });
  await copy(cwd, "a.parquet", "b.parquet");
  await copy(cwd, "b.parquet", "c.jsonl");
  expect(parquetMetadata(bytesOf(cwd, "b.parquet")).schema.slice(1)).toEqual(FIELDS);
  expect(readFileSync(join(cwd, "c.jsonl"), "utf8")).toBe(AS_JSON);
});

test("another format's column gets a type only if that holds all of its cells", async () => {
  const cwd = folder({
    "a.jsonl": '{"i":1,"f":1,"b":true,"m":1,"p":0.12345678901234567890}\n{"i":1234567890123456789,"f":2.5,"m":"007"}',
  });
  const added = [
    { name: "cost", type: "number" },
    { name: "fields", type: "json" },
  ];
  const { warnings } = await copy(cwd, "a.jsonl", "b.parquet", added, (index) => [[0.5, { a: 1 }], ["free"]][index]);
  expect(await parquetReadObjects({ file: bytesOf(cwd, "b.parquet") })).toEqual([
    { i: 1n, f: 1, b: true, m: "1", p: "0.12345678901234567890", cost: 0.5, fields: '{"a":1}' },
    { i: 1234567890123456789n, f: 2.5, b: null, m: "007", p: null, cost: null, fields: null },
  ]);
  expect(warnings).toEqual([expect.stringContaining('a.jsonl:2: "cost" is left empty, as a DOUBLE cannot hold free')]);
});

test("a file that is cut short is refused", async () => {
  await expect(read("a.parquet", FILE.subarray(0, 200))).rejects.toThrow("a.parquet cannot be read as Parquet");
});

test("a damaged byte in the footer gives rows or a refusal, and no crash", async () => {
  for (let at = FILE.length - FILE.readUInt32LE(FILE.length - 8); at < FILE.length; at += 5) {
    const damaged = Buffer.from(FILE).fill(0, at, at + 1);
    const outcome = await read("a.parquet", damaged).then(
      () => "rows",
      ({ code }) => code,
    );
    expect(["rows", "invalid_input", "limit_exceeded"]).toContain(outcome);
  }
});

test("a damaged byte in a page's header gives rows or a refusal, and never stalls", async () => {
  const file = Buffer.from(parquetWriteBuffer({ columnData: [{ name: "a", data: ["x", null, "y"], type: "STRING" }] }));
  const outcomes = [];
  for (let at = "PAR1".length; at < 24; at++) {
    const damaged = Buffer.from(file).fill(255, at, at + 1);
    outcomes.push(await read("a.parquet", damaged).catch(({ message }) => message));
  }
  expect(outcomes).toContainEqual(expect.stringContaining('a page of "a" has a damaged header'));
});

test("a page that fails its checksum is refused", async () => {
  // One cell, "sound", as pyarrow writes it with write_page_checksum.
  const file = Buffer.from(
    "UEFSMRUGFRYVFhX1tO/+CkwVAhUAFQIVABUEFQASHAAAAAIBBQAAAHNvdW5kFQQZLDUAGAZzY2hlbWEVAgAVDCUCGAFhJQBMHAAAABYCGRwZHCYAHBUMGSUGABkYAWEVABYCFlIWUiYISRwVABUAFQIAPBYKGQYZJgACAAAAFlIWAiYIFlIAKCBwYXJxdWV0LWNwcC1hcnJvdyB2ZXJzaW9uIDI3LjAuMBkcHAAAAIIAAABQQVIx",
    "base64",
  );
  expect((await read("a.parquet", file)).values).toEqual([{ a: "sound" }]);
  file.write("f", file.indexOf("sound"));
  await expect(read("a.parquet", file)).rejects.toThrow('a page of "a" fails its checksum');
});
