// A save as one file: a header that says what it is and which release wrote it, then its sections.
import { EcosphereError, shown } from "../errors.js";
import type { Steps } from "../math/steps.js";
import { bytesOf, decodeText, digestOf, encodeText, viewOf } from "./digest.js";
import { checkLimit, damaged } from "./refusals.js";
import { joined, lengthOf, readSection, type Section } from "./section.js";

/** The layout's version, then the major, minor and patch numbers of the package. */
export type Version = readonly [format: number, major: number, minor: number, patch: number];
export const VERSION: Version = [1, 0, 1, 0];

export interface Save {
  version: Version;
  sections: Section[];
}

/** As in PNG, the first byte and the line ends show up a transfer that took the file for text. */
const MAGIC = Uint8Array.of(0x89, 0x45, 0x43, 0x4f, 0x0d, 0x0a, 0x1a, 0x0a);

/** The header never changes, so that any release can tell a newer file from a damaged one. */
const AT = { version: 8, length: 16, contents: 20, digest: 36, sections: 52 };

/** Above 0 for a version that is newer than this release, below 0 for an older one. */
export const newness = (version: Version): number => version.map((part, at) => part - VERSION[at]).find(Boolean) ?? 0;

export function checkVersion(version: Version): void {
  if (newness(version) <= 0) return;
  const [theirs, ours] = [version, VERSION].map(([format, ...release]) => `${release.join(".")}, format ${format}`);
  throw new EcosphereError(
    "save-too-new",
    `The save file is from a newer Ecosphere (${theirs}) than this (${ours}). Update to open it.`,
  );
}

/** Sections have their own checksums. This one shows that none was lost, added or moved. */
const contentsDigest = (sections: readonly Section[]): string =>
  digestOf(encodeText(sections.map(({ digest }) => digest).join("")));

export function checkSize(sections: readonly Section[]): void {
  checkLimit("sections", sections.length);
  checkLimit("fileBytes", AT.sections + lengthOf(sections.map(({ bytes }) => bytes)));
  checkLimit(
    "unpackedBytes",
    sections.reduce((sum, { unpackedBytes }) => sum + unpackedBytes, 0),
  );
}

export function writeFile({ version, sections }: Save): Uint8Array<ArrayBuffer> {
  checkSize(sections);
  const file = joined([new Uint8Array(AT.sections), ...sections.map(({ bytes }) => bytes)]);
  file.set(MAGIC);
  file.set(bytesOf(Uint16Array.from(version)), AT.version);
  viewOf(file).setUint32(AT.length, file.length, true);
  file.set(encodeText(contentsDigest(sections)), AT.contents);
  file.set(encodeText(digestOf(file.subarray(0, AT.digest))), AT.digest);
  return file;
}

function readHeader(file: Uint8Array): Version {
  if (file.length === 0) throw damaged("it is empty");
  if (file.subarray(0, MAGIC.length).some((byte, at) => byte !== MAGIC[at])) {
    throw new EcosphereError("save-foreign", "This is not an Ecosphere save file: it does not begin as one does.");
  }
  if (file.length < AT.sections) throw damaged("it is cut short inside its header");
  if (decodeText(file.subarray(AT.digest, AT.sections)) !== digestOf(file.subarray(0, AT.digest))) {
    throw damaged("its header fails its checksum");
  }
  const view = viewOf(file);
  const version = VERSION.map((_, part) => view.getUint16(AT.version + 2 * part, true)) as unknown as Version;
  checkVersion(version);
  const length = view.getUint32(AT.length, true);
  checkLimit("fileBytes", length);
  if (file.length < length) throw damaged(`it is cut short, at ${file.length} of its ${length} bytes`);
  if (file.length > length) throw damaged(`${file.length - length} bytes have been added to it`);
  return version;
}

/** Checks a whole file without unpacking any of it. The sections are views of its bytes. */
export function* readFile(file: Uint8Array): Steps<Save> {
  const version = readHeader(file);
  const sections: Section[] = [];
  for (let at = AT.sections; at < file.length; at += sections[sections.length - 1].bytes.length) {
    checkLimit("sections", sections.push(yield* readSection(file.subarray(at))));
  }
  if (decodeText(file.subarray(AT.contents, AT.digest)) !== contentsDigest(sections)) {
    throw damaged("its sections are not the ones that it was written with");
  }
  checkSize(sections);
  return { version, sections };
}

/** A save file's bytes, in any of the forms that they come in. */
export type SaveFile = Uint8Array | ArrayBuffer | Blob;

/** A private copy, since reading takes many turns and the caller may reuse its buffer meanwhile. */
export async function bytesOfFile(file: SaveFile): Promise<Uint8Array> {
  if (file instanceof Blob) {
    checkLimit("fileBytes", file.size);
    return new Uint8Array(await file.arrayBuffer());
  }
  if (!ArrayBuffer.isView(file) && !(file instanceof ArrayBuffer)) {
    throw new EcosphereError(
      "invalid-argument",
      `A save file must be a Uint8Array, an ArrayBuffer or a Blob, not ${shown(file)}.`,
    );
  }
  checkLimit("fileBytes", file.byteLength);
  return (ArrayBuffer.isView(file) ? bytesOf(file) : new Uint8Array(file)).slice();
}
