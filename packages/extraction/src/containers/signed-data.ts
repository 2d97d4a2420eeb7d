import { ProcessingError } from '@dpq/runtime';
import { type AsnType, Constructed, fromBER, ObjectIdentifier, OctetString } from 'asn1js';

const SIGNED_DATA = '1.2.840.113549.1.7.2';
/** Programs that sign while they stream cut the content into pieces of about 1,000 bytes. */
const MAX_NODES = 1_000_000;

const childrenOf = (node: AsnType | undefined): AsnType[] =>
  node instanceof Constructed ? node.valueBlock.value : [];

const contentOf = ({ idBlock, valueBlock }: OctetString): Uint8Array[] =>
  idBlock.isConstructed ? (valueBlock.value as OctetString[]).flatMap(contentOf) : [valueBlock.valueHexView];

/** The file inside a PKCS #7 signature, which is given as bytes or in Base64. The signature is not verified. */
export function signedContent(bytes: Buffer): Buffer {
  const isBinary = bytes[0] === 0x30;
  const encoded = isBinary ? bytes : Buffer.from(bytes.toString('latin1').replace(/-----.*/g, ''), 'base64');
  const options = { maxNodes: MAX_NODES, maxContentLength: encoded.length, parseEmbedded: false };
  const { offset, result } = fromBER(encoded, options);
  const [type, wrapper] = childrenOf(result);
  if (offset < 0 || !(type instanceof ObjectIdentifier)) throw new Error('The signed file is damaged.');
  if (type.getValue() !== SIGNED_DATA) {
    throw new ProcessingError(
      'PASSWORD_PROTECTED',
      "The file is encrypted for its recipient's certificate. Decrypt it and upload that copy.",
    );
  }
  // After the version and the digest algorithms comes the content, behind its type.
  const [, , typedContent] = childrenOf(childrenOf(wrapper)[0]);
  const [content] = childrenOf(childrenOf(typedContent)[1]);
  if (content instanceof OctetString) return Buffer.concat(contentOf(content));
  throw new ProcessingError(
    'UNSUPPORTED_FORMAT',
    'The file is only a signature or a list of certificates. Upload the document that it belongs to.',
  );
}
