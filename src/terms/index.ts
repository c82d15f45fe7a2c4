// What things are called, and which of them a question names.
export { Lexicon, type Entity, type Sense } from './lexicon';
export { findMentions, spansOf, type Mention, type Span } from './mentions';
export { Names, UNNAMED } from './names';
export { humanise } from './words';
