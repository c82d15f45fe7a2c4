# Model-labelled wordings. The format is described in models/README.md.
classes:
  Language:
    nouns: language | tongue | lect
    names: Basque | Old Norse | cmn | Tok Pisin | Scottish Gaelic
  Word:
    nouns: word | lexeme | term
    names: ketchup | Schadenfreude | L3302 | of course | window
  Sense:
    nouns: sense | word sense | lexical sense
    names: bank sense 2 | L3302-S1 | run (verb) 14
  Concept:
    nouns: concept | meaning | notion
    names: fresh water | joy | mother's brother | opening in a wall
  Country:
    nouns: country | state | territory
    names: Paraguay | Belgium | Papua New Guinea | India
  Script:
    nouns: script | writing system | alphabet
    names: Cyrillic | Devanagari | Latn | Linear B
  number:
    names: 750000 | 12 | 41000000
  date:
    names: 1690 | 1225 | 1989
  text:
    names: ˈwɪndəʊ | KETCH-up | ʃaːdən
relations:
  language:
    from: Word
    to: Language
    labels: language | in language | belongs to lexicon of | word language
    flipped: has word | vocabulary item
    forward:
      roles: language
      phrases: the tongue $ belongs to | the language that has $ | the language $ is a word of
      questions: what language is $ | $ is a word in what | in which tongue do they say $ | whose vocabulary has $
    backward:
      roles: word | vocabulary
      phrases: the words of $ | vocabulary from $ | terms used in $
      questions: what words does $ have | give me some $ vocabulary | which terms are $ | $ word list
    sameTarget: other words in the same language as $ | terms from the same tongue as $
  etymon:
    from: Word
    to: Word
    labels: derived from | etymon | borrowed from | comes from
    flipped: etymon of | has derivative | source of
    forward:
      roles: root | etymon | origin
      phrases: the word $ goes back to | the older form behind $ | the term that gave us $
      questions: where does $ come from | what does $ go back to | which word gave us $ | $ traces to what
    backward:
      roles: derivative | descendant | reflex
      phrases: the words that go back to $ | terms $ gave rise to | later forms of $
      questions: what words come from $ | what did $ turn into | $ lives on in which words | what traces back to $
    sameTarget: the cognates of $ | other words with the same root as $
  sense:
    from: Word
    to: Sense
    labels: has sense | sense | lexical sense | reading
    flipped: sense of | belongs to entry
    forward:
      roles: sense | reading
      phrases: the senses listed under $ | the readings of $ | the numbered entries for $
      questions: what senses does $ have | which readings are listed under $ | sense entries for $ | $ splits into which senses
    backward:
      roles: headword | lemma
      phrases: the headword over $ | the word $ is listed under | the entry that holds $
      questions: which word is $ listed under | headword for $ | $ is a reading of what | what entry holds $
  concept:
    from: Sense
    to: Concept
    labels: denotes | refers to | evokes concept | reference
    flipped: denoted by | lexicalized as
    forward:
      roles: referent | denotation
      phrases: the idea behind $ | what $ stands for | the thing $ points to
      questions: what does $ stand for | what idea is behind $ | $ points to what | what does $ pick out
    backward:
      phrases: the senses that stand for $ | readings pointing to $ | the senses expressing $
      questions: which senses express $ | what readings point to $ | $ is picked out by which sense | senses for $
  ancestor:
    from: Language
    to: Language
    labels: descends from | parent language | evolved from | ancestor
    flipped: has descendant | daughter language | evolved into
    forward:
      roles: parent | ancestor | forerunner
      phrases: the tongue $ grew out of | the older language behind $ | the speech that became $
      questions: what did $ grow out of | which tongue became $ | $ stems from what | what was $ before it was its own language
    backward:
      roles: daughter | descendant | offshoot
      phrases: the tongues that grew out of $ | languages sprung from $ | what $ became
      questions: what did $ become | which languages sprang from $ | $ split into what | what are the heirs of $
    sameTarget: the sister languages of $ | other tongues with the same ancestor as $
  spoken:
    from: Language
    to: Country
    labels: spoken in | used in country | has speakers in | distribution
    flipped: language spoken | has speech community
    forward:
      roles: homeland
      phrases: the countries where people talk $ | places you hear $ | the lands with speakers of $
      questions: where do people talk $ | where would I hear $ | $ gets you by in which countries | where do speakers of $ live
    backward:
      roles: language | tongue
      phrases: the tongues heard in $ | what people talk in $ | the languages of $
      questions: what do they talk in $ | what would I hear on the streets of $ | $ is home to which tongues | what do locals in $ speak
    sameTarget: other languages heard in the same countries as $ | tongues that live alongside $
    sameSource: other countries that share a language with $ | places where they talk the same as in $
  official:
    from: Language
    to: Country
    labels: official in | official language of | has legal status in
    flipped: official language | recognises language
    forward:
      phrases: the states that govern in $ | countries where $ has legal standing | nations writing their laws in $
      questions: where does $ have legal standing | which governments work in $ | $ is the state language where | who writes their laws in $
    backward:
      roles: state language | national language
      phrases: the language $ governs in | tongues with legal standing in $ | the language of government in $
      questions: what language does the government of $ use | what are the laws of $ written in | $ recognises which tongues | state language of $
    sameTarget: the languages co-official with $ | other tongues with legal standing in the same state as $
  script:
    from: Language
    to: Script
    labels: writing system | written in | script | uses alphabet
    flipped: used to write | script of
    forward:
      roles: alphabet | script
      phrases: the letters $ is put down in | the characters used for $ | the writing of $
      questions: how is $ written | what letters does $ use | $ is put on paper in what | what do I learn to read $
    backward:
      phrases: the languages put down in $ | tongues that use $ | those spelled with $
      questions: what is written with $ | which tongues use $ | $ serves which languages | what could I sound out knowing $
    sameTarget: other languages with the same alphabet as $ | tongues written like $
  speakers:
    from: Language
    to: number
    labels: number of speakers | speaker count | native speakers
    forward:
      roles: speaker count
      phrases: the number who speak $ | how many talk $ | the size of the $ community
      questions: how many people talk $ | how widely known is $ in numbers | $ is the mother tongue of how many | how big is $
    backward:
      phrases: languages with $ speakers | tongues that $ people talk | those spoken by $ people
      questions: which language has $ speakers | what do $ people speak natively | tongues with $ users | $ speakers is the figure for what
  attested:
    from: Word
    to: date
    labels: first attested | earliest use | date of first record
    forward:
      roles: first use
      phrases: the year $ first appears | the date $ was first written down | when $ entered the language
      questions: when did $ first appear | how far back does $ go | $ has been around since when | when was $ coined
    backward:
      phrases: words first seen in $ | terms coined in $ | the new words of $
      questions: what was coined in $ | which words date from $ | new terms of $ | what first shows up in $
  ipa:
    from: Word
    to: text
    labels: pronunciation | IPA | phonetic form
    forward:
      roles: pronunciation | sound
      phrases: the way $ is said | how $ sounds | the phonetics of $
      questions: how do you say $ out loud | what does $ sound like | $ is said how | phonetics for $
    backward:
      phrases: words said as $ | terms that sound like $ | the word read aloud as $
      questions: what is said as $ | which word sounds like $ | how do you spell the sound $ | $ is the sound of which word
chains:
  - +sense +concept = what does $ mean | define $ | $ meaning
  - <concept <sense = what is the word for $ | what do you call $
  - +etymon +language = what language did we get $ from | $ is a loan from which tongue
  - <etymon +language = which languages borrowed $ | what tongues have words going back to $
  - +language +spoken = in which countries would people understand $ | where do they say $
  - <official +script = what alphabet are the laws of $ in | letters on government forms in $
  - <ancestor +speakers = how many talk each of the tongues sprung from $ | speaker counts for the heirs of $
  - +ancestor +script = how was the forerunner of $ written | alphabet of the tongue $ grew out of
  - +etymon +sense +concept = what did the root of $ mean | original meaning of $
  - <concept <sense +language = which languages have a word for $ | in what tongues can you name $
  - <language +etymon +language = which tongues has $ borrowed from | where does $ get its vocabulary
  - +etymon <etymon ! +language = which languages have cognates of $ | tongues with other words from the same root as $
  - <concept <sense +ipa = how do you pronounce the word for $ | what does the term for $ sound like
  - +sense +concept <concept <sense ! = what is another word for $ | what else means the same as $
words:
  - +sense +concept = meaning
  - +etymon <etymon ! = cognate | doublet
  - +sense +concept <concept <sense ! = synonym
  - +etymon +language = source language | donor language
