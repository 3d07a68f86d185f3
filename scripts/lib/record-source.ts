// Writes the TypeScript for a table of records. Code that names each field is several times as fast as a loop over
// the table, and can be read and type-checked.
import {
  type Codec,
  extraction,
  fieldsToReset,
  insertion,
  type Layout,
  type PlacedField,
  placeFields,
  type RecordTable,
} from '../../src/rules/table.ts';

/** What a `*.table.ts` file exports. */
interface Tables {
  readonly RECORDS: Readonly<Record<string, RecordTable>>;
  readonly LAYOUTS: readonly Layout[];
}

const TABLES = import.meta.glob<Tables>('../../src/rules/*.table.ts', { eager: true });

function block(head: string, lines: readonly string[]): string {
  return `${head} {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
}

function converts({ codecs }: Layout): boolean {
  return codecs.includes('encode') || codecs.includes('decode');
}

function classSource({ name, fields }: RecordTable, floats: boolean): string {
  const members = Object.entries(fields).map(
    ([key, { initial, unit }]) => `${key} = ${initial / (floats ? unit : 1)};`,
  );
  return block(`export class ${floats ? 'Float' : ''}${name}`, members);
}

function reading(layout: Layout, floats: boolean): string[] {
  const inTerms = (value: string, unit: number): string => (floats && unit !== 1 ? `(${value}) / ${unit}` : value);
  return [
    ...layout.words.map((_, word) => `const word${word} = words[at + ${word}];`),
    ...placeFields(layout).map(
      (field) => `record.${field.name} = ${inTerms(extraction(field, `word${field.word}`), field.unit)};`,
    ),
    ...fieldsToReset(layout).map(([name, { initial, unit }]) => `record.${name} = ${initial / (floats ? unit : 1)};`),
    'return record;',
  ];
}

function rounded({ name, unit, dropped, min, max }: PlacedField): string {
  const step = 2 ** dropped;
  return `nearest(record.${name}${unit === step ? '' : ` * ${unit / step}`}, ${min / step}, ${max / step})`;
}

function writing(layout: Layout, floats: boolean): string[] {
  const term = (field: PlacedField): string =>
    floats ? insertion({ ...field, dropped: 0 }, rounded(field)) : insertion(field, `record.${field.name}`);
  return layout.words.map((_, word) => {
    const terms = placeFields(layout).filter((field) => field.word === word);
    return `words[at + ${word}] = ${terms.map(term).join('\n    | ')};`;
  });
}

function codecSource(layout: Layout, codec: Codec): string {
  const floats = codec === 'encode' || codec === 'decode';
  const reads = codec === 'load' || codec === 'decode';
  const type = `${floats ? 'Float' : ''}${layout.record.name}`;
  return block(
    `export function ${codec}${layout.name}(words: Int32Array, at: number, record: ${type}): ${reads ? type : 'void'}`,
    reads ? reading(layout, floats) : writing(layout, floats),
  );
}

function layoutSource(layout: Layout): string[] {
  const constant = layout.name.replace(/(?<=[a-z])(?=[A-Z])/g, '_').toUpperCase();
  const size = `export const ${constant}_WORDS = ${layout.words.length};\n`;
  return [size, ...layout.codecs.map((codec) => codecSource(layout, codec))];
}

function moduleSource(tableFile: string, { RECORDS, LAYOUTS }: Tables): string {
  const hasFloats = (table: RecordTable): boolean =>
    LAYOUTS.some((layout) => layout.record === table && converts(layout));
  return [
    `// Written by \`npm run records\` from ${tableFile}, which describes each field. Do not edit it.\n` +
      "import { nearest } from './math.ts';\n",
    ...Object.values(RECORDS).flatMap((table) => [
      classSource(table, false),
      ...(hasFloats(table) ? [classSource(table, true)] : []),
    ]),
    ...LAYOUTS.flatMap(layoutSource),
  ].join('\n');
}

/** The text of each generated file, by its path from the project's root. */
export function recordSources(): [path: string, text: string][] {
  return Object.entries(TABLES).map(([path, tables]) => {
    const file = path.slice(path.lastIndexOf('/') + 1);
    return [`src/rules/${file.replace('.table.', '.generated.')}`, moduleSource(file, tables)];
  });
}
