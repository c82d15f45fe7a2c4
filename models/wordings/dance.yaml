# Model-labelled wordings. The format is described in models/README.md.
classes:
  Work:
    nouns: dance work | ballet | piece
    names: The Winter Swan | Falling Upward | Study No. 5 | Rites of the River
  Person:
    nouns: person | artist | dance artist
    names: Natalia Orlova | Kwame Asante | Pina Lorenz | T. J. Ruiz
  Company:
    nouns: dance company | troupe | ensemble
    names: Northern City Ballet | Compagnie Elan | Body of Work | NDX 2
  Style:
    nouns: dance style | genre | dance form
    names: flamenco | lindy hop | neoclassical ballet | krump
  Country:
    nouns: country | nation | place
    names: Cuba | Spain | South Korea | Ivory Coast
  Contract:
    nouns: engagement | contract | appointment
    names: ENG-2019-44 | contract 731 | appt-08b
  number:
    names: 25 | 140 | 62
  date:
    names: 1957-12-01 | 2011 | 9 March 1984
relations:
  choreographer:
    from: Work
    to: Person
    labels: choreographer | choreographed by | has choreography by | creator
    flipped: choreographed | choreographer of | created
    forward:
      roles: choreographer | dancemaker | creator
      phrases: whoever made the steps for $ | the person who set the movement in $ | the dancemaker behind $
      questions: who made the steps for $ | whose moves are in $ | who devised $ | $ was set by whom
    backward:
      roles: creation | choreography | work
      phrases: the pieces $ made | dances with steps by $ | the works devised by $
      questions: what has $ devised | which dances have steps by $ | $ set the movement for what | pieces made by $
    sameTarget: other pieces by the maker of $ | dances with the same choreographer as $
    sameSource: the people who co-created a piece with $ | the fellow choreographers on works by $
  composer:
    from: Work
    to: Person
    labels: composer | music by | has score by | scored by
    flipped: composed for | scored | composer of
    forward:
      roles: composer
      phrases: whoever wrote the score of $ | the person whose music $ is set to | the musician behind $
      questions: whose music is $ set to | who scored $ | who wrote the tunes for $ | $ is danced to music by whom
    backward:
      phrases: dances set to $ | the pieces $ scored | works with music by $
      questions: what is danced to $ | what did $ score | which ballets use the music of $ | $ wrote the tunes for what
    sameTarget: dances set to the same composer as $ | other pieces scored by whoever scored $
  dancer:
    from: Work
    to: Person
    labels: dancer | performed by | has cast member | danced by
    flipped: danced in | performer in | appears in
    forward:
      roles: dancer | performer | interpreter
      phrases: the people on stage in $ | those who have danced $ | the cast of $
      questions: who dances $ | who is on stage in $ | who has appeared in $ | $ was performed by whom
    backward:
      phrases: the pieces $ has danced | works with $ on stage | the ballets $ appeared in
      questions: what has $ danced | what can I see $ in | $ appeared in which pieces | where was $ on stage
    sameSource: those who have shared a stage with $ | the people cast alongside $
  repertoire:
    from: Company
    to: Work
    labels: repertoire | performs | has in repertory | stages
    flipped: in repertoire of | staged by | performed by company
    forward:
      roles: repertoire | repertory piece
      phrases: the pieces $ puts on | the works in the rep of $ | the dances $ tours with
      questions: what does $ put on | what is in the rep at $ | what does $ tour with | $ presents which pieces
    backward:
      phrases: the troupes that put on $ | companies with $ in their rep | the ensembles touring $
      questions: which troupes do $ | who has $ in their rep | who is touring $ | $ is presented by which company
    sameTarget: troupes that do the same pieces as $ | companies whose rep overlaps with that of $
    sameSource: other works in the same rep as $ | pieces also put on by the troupes that do $
  style:
    from: Work
    to: Style
    labels: style | genre | has dance form | technique
    flipped: style of | has example | used in
    forward:
      roles: style | genre | idiom
      phrases: the kind of dancing in $ | the idiom of $ | the technique $ calls for
      questions: what kind of dancing is $ | what technique does $ call for | $ is in which idiom | how would you class $
    backward:
      roles: example
      phrases: pieces in the $ idiom | works that call for $ | examples of $
      questions: which pieces call for $ | what can I watch to see $ | $ works | what is danced as $
    sameTarget: pieces in the same idiom as $ | other works with the kind of dancing in $
  evolved:
    from: Style
    to: Style
    labels: evolved from | derived from | has stylistic origin | influenced by
    flipped: evolved into | gave rise to | has derivative form
    forward:
      roles: root | forerunner | ancestor
      phrases: the dances $ grew out of | the forms that fed into $ | the older styles behind $
      questions: what did $ grow out of | what fed into $ | where do the roots of $ lie | $ sprang from which dance
    backward:
      roles: offshoot | descendant | derivative
      phrases: the dances that grew out of $ | the forms $ fed into | styles rooted in $
      questions: what grew out of $ | what did $ turn into | which dances have roots in $ | $ paved the way for what
    sameTarget: dances with the same roots as $ | the cousin styles of $
  origin:
    from: Style
    to: Country
    labels: country of origin | originated in | birthplace
    flipped: origin of | birthplace of | native dance
    forward:
      roles: birthplace | homeland | cradle
      phrases: the country that gave us $ | the land where $ was first danced | the cradle of $
      questions: where is $ from | which nation gave us $ | where was $ first danced | $ began where
    backward:
      roles: native dance
      phrases: dances born in $ | the forms $ gave the world | styles native to $
      questions: what dances come from $ | what did $ give the dance world | which forms began in $ | $ is the cradle of what
    sameTarget: dances from the same country as $ | other forms born where $ was
  teacher:
    from: Person
    to: Person
    labels: teacher | studied with | trained by | student of
    flipped: taught | teacher of | has student
    forward:
      roles: teacher | coach | mentor
      phrases: whoever $ took class with | the person who trained $ | the master who shaped $
      questions: who did $ take class with | who trained $ | who shaped the technique of $ | $ learned from whom
    backward:
      roles: student | pupil | protege
      phrases: those who took class with $ | the dancers $ trained | everyone shaped by $
      questions: who took class with $ | who did $ train | who came out of the studio of $ | $ coached whom
    sameTarget: the classmates of $ | dancers trained by the same person as $
  artist:
    from: Contract
    to: Person
    labels: artist | engages | contract holder | has dancer
    flipped: has engagement | engaged under | holds contract
    forward:
      roles: holder | signatory
      phrases: the dancer hired under $ | whoever signed $ | the artist named in $
      questions: who was hired under $ | who signed $ | whose contract is $ | $ names which dancer
    backward:
      roles: contract | engagement
      phrases: the contracts $ signed | engagements held by $ | the appointments of $
      questions: what contracts has $ signed | which engagements does $ hold | $ was hired under what | appointment records for $
  employer:
    from: Contract
    to: Company
    labels: company | with company | employer | issued by
    flipped: has contract | issued | roster entry
    forward:
      roles: company | employer
      phrases: the troupe that issued $ | the ensemble hiring under $ | the company $ is with
      questions: which troupe issued $ | who is hiring under $ | $ is with what ensemble | who offered $
    backward:
      phrases: the contracts issued by $ | engagements at $ | the appointments $ made
      questions: what contracts did $ issue | which appointments has $ made | engagements at $ | $ offered which contracts
  length:
    from: Work
    to: number
    labels: running time | duration | minutes
    forward:
      roles: running time | length
      phrases: the time $ takes | the minutes $ lasts | the length of $
      questions: how long is $ | how long will I sit through $ | $ runs how many minutes | how much time does $ take
    backward:
      phrases: pieces lasting $ minutes | works that run $ minutes | $ minute dances
      questions: what lasts $ minutes | which piece runs $ minutes | anything $ minutes long | what fills a $ minute slot
  premiere:
    from: Work
    to: date
    labels: premiere date | first performed | premiered on
    forward:
      roles: premiere | first night
      phrases: the day $ was first danced | the opening night of $ | the date audiences first saw $
      questions: when was $ first danced | when did audiences first see $ | $ opened when | what year is $ from
    backward:
      phrases: pieces first danced on $ | works unveiled on $ | the premieres of $
      questions: what was first danced on $ | what opened on $ | which piece dates from $ | $ premieres
chains:
  - <artist +employer = who does $ dance for | which troupe is $ with
  - <employer +artist = who dances for $ | $ roster
  - +repertoire +choreographer = whose steps does $ perform | dancemakers in the rep of $
  - <choreographer +composer = whose music does $ use | composers $ has set steps to
  - <dancer +choreographer = whose steps has $ danced | who made the pieces $ appeared in
  - <choreographer +dancer = who has danced the steps of $ | interpreters of works by $
  - +evolved +origin = where do the forerunners of $ come from | homelands of the dances that fed into $
  - <evolved <style = pieces in styles that grew out of $ | works using an offshoot of $
  - <employer +artist +teacher = who trained the dancers at $ | teachers behind the $ roster
  - <teacher <artist +employer = where did the pupils of $ get jobs | troupes that hired someone $ trained
  - <artist +employer +repertoire = what does the troupe of $ put on | rep where $ works
  - +repertoire +style +origin = which countries do the dances $ performs come from | homelands of the styles in the rep of $
  - +choreographer <choreographer ! +premiere = when did the other pieces by the maker of $ open | first nights of whatever else the choreographer of $ made
  - <artist +employer <employer +artist ! = who else is in the same troupe as $ | fellow company members of $
  - <composer <repertoire <employer +artist = who is with a troupe that performs to the music of $ | dancers at companies doing a piece $ scored
words:
  - <employer +artist = company member | dancer
  - <artist +employer <employer +artist ! = colleague
  - +teacher <teacher ! = classmate
