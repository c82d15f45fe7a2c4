# Model-labelled wordings. The format is described in models/README.md.
classes:
  Thinker:
    nouns: philosopher | thinker | person
    names: Zeno of Citium | Mary Astell | Ibn Rushd | W. V. Quine | Master Kong
  School:
    nouns: school of thought | movement | tradition
    names: Stoicism | Vienna Circle | Ordinary Language | Advaita Vedanta
  Idea:
    nouns: idea | concept | doctrine | thesis
    names: eternal return | the veil of ignorance | tabula rasa | free will
  Work:
    nouns: work | treatise | text
    names: On the Nature of Things | What Is It Like to Be a Bat | Ethics | The Incoherence of the Incoherence
  date:
    names: 1677 | 1781 | 1921
  number:
    names: 3 | 10 | 24
relations:
  teacher:
    from: Thinker
    to: Thinker
    labels: student of | studied under | has teacher | taught by
    flipped: teacher of | has student | taught
    forward:
      roles: teacher | master | mentor | tutor
      phrases: the thinker who trained $ | whoever $ learned from | the master at whose feet $ sat
      questions: who trained $ | at whose feet did $ sit | whose lectures did $ attend | $ was a disciple of whom | who took $ under their wing
    backward:
      roles: pupil | disciple | protege
      phrases: the thinkers $ trained | those who learned from $ | everyone schooled by $
      questions: who did $ train | who sat at the feet of $ | who attended the lectures of $ | $ was mentor to whom | who did $ take under their wing
    sameTarget: the fellow disciples of $ | thinkers trained by the same master as $
  influence:
    from: Thinker
    to: Thinker
    labels: influenced by | has influence | draws on | inspired by
    flipped: influenced | influence on | inspired
    forward:
      roles: inspiration | forerunner | intellectual ancestor
      phrases: the thinkers who shaped $ | those $ borrowed from | the philosophers $ is indebted to
      questions: who shaped the thinking of $ | to whom does $ owe a debt | who left a mark on $ | $ builds on whom | who rubbed off on $
    backward:
      roles: intellectual heir
      phrases: the thinkers $ shaped | those who borrowed from $ | the philosophers indebted to $
      questions: whose thinking did $ shape | who owes a debt to $ | on whom did $ leave a mark | who builds on $ | who followed in the footsteps of $
    sameTarget: thinkers with the same inspirations as $ | others indebted to those who shaped $
  critic:
    from: Thinker
    to: Thinker
    labels: criticised | critic of | argued against | has polemic target
    flipped: criticised by | has critic
    forward:
      roles: target
      phrases: the thinkers $ attacked | those $ took issue with | whoever $ tried to refute
      questions: who did $ go after | with whom did $ take issue | $ set out to refute whom | who came under fire from $
    backward:
      roles: critic | detractor
      phrases: the thinkers who attacked $ | those who took issue with $ | whoever tried to refute $
      questions: who went after $ | who found fault with $ | $ came under fire from whom | who picked holes in $
  school:
    from: Thinker
    to: School
    labels: movement | member of school | adheres to | philosophical tradition
    flipped: has adherent | notable member | represented by
    forward:
      roles: school | camp | tradition
      phrases: the camp $ belongs to | the tradition $ works in | the current $ is counted in
      questions: what camp is $ in | what kind of philosopher is $ | which ism does $ subscribe to | $ is usually grouped with which current
    backward:
      roles: adherent | follower | exponent
      phrases: the thinkers in $ | those who subscribe to $ | the philosophers counted under $
      questions: who subscribes to $ | big names in $ | who flew the flag for $ | $ counts whom in its ranks
    sameTarget: thinkers in the same camp as $ | the fellow travellers of $
  founder:
    from: School
    to: Thinker
    labels: founder | founded by | has originator | established by
    flipped: founded | founder of
    forward:
      roles: founder | father | originator
      phrases: the thinker who started $ | whoever launched $ | the philosopher $ goes back to
      questions: who started $ | who got $ off the ground | $ traces back to whom | who is the father of $
    backward:
      phrases: the school $ started | the movement launched by $ | the tradition that begins with $
      questions: what did $ start | which movement begins with $ | $ is the father of what | what school did $ set up
  offshoot:
    from: School
    to: School
    labels: derived from | branch of | developed out of | parent tradition
    flipped: has offshoot | gave rise to | subschool
    forward:
      roles: precursor | parent tradition
      phrases: the tradition $ grew out of | the school that spawned $ | the movement $ split from
      questions: what did $ grow out of | where do the roots of $ lie | what spawned $ | $ broke away from what
    backward:
      roles: offshoot | branch | spin-off
      phrases: the schools that grew out of $ | the movements $ spawned | currents rooted in $
      questions: what grew out of $ | what did $ spawn | which currents have roots in $ | which schools broke away from $
    sameTarget: the sister schools of $ | movements with the same roots as $
  coined:
    from: Idea
    to: Thinker
    labels: proposed by | coined by | has originator | attributed to
    flipped: notable idea | proposed | known for
    forward:
      roles: originator | inventor
      phrases: whoever came up with $ | the thinker who first put forward $ | the mind behind $
      questions: who came up with $ | whose brainchild is $ | who do we owe $ to | $ was dreamt up by whom
    backward:
      roles: brainchild | big idea
      phrases: the ideas $ came up with | the notions we owe to $ | concepts introduced by $
      questions: what did $ come up with | what notions do we owe to $ | what is $ famous for | $ introduced which concepts
    sameTarget: other notions from the mind behind $ | ideas with the same originator as $
  author:
    from: Work
    to: Thinker
    labels: author | written by | work author
    flipped: wrote | notable work | author of
    forward:
      roles: author | writer
      phrases: whoever composed $ | the thinker who penned $ | the philosopher behind $
      questions: who composed $ | whose book is $ | $ is by whom | from whose pen is $
    backward:
      roles: writing | treatise | oeuvre
      phrases: the texts by $ | everything $ penned | the books $ left us
      questions: what did $ pen | what can I read by $ | which texts did $ leave behind | $ bibliography
  discusses:
    from: Work
    to: Idea
    labels: discusses | main subject | treats concept | expounds
    flipped: discussed in | expounded in | has source text
    forward:
      roles: theme | topic
      phrases: the ideas set out in $ | the notions $ grapples with | what $ is about
      questions: what is $ about | what does $ grapple with | which notions come up in $ | $ lays out what
    backward:
      phrases: the texts on $ | works that grapple with $ | the books where $ is set out
      questions: where is $ set out | what should I read on $ | which texts tackle $ | $ comes up in what books
    sameTarget: texts on the same themes as $ | other books tackling what $ is about
  commentary:
    from: Work
    to: Work
    labels: commentary on | comments on | glosses
    flipped: has commentary | glossed in | commented on by
    forward:
      roles: base text
      phrases: the text $ explains | the original that $ annotates | the work interpreted in $
      questions: what does $ explain | which original is $ a guide to | $ annotates what | what text gets unpacked in $
    backward:
      roles: commentary | gloss | exegesis
      phrases: the texts that explain $ | guides to $ | the works interpreting $
      questions: what explains $ | is there a guide to $ | $ is unpacked in which works | secondary literature on $
  published:
    from: Work
    to: date
    labels: earliest publication | first published | date of composition
    forward:
      roles: date | publication year
      questions: when did $ come out | how old is $ | $ first saw print when | what year is $ from
    backward:
      phrases: the texts that appeared in $
      questions: what came out in $
  volumes:
    from: Work
    to: number
    labels: number of volumes | volume count | parts
    forward:
      roles: length
      questions: how many tomes is $ | how long is $ | $ runs to how many volumes | how much shelf does $ take up
    backward:
      phrases: works in $ volumes
      questions: which treatise fills $ tomes
chains:
  - +teacher +teacher = who taught the teacher of $ | the master of $ learned from whom
  - <teacher +school = what camps did the pupils of $ end up in | traditions of those $ trained
  - <school <author = key texts of $ | what did the followers of $ write
  - <author +discusses = what did $ write about | themes in $
  - <discusses +author = who has written on $ | thinkers who tackle $
  - <commentary +author = who wrote a guide to $ | $ commentators
  - +coined +school = what tradition does $ come from | camp of whoever dreamt up $
  - +founder +teacher = who trained the father of $ | the person who started $ was whose pupil
  - <author <commentary +author = who has glossed $ | commentators on the writings of $
  - <author +commentary +author = whose books did $ annotate | $ wrote guides to the works of whom
  - +coined <critic +school = what camps do the attackers of the mind behind $ belong to | schools of those who went after the inventor of $
  - <offshoot +founder <author = what did the people who started the spin-offs of $ write | books by founders of schools that grew out of $
  - +author +influence <coined = which ideas came from the people who shaped the writer of $ | notions of the thinkers the author of $ borrowed from
  - +school <school ! <author = books by others in the same camp as $ | what did the fellow travellers of $ write
  - +founder <teacher <author +published = when did the books by pupils of the father of $ appear | dates of works by those the founder of $ trained
words:
  - <commentary +author = commentator | glossator
  - <school <author = canon | literature
