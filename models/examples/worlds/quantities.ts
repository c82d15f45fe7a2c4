// Numbers and dates on concepts and classes, with the words that people compare them by.
import { iriOf, text, type Sketch } from './sketch';

export interface Quantity {
  /** The properties from a term to its value and, if that begins a span, to the span's two ends. */
  value: string[];
  larger?: string[];
  smaller?: string[];
  words: Record<'V' | 'HIGH' | 'LOW' | 'MORE' | 'LESS', string[]>;
}

/** Names; the highest; the lowest; more; less; what the value is called behind an unnamed node. */
const AMOUNTS = [
  'mass,weight,typical mass;heaviest;lightest;heavier than;lighter than;kilograms,in grams,numeric value',
  'height,elevation;tallest,highest;lowest;higher than,taller than;lower than;in metres,has value',
  'area,size,extent;largest,biggest;smallest;larger than,bigger than;smaller than;hectares,magnitude',
  'price,unit cost,fee;most expensive,dearest;cheapest;dearer than;cheaper than;amount,in euros',
  'temperature,melting point;hottest;coldest,coolest;hotter than;colder than;degrees Celsius,kelvin',
  'speed,top speed;fastest;slowest;faster than;slower than;numeric value,metres per second',
  'age,estimated age;oldest;youngest;older than;younger than;in years,quantity value',
  'duration,length;longest;shortest;longer than;shorter than;numeric duration,in standard units',
  'hardness,hardness index;hardest;softest;harder than;softer than;has value,figure',
  'depth,maximum depth;deepest;shallowest;deeper than;shallower than;in metres,amount',
];
const DATES = [
  'created,date added,issued,introduced in;newest,most recent,latest;oldest,earliest;newer than;older than;year,date value',
  'modified,last revised;most recently changed,last edited;least recently changed;changed after;last changed before;timestamp,in XSD date',
];
const SPANS = [
  'start,end',
  'has beginning,has end',
  'valid from,valid until',
  'first year,last year',
  'onset,termination',
  'begins,ends',
];
const SPAN_WORDS =
  ';latest,last;earliest,first;later than;earlier than;year,numeric position,in calendar years,has time value';

/** A scale that counts backwards, so that a span begins at its larger value. */
const AGO_WORDS =
  ';oldest,earliest;youngest,most recent;older than;younger than;years ago,years before present,thousand years ago,millions of years ago,age in years,years BCE';

export function addQuantities(sketch: Sketch, terms: readonly string[]): Quantity[] {
  const { random } = sketch;
  function add(line: string, least: number, endName?: string): Quantity {
    const [names, HIGH, LOW, MORE, LESS, inner] = line.split(';').map((each) => each.split(','));
    const name = random.pick(names);
    const isBackward = line.endsWith(AGO_WORDS);
    const holder = isBackward || random.chance(0.5) ? [sketch.term(random.pick(inner), 'property')] : [];
    const margin = random.chance(0.5)
      ? sketch.term(random.pick(['uncertainty', 'precision']), 'property')
      : '';
    const paths = [name, endName ?? []].flat().map((each) => [sketch.term(each, 'property'), ...holder]);
    for (const term of sketch.some(terms, 0.85)) {
      const first = least + random.below(200);
      for (const [at, [property]] of paths.entries()) {
        const value = first + (isBackward ? -at : at) * (1 + random.below(90));
        const literal = DATES.includes(line) ? `${text(`${value}-03-14`)}^^xsd:date` : String(value);
        const beside = margin && ` ; ${margin} 0.5`;
        sketch.add(term, property, holder.length > 0 ? `[ ${holder[0]} ${literal}${beside} ]` : literal);
      }
    }
    const iris = paths.map((each) => each.map(iriOf));
    const [smaller, larger] = isBackward ? iris.toReversed() : iris;
    return {
      value: iris[0],
      smaller,
      larger,
      words: { V: [name.replace(/^has /, '')], HIGH, LOW, MORE, LESS },
    };
  }
  const [start, end] = random.pick(SPANS).split(',');
  return [
    ...sketch.some(random.sample(AMOUNTS, 2), 0.6).map((line) => add(line, 1)),
    ...sketch.some([random.pick(DATES)], 0.4).map((line) => add(line, 1820)),
    ...(random.chance(0.6)
      ? [random.chance(0.7) ? add(start + SPAN_WORDS, 1700, end) : add(start + AGO_WORDS, 100, end)]
      : []),
  ];
}
