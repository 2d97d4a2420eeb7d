/** GGUF's codes for the types of metadata and of tensors. */
const VALUE = { uint32: 4, int32: 5, float32: 6, string: 8, array: 9 };
const TENSOR = { float32: 0, bfloat16: 30 };
const ALIGNMENT = 32;

/** The files of a Llama model with a byte-pair tokenizer, as its publisher gives them. */
export interface PublishedModel {
  config: Record<string, number>;
  tokenizer: {
    model: { vocab: Record<string, number>; merges: string[] };
    added_tokens: { id: number }[];
  };
  chatTemplate: string;
  safetensors: Buffer;
}

const uint32 = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer);
const uint64 = (value: number): Buffer => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const string = (text: string): Buffer => Buffer.concat([uint64(Buffer.byteLength(text)), Buffer.from(text)]);
const padding = (length: number): Buffer => Buffer.alloc(-length & (ALIGNMENT - 1));

function metadataOf({ config, tokenizer, chatTemplate }: PublishedModel): Record<string, Buffer[]> {
  const text = (value: string): Buffer[] => [uint32(VALUE.string), string(value)];
  const whole = (name: string): Buffer[] => [uint32(VALUE.uint32), uint32(config[name]!)];
  const real = (name: string): Buffer[] => [
    uint32(VALUE.float32),
    Buffer.from(Float32Array.of(config[name]!).buffer),
  ];
  const list = (type: number, items: Buffer[]): Buffer[] => [
    uint32(VALUE.array),
    uint32(type),
    uint64(items.length),
    Buffer.concat(items),
  ];
  const tokens = Object.entries(tokenizer.model.vocab).sort((a, b) => a[1] - b[1]);
  const [normal, control] = [uint32(1), uint32(3)];
  const kinds = tokens.map(([, id]) =>
    tokenizer.added_tokens.some((added) => added.id === id) ? control : normal,
  );
  return {
    'general.architecture': text('llama'),
    'llama.context_length': whole('max_position_embeddings'),
    'llama.embedding_length': whole('hidden_size'),
    'llama.feed_forward_length': whole('intermediate_size'),
    'llama.block_count': whole('num_hidden_layers'),
    'llama.attention.head_count': whole('num_attention_heads'),
    'llama.attention.head_count_kv': whole('num_key_value_heads'),
    'llama.attention.layer_norm_rms_epsilon': real('rms_norm_eps'),
    'llama.rope.freq_base': real('rope_theta'),
    'tokenizer.ggml.model': text('gpt2'),
    'tokenizer.ggml.pre': text('smollm'),
    'tokenizer.ggml.tokens': list(
      VALUE.string,
      tokens.map(([token]) => string(token)),
    ),
    'tokenizer.ggml.token_type': list(VALUE.int32, kinds),
    'tokenizer.ggml.merges': list(VALUE.string, tokenizer.model.merges.map(string)),
    'tokenizer.ggml.bos_token_id': whole('bos_token_id'),
    'tokenizer.ggml.eos_token_id': whole('eos_token_id'),
    'tokenizer.chat_template': text(chatTemplate),
  };
}

const NAMES: [published: RegExp, gguf: string][] = [
  [/^model\.embed_tokens/, 'token_embd'],
  [/^model\.norm/, 'output_norm'],
  [/^model\.layers/, 'blk'],
  [/input_layernorm/, 'attn_norm'],
  [/post_attention_layernorm/, 'ffn_norm'],
  [/self_attn\.o_proj/, 'attn_output'],
  [/self_attn\.(\w)_proj/, 'attn_$1'],
  [/mlp\.(\w+)_proj/, 'ffn_$1'],
];

/** llama.cpp rotates neighbouring rows of a head, where Transformers pairs each row with one in the other half. */
function interleaved(data: Buffer, rows: number, headRows: number): Buffer {
  const size = data.length / rows;
  const sourceOf = (row: number): number =>
    row - (row % headRows) + Math.floor((row % headRows) / 2) + ((row % 2) * headRows) / 2;
  return Buffer.concat(
    Array.from({ length: rows }, (_, row) => data.subarray(sourceOf(row) * size, (sourceOf(row) + 1) * size)),
  );
}

/** A bfloat16 is the upper half of a float32. */
const widened = (data: Buffer): Buffer =>
  Buffer.concat(
    Array.from({ length: data.length / 2 }, (_, index) => uint32(data.readUInt16LE(2 * index) * 0x10000)),
  );

function tensorsOf({ config, safetensors }: PublishedModel) {
  const start = 8 + Number(safetensors.readBigUInt64LE());
  type Header = Record<string, { shape: number[]; data_offsets: [number, number] }>;
  const { __metadata__, ...header } = JSON.parse(safetensors.toString('utf8', 8, start)) as Header;
  return Object.entries(header).map(
    ([
      published,
      {
        shape,
        data_offsets: [from, to],
      },
    ]) => {
      const name = NAMES.reduce((each, [pattern, gguf]) => each.replace(pattern, gguf), published);
      const data = safetensors.subarray(start + from, start + to);
      if (shape.length === 1) return { name, shape, type: TENSOR.float32, data: widened(data) };
      const headRows = config['hidden_size']! / config['num_attention_heads']!;
      return {
        name,
        shape,
        type: TENSOR.bfloat16,
        data: /attn_[qk]\./.test(name) ? interleaved(data, shape[0]!, headRows) : data,
      };
    },
  );
}

/** The parts of a GGUF file. llama.cpp's own converter would need PyTorch, which is far larger than the model. */
export function toGguf(model: PublishedModel): Buffer[] {
  const [metadata, tensors] = [Object.entries(metadataOf(model)), tensorsOf(model)];
  const head = [Buffer.from('GGUF'), uint32(3), uint64(tensors.length), uint64(metadata.length)];
  for (const [key, value] of metadata) head.push(string(key), ...value);
  let offset = 0;
  for (const { name, shape, type, data } of tensors) {
    head.push(
      string(name),
      uint32(shape.length),
      ...shape.toReversed().map(uint64),
      uint32(type),
      uint64(offset),
    );
    offset += data.length + padding(data.length).length;
  }
  return [Buffer.concat(head), ...tensors.map(({ data }) => data)].flatMap((part) => [
    part,
    padding(part.length),
  ]);
}
