import { createPrivateKey, createPublicKey, type KeyObject } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { SetupError } from '../setup-error.ts';

const MIN_BITS = 2048;

/** The RSA private key in the file that `variable` names, as PKCS #8 PEM. */
export function readPrivateKey(variable: string, path: string): string {
  const der = readDer(variable, path);
  const key = asPrivate(der);
  if (!key) throw invalid(variable, asPublic(der) ? 'its file holds a public key; give the private one' : NO_KEY);
  return requireStrongKey(variable, key).export({ type: 'pkcs8', format: 'pem' }).toString();
}

/** The provider's RSA public key in the file that `variable` names, as PEM. `ownKey` is the school's private key. */
export function readPublicKey(variable: string, path: string, ownKey: string): string {
  const der = readDer(variable, path);
  if (asPrivate(der)) throw invalid(variable, "its file holds a private key; give the provider's public key");
  const key = asPublic(der);
  if (!key) throw invalid(variable, NO_KEY);
  if (key.equals(createPublicKey(ownKey)))
    throw invalid(variable, "its file holds the public half of the school's own key; give the provider's public key");
  return requireStrongKey(variable, key).export({ type: 'spki', format: 'pem' }).toString();
}

const NO_KEY = 'its file holds no RSA key; give one as PEM or as bare base64, with no password, and not a certificate';

/** A key is saved as PEM or as bare base64, often by Notepad, and often under the label of the other format. */
function readDer(variable: string, path: string): Buffer {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    const { code = 'unknown' } = error as NodeJS.ErrnoException;
    throw invalid(variable, `its file cannot be read (${code}); give the path of the key's file`);
  }
  // Dropping all but base64's letters also drops byte-order marks, and the zero bytes of UTF-16.
  const text = bytes.toString('latin1').replaceAll('\0', '');
  return Buffer.from(text.replace(/-----[^-]+-----|[^A-Za-z\d+/]/g, ''), 'base64');
}

function asPrivate(key: Buffer): KeyObject | undefined {
  return (
    attempt(() => createPrivateKey({ key, format: 'der', type: 'pkcs8' })) ??
    attempt(() => createPrivateKey({ key, format: 'der', type: 'pkcs1' }))
  );
}

function asPublic(key: Buffer): KeyObject | undefined {
  return (
    attempt(() => createPublicKey({ key, format: 'der', type: 'spki' })) ??
    attempt(() => createPublicKey({ key, format: 'der', type: 'pkcs1' }))
  );
}

function attempt(parse: () => KeyObject): KeyObject | undefined {
  try {
    return parse();
  } catch {
    return undefined;
  }
}

function requireStrongKey(variable: string, key: KeyObject): KeyObject {
  if (key.asymmetricKeyType === 'rsa' && (key.asymmetricKeyDetails?.modulusLength ?? 0) >= MIN_BITS) return key;
  throw invalid(variable, `give an RSA key of at least ${MIN_BITS} bits`);
}

function invalid(variable: string, fix: string): SetupError {
  return new SetupError(`${variable} is not valid: ${fix}.`);
}
