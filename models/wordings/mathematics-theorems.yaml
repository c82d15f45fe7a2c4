# Model-labelled wordings. The format is described in models/README.md.
classes:
  Theorem:
    nouns: theorem | result | statement
    names: Fermat's Last Theorem | Zorn's lemma | Thm 4.2 | ham sandwich theorem | law of large numbers
  Person:
    nouns: mathematician | person | author
    names: Emmy Noether | Euler | Terence Tao | S. Ramanujan
  Field:
    nouns: branch | field | area of mathematics
    names: topology | number theory | MSC 05C | measure theory
  Concept:
    nouns: concept | mathematical object | notion
    names: prime number | compact space | group | elliptic curve
  Paper:
    nouns: paper | publication | article
    names: On Formally Undecidable Propositions | arXiv math/0211159 | Disquisitiones Arithmeticae | Primes is in P
  number:
    names: 129 | 4 | 37
  date:
    names: 1931 | 1994-09-19 | 1763
relations:
  prover:
    from: Theorem
    to: Person
    labels: proved by | prover | proof author | established by
    flipped: proved | prover of
    forward:
      roles: prover
      phrases: whoever cracked $ | the mathematician who settled $ | the person who showed $ to be true
      questions: who cracked $ | who finally settled $ | $ was demonstrated by whom | who showed that $ holds
    backward:
      roles: result | theorem
      phrases: the results $ established | problems cracked by $ | everything $ showed to be true
      questions: what did $ crack | which problems were settled by $ | $ demonstrated what | what results do we owe to $
    sameTarget: other results by whoever proved $ | theorems with the same prover as $
    sameSource: the people who proved something together with $ | the co-provers of $
  poser:
    from: Theorem
    to: Person
    labels: conjectured by | proposed by | first stated by | originator
    flipped: conjectured | proposed
    forward:
      roles: proposer | originator
      phrases: whoever first guessed $ | the person who posed $ | the mathematician who put $ forward
      questions: who posed $ | who first suspected $ | $ was whose hunch | who put $ forward
    backward:
      roles: conjecture | hunch
      phrases: the problems posed by $ | statements $ guessed were true | the claims put forward by $
      questions: what did $ pose | which results did $ predict | $ put forward what | what began as a guess by $
    sameTarget: other problems posed by the proposer of $ | conjectures from the same person as $
  uses:
    from: Theorem
    to: Theorem
    labels: depends on | proof uses | relies on lemma | follows from
    flipped: used in proof of | has consequence | lemma for
    forward:
      roles: prerequisite | ingredient
      phrases: the results $ rests on | lemmas needed for $ | what the proof of $ leans on
      questions: what does $ rest on | what do I need to know to prove $ | $ is deduced from what | which lemmas go into $
    backward:
      roles: consequence | corollary | application
      phrases: the results resting on $ | theorems deduced from $ | whatever builds on $
      questions: what follows from $ | what would collapse if $ were false | $ is a stepping stone to what | which proofs invoke $
    sameTarget: other results resting on the same lemmas as $ | theorems sharing a prerequisite with $
    sameSource: other lemmas used alongside $ | results invoked in the same proofs as $
  general:
    from: Theorem
    to: Theorem
    labels: generalizes | extends | has special case | strengthens
    flipped: special case of | generalized by
    forward:
      roles: special case | particular instance
      phrases: the narrower results $ covers | what $ reduces to | the theorems subsumed by $
      questions: what does $ subsume | $ is a broader version of what | what does $ boil down to in simple cases | which results does $ widen
    backward:
      roles: generalization | broader version
      phrases: the wider results covering $ | theorems that subsume $ | the stronger form of $
      questions: what subsumes $ | $ is just an instance of what | what is the broader form of $ | which theorem has $ as a particular case
  field:
    from: Theorem
    to: Field
    labels: field | branch of mathematics | subject area | classified under
    flipped: has theorem | includes result
    forward:
      roles: field | area | branch
      phrases: the branch $ belongs to | the area $ comes up in | the subject that teaches $
      questions: what kind of maths is $ | in which course would I meet $ | $ falls under what | what area is $ from
    backward:
      roles: theorem | result
      phrases: the results in $ | theorems taught in $ | what has been shown in $
      questions: what results are there in $ | which theorems fall under $ | $ theorems | what would I learn in $
    sameTarget: other results in the same branch as $ | theorems from the same area as $
  concept:
    from: Theorem
    to: Concept
    labels: concerns | about | involves concept | mentions object
    flipped: subject of theorem | appears in
    forward:
      roles: subject | topic
      phrases: the objects $ talks about | what $ deals with | the notions in the statement of $
      questions: what is $ about | which objects does $ talk of | $ says something about what | what does $ deal with
    backward:
      phrases: the results about $ | facts known of $ | theorems dealing with $
      questions: what is known about $ | which results talk of $ | facts on $ | $ features in which statements
    sameTarget: other results about the same objects as $ | theorems on the same topic as $
  paper:
    from: Theorem
    to: Paper
    labels: published in | source paper | first appeared in | reference
    flipped: presents | contains result
    forward:
      roles: source | reference
      phrases: the paper that announced $ | the article where $ was written up | the work containing $
      questions: where was $ written up | what do I cite for $ | $ came out in which article | where can I read the proof of $
    backward:
      roles: main result
      phrases: the results announced in $ | theorems written up in $ | what $ shows
      questions: what does $ show | which results are in $ | $ announced what | what gets proved in $
    sameTarget: other results from the same paper as $ | theorems that came out with $
  advisor:
    from: Person
    to: Person
    labels: doctoral advisor | student of | supervised by | studied under
    flipped: doctoral student | advised | supervisor of
    forward:
      roles: advisor | supervisor | mentor
      phrases: the professor $ studied under | whoever oversaw the thesis of $ | the teacher of $
      questions: who did $ study under | who oversaw the thesis of $ | $ was a pupil of whom | who trained $
    backward:
      roles: student | pupil | protégé
      phrases: the people who studied under $ | those $ mentored | mathematicians trained by $
      questions: who studied under $ | whose thesis did $ oversee | $ trained whom | who did a phd with $ as mentor
    sameTarget: the academic siblings of $ | others who had the same supervisor as $
  year:
    from: Theorem
    to: date
    labels: year proved | proof date | established in
    forward:
      roles: proof date
      phrases: the year $ was settled | the date $ was cracked | when $ was shown
      questions: when was $ settled | since when has $ been known to be true | $ was cracked when | how far back does the proof of $ go
    backward:
      phrases: results settled in $ | theorems dating from $ | the problems cracked in $
      questions: what was settled in $ | which problems fell in $ | breakthroughs of $ | what got cracked on $
  pages:
    from: Paper
    to: number
    labels: page count | number of pages | length
    forward:
      roles: length
      phrases: the length of $ | how long $ runs | the pages in $
      questions: how long is $ | how many pages is $ | $ runs to what length | how much reading is $
    backward:
      phrases: papers of $ pages | articles running to $ pages | the $ page works
      questions: which paper is $ pages | what runs to $ pages | $ page articles | works of length $
chains:
  - <prover +field = what areas did $ get results in | what kind of maths did $ do
  - <poser +prover = who settled the conjectures of $ | the problems $ posed were cracked by whom
  - +uses +prover = whose results does $ rest on | who proved the lemmas behind $
  - <uses +field = in which branches does $ get applied | areas with results that build on $
  - <general +prover = who broadened $ | who found the wider version of $
  - +general +year = when were the special cases of $ settled | dates for the narrower results $ covers
  - +paper +pages = how long is the write-up of $ | how many pages did $ take to publish
  - +advisor +advisor = who taught the teacher of $ | supervisor's supervisor of $
  - <advisor <prover +field = what areas did the pupils of $ get results in | branches where people trained by $ proved things
  - +uses +prover +advisor = who trained the people whose lemmas $ needs | mentors of those who proved the prerequisites of $
  - <concept +prover +advisor = who taught the people with results on $ | supervisors of whoever proved things about $
  - +prover <prover ! +concept = what are the other results by the prover of $ about | what else did whoever cracked $ prove things about
  - <prover <uses +prover = who built on the work of $ | whose proofs lean on results by $
  - <poser +prover +advisor <advisor = who studied under the mentors of those who settled problems of $ | pupils of the advisors of whoever proved what $ guessed
words:
  - +advisor +advisor = academic grandparent | grand-advisor
  - <advisor <advisor = academic grandchild | grand-student
  - +advisor <advisor ! = academic sibling
