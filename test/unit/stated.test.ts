import assert from 'node:assert/strict';
import { join } from 'node:path';
import { StatedTriples } from '../benchmark/stated';
import { EX, folderWith, PREFIXES } from '../support/fixtures';

const TURTLE = `\ufeff${PREFIXES} :a :p [ :q :b ; :r 1852.0 ], [ :q :c ; :r "x"@es-a ] ; :q :b .`;
const XML = `<?xml version="1.0"?><!DOCTYPE rdf:RDF [<!ENTITY e "${EX}">]>
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="${EX}"><rdf:Description rdf:about="&e;a">
<p rdf:parseType="Resource"><q rdf:resource="&e;b"/><r rdf:datatype="http://www.w3.org/2001/XMLSchema#decimal">1852.0</r></p>
<p rdf:parseType="Resource"><q rdf:resource="&e;c"/><r xml:lang="es-a">x</r></p><q rdf:resource="&e;b"/>
</rdf:Description></rdf:RDF>`;

const CASES = [
  ['a plain triple', ':a :q :b', 0],
  ['a plain triple that is not there', ':a :q :b, :a :q :c', 1],
  ['a blank node under another label, with a literal as written', ':a :p _:n, _:n :q :b, _:n :r 1852.0', 0],
  ['two blank nodes', ':a :p _:n, _:n :r x, :a :p _:m, _:m :q :b', 0],
  ['a rewritten literal', '_:n :r 1852', 1],
  ['one blank node made of two', ':a :q :b, _:n :q :b, _:n :r x', 2],
  ['a blank node in place of a named one', '_:n :p _:m', 1],
] as const;

describe("the benchmark's look-up of shown triples", () => {
  for (const [syntax, text] of Object.entries({ Turtle: TURTLE, 'RDF/XML': XML })) {
    for (const [name, shown, unstated] of CASES) {
      it(`counts ${unstated} for ${name} in ${syntax}`, () => {
        const file = join(folderWith({ 'file.owl': text }), 'file.owl');
        const triples = shown.split(', ').map((triple) => {
          const [s, p, o] = triple.split(' ').map((term) => term.replace(/^:/, EX));
          return { s, p, o, file, line: null };
        });
        assert.equal(new StatedTriples().unstated(triples), unstated);
      });
    }
  }
});
