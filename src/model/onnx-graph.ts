import { create, toBinary, type MessageInitShape } from '@bufbuild/protobuf';
import {
  AttributeProto_AttributeType as AttributeType,
  ModelProtoSchema,
  TensorProto_DataType as DataType,
  type AttributeProtoSchema,
  type NodeProtoSchema,
  type TensorProtoSchema,
  type ValueInfoProtoSchema,
} from 'onnx-buf';
import type { Weight } from './safetensors';

export { DataType };

type Data = Float32Array | Int32Array | BigInt64Array | Uint8Array | Int8Array;
type Attributes = Record<string, number | number[] | { float: number }>;

const RUNTIME_DOMAIN = 'com.microsoft';
const RUNTIME_OPERATORS = new Set(['MatMulNBits']);
const BLOCK_SIZE = 128;

/** Writes an ONNX graph, one operator at a time. A value is known by its name. */
export class OnnxGraph {
  private readonly nodes: MessageInitShape<typeof NodeProtoSchema>[] = [];
  private readonly constants: MessageInitShape<typeof TensorProtoSchema>[] = [];
  private readonly inputs: MessageInitShape<typeof ValueInfoProtoSchema>[] = [];

  input(name: string, type: DataType, shape: string[]): string {
    this.inputs.push(valueInfo(name, type, shape));
    return name;
  }

  constant(data: Data, shape: number[] = [data.length]): string {
    const name = `constant${this.constants.length}`;
    const rawData = new Uint8Array(data.buffer as ArrayBuffer, data.byteOffset, data.byteLength);
    this.constants.push({ name, dims: shape.map(BigInt), dataType: typeOf(data), rawData });
    return name;
  }

  integers(...values: number[]): string {
    return this.constant(BigInt64Array.from(values, BigInt));
  }

  op(opType: string, input: string[], attributes: Attributes = {}): string {
    const name = `${opType}${this.nodes.length}`;
    const domain = RUNTIME_OPERATORS.has(opType) ? RUNTIME_DOMAIN : '';
    this.nodes.push({
      name,
      opType,
      domain,
      input,
      output: [name],
      attribute: Object.entries(attributes).map(toAttribute),
    });
    return name;
  }

  /** `x` times the transpose of `weight`, which is stored in eight bits. */
  quantisedProduct(x: string, { shape: [rows, columns], values }: Weight): string {
    const { levels, scales } = quantise(values, BLOCK_SIZE);
    const unsigned = new Uint8Array(levels.buffer).map((level) => level ^ 128);
    const stored = [
      this.constant(unsigned, [rows, columns / BLOCK_SIZE, BLOCK_SIZE]),
      this.constant(scales, [rows, columns / BLOCK_SIZE]),
    ];
    // Level 4 multiplies in integers. Without it the runtime expands the whole matrix on every call.
    return this.op('MatMulNBits', [x, ...stored], {
      K: columns,
      N: rows,
      bits: 8,
      block_size: BLOCK_SIZE,
      accuracy_level: 4,
    });
  }

  /** Rows of a table that is stored in eight bits. */
  quantisedRows({ shape, values }: Weight, indices: string): string {
    const { levels, scales } = quantise(values, shape[1]);
    const rows = this.op('Cast', [this.op('Gather', [this.constant(levels, shape), indices])], {
      to: DataType.FLOAT,
    });
    return this.op('Mul', [rows, this.op('Gather', [this.constant(scales, [shape[0], 1]), indices])]);
  }

  serialise(output: { name: string; value: string; shape: string[] }): Uint8Array {
    const node = [...this.nodes, { opType: 'Identity', input: [output.value], output: [output.name] }];
    const model = create(ModelProtoSchema, {
      irVersion: 9n,
      opsetImport: [
        { domain: '', version: 20n },
        { domain: RUNTIME_DOMAIN, version: 1n },
      ],
      graph: {
        name: 'clew',
        node,
        initializer: this.constants,
        input: this.inputs,
        output: [valueInfo(output.name, DataType.FLOAT, output.shape)],
      },
    });
    return toBinary(ModelProtoSchema, model);
  }
}

function quantise(values: Float32Array, blockSize: number): { levels: Int8Array; scales: Float32Array } {
  const levels = new Int8Array(values.length);
  const scales = new Float32Array(values.length / blockSize).map((_, block) => {
    const numbers = values.subarray(block * blockSize, (block + 1) * blockSize);
    const scale = numbers.reduce((largest, value) => Math.max(largest, Math.abs(value)), 1e-12) / 127;
    numbers.forEach((value, at) => (levels[block * blockSize + at] = Math.round(value / scale)));
    return scale;
  });
  return { levels, scales };
}

function typeOf(data: Data): DataType {
  if (data instanceof Float32Array) return DataType.FLOAT;
  if (data instanceof Int32Array) return DataType.INT32;
  if (data instanceof BigInt64Array) return DataType.INT64;
  return data instanceof Int8Array ? DataType.INT8 : DataType.UINT8;
}

function toAttribute([name, value]: [string, Attributes[string]]): MessageInitShape<
  typeof AttributeProtoSchema
> {
  if (typeof value === 'number') return { name, type: AttributeType.INT, i: BigInt(value) };
  return Array.isArray(value)
    ? { name, type: AttributeType.INTS, ints: value.map(BigInt) }
    : { name, type: AttributeType.FLOAT, f: value.float };
}

function valueInfo(
  name: string,
  elemType: DataType,
  shape: string[],
): MessageInitShape<typeof ValueInfoProtoSchema> {
  const dim = shape.map((value) => ({ value: { case: 'dimParam' as const, value } }));
  return { name, type: { value: { case: 'tensorType', value: { elemType, shape: { dim } } } } };
}
