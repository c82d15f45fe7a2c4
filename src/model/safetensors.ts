import { readFile } from 'node:fs/promises';

export interface Weight {
  shape: number[];
  values: Float32Array;
}

type Header = Record<string, { dtype?: string; shape: number[]; data_offsets: [number, number] }>;

/** The float32 and int8 tensors of a file, as floats. An int8 matrix has a scale for each row under NAME.scale. */
export async function readWeights(path: string): Promise<Map<string, Weight>> {
  const file = await readFile(path);
  const start = 8 + Number(file.readBigUInt64LE(0));
  const header = JSON.parse(file.toString('utf8', 8, start)) as Header;
  const bytesOf = (name: string): ArrayBuffer => {
    const [from, to] = header[name].data_offsets;
    if (start + to > file.length) throw new Error(`${path} is cut short.`);
    return new Uint8Array(file.subarray(start + from, start + to)).buffer;
  };

  const weights = new Map<string, Weight>();
  for (const [name, { dtype, shape }] of Object.entries(header)) {
    if (dtype === 'F32' && !name.endsWith('.scale'))
      weights.set(name, { shape, values: new Float32Array(bytesOf(name)) });
    if (dtype === 'I8') {
      const scales = new Float32Array(bytesOf(`${name}.scale`));
      const values = new Float32Array(new Int8Array(bytesOf(name)));
      weights.set(name, {
        shape,
        values: values.map((value, at) => value * scales[Math.floor(at / shape[1])]),
      });
    }
  }
  return weights;
}

/** Adds `differences` to `weights`, where a weight that is missing counts as zero. */
export function addDifferences(weights: Map<string, Weight>, differences: ReadonlyMap<string, Weight>): void {
  for (const [name, { shape, values }] of differences) {
    const base = weights.get(name)?.values;
    weights.set(name, { shape, values: base ? values.map((value, at) => value + base[at]) : values });
  }
}
