# Model-labelled wordings. The format is described in models/README.md.
classes:
  Play:
    nouns: play | drama | stage work | script
    names: The Glass Orchard | Waiting Up | A Man of No Account | Three Widows | Who Let Her In
  Production:
    nouns: production | staging | show
    names: Winter Tales 2019 | PRD-0442 | The Lodger (touring revival) | Open House
  Person:
    nouns: person | theatre maker | artist
    names: Maeve Corrigan | Idris Bello | J. P. Halloran | Sunniva Berg
  Theatre:
    nouns: theatre | venue | playhouse
    names: The Old Corn Exchange | Lyric Studio | Teatro Belmonte | Stage 42
  Casting:
    nouns: casting | cast entry | role assignment
    names: CAST-118 | casting 2041 | ce-77b
  Character:
    nouns: character | part | role
    names: Lady Ashcombe | Second Gravedigger | the Stranger | Nora
  number:
    names: 420 | 85 | 1200
  date:
    names: 2019-03-14 | 1987 | 2 October 2022
relations:
  playwright:
    from: Play
    to: Person
    labels: playwright | written by | has author | play dramatist
    flipped: wrote | playwright of | has written
    forward:
      roles: playwright | dramatist | author | writer
      phrases: whoever penned $ | the person who wrote $ | the mind behind the text of $
      questions: who wrote $ | $ is by whom | from whose pen is $ | who came up with the dialogue in $
    backward:
      roles: play | drama
      phrases: the plays by $ | the dramas $ penned | everything written for the stage by $
      questions: what did $ write | which scripts came from the pen of $ | $ is the author of what | anything penned by $
    sameTarget: other plays by the author of $ | dramas from the same pen as $
    sameSource: the co-writers of $ | people who wrote a play with $
  stages:
    from: Production
    to: Play
    labels: production of | stages | work performed | has script
    flipped: has production | staged as | performed in
    forward:
      roles: script | text
      phrases: the play put on in $ | the text used for $ | the work that $ brings to the stage
      questions: which play is $ a staging of | what text does $ use | $ is a mounting of what | what piece is being done in $
    backward:
      roles: production | staging | mounting
      phrases: the stagings of $ | the shows that put $ on stage | every mounting of $
      questions: which shows have put on $ | what stagings has $ had | $ was mounted as which show | list the times $ was put on
    sameTarget: other stagings of the same play as $ | shows that use the same text as $
  director:
    from: Production
    to: Person
    labels: director | directed by | has director | staged by
    flipped: directed | director of | directing credit
    forward:
      roles: director | stage director
      phrases: whoever helmed $ | the person who ran rehearsals for $ | the person who directed $
      questions: who directed $ | who was at the helm of $ | who ran the rehearsal room on $ | $ was staged by whom
    backward:
      phrases: the shows $ helmed | productions directed by $ | the stagings with $ at the helm
      questions: what has $ directed | which shows did $ helm | $ ran rehearsals for what | what did $ stage
    sameTarget: other shows from the director of $ | productions helmed by the same person as $
  designer:
    from: Production
    to: Person
    labels: set designer | scenography by | has designer | designed by
    flipped: designed | designer of | design credit
    forward:
      roles: set designer | scenographer | designer
      phrases: whoever did the scenery for $ | the person behind the sets of $ | the artist who designed $
      questions: who did the sets for $ | whose scenery is in $ | who dreamed up the backdrops of $ | $ was designed by who
    backward:
      phrases: the shows with scenery by $ | productions $ designed | the stagings $ did the sets for
      questions: what has $ designed | which shows have scenery by $ | $ did the decor for what | where can I see sets by $
    sameTarget: shows with the same scenographer as $ | other productions by whoever did the sets for $
  venue:
    from: Production
    to: Theatre
    labels: venue | performed at | has venue | production location
    flipped: hosts | venue of | programme item
    forward:
      roles: venue | house
      phrases: the house where $ ran | the playhouse that hosted $ | the place $ is on at
      questions: where is $ on | where did $ run | where do I go to see $ | $ played which house
    backward:
      roles: show | production
      phrases: the shows on at $ | everything that has run at $ | productions hosted by $
      questions: what's on at $ | what has run at $ | what can I catch at $ | $ has hosted which shows
    sameTarget: other shows at the house where $ ran | productions in the same building as $
  adapts:
    from: Play
    to: Play
    labels: adapted from | based on | adaptation of | has source work
    flipped: adapted as | has adaptation | source of
    forward:
      roles: source | original | source material
      phrases: the play that $ reworks | the original behind $ | the older piece $ was drawn from
      questions: what is $ based on | what does $ retell | $ is a new take on what | which play was turned into $ | where does $ get its plot
    backward:
      roles: adaptation | reworking | retelling
      phrases: the plays that rework $ | later takes on $ | the pieces drawn from $
      questions: what is based on $ | what retells $ | what was $ turned into | which plays borrow their plot from $
    sameTarget: other retellings of the source of $ | plays drawn from the same original as $
  cast:
    from: Production
    to: Casting
    labels: has casting | cast entry | cast list item
    flipped: in production | casting for | part of cast of
    forward:
      roles: casting | cast entry
      phrases: the castings made for $ | the lines on the cast list of $ | the cast entries in $
      questions: which castings were made for $ | show the cast entries of $ | what cast records does $ have | $ has which castings
    backward:
      phrases: the show that $ was made for | the production listing $ | the staging $ belongs to
      questions: which show is $ for | what production lists $ | $ belongs to which staging | whose cast list includes $
  actor:
    from: Casting
    to: Person
    labels: actor | performer | played by | has cast member
    flipped: cast in | has engagement | performer in
    forward:
      roles: actor | performer
      phrases: the performer named in $ | whoever was hired under $ | the actor booked for $
      questions: who is named in $ | who got hired under $ | who fills $ | $ went to which actor
    backward:
      roles: casting | acting engagement
      phrases: the castings that name $ | the acting engagements of $ | cast entries for $
      questions: which castings name $ | what engagements has $ had | $ is on which cast entries | list cast records for $
  part:
    from: Casting
    to: Character
    labels: character | role played | for part | casting role
    flipped: cast through | character in casting | has casting record
    forward:
      roles: part | character
      phrases: the part filled by $ | the character named in $ | the role that $ covers
      questions: which part is $ for | what character does $ cover | $ fills which role | which figure is listed on $
    backward:
      phrases: the castings for the part of $ | cast entries that cover $ | the records that fill the role of $
      questions: which castings are for $ | what cast entries cover $ | $ is filled by which casting | show cast records for the part of $
  seats:
    from: Theatre
    to: number
    labels: maximum capacity | seats | seating capacity | number of seats
    forward:
      roles: capacity | seat count | size
      phrases: the number of people $ holds | the size of a full house at $ | the seat count at $
      questions: how many does $ hold | how big is $ | how many tickets make a sell-out at $ | $ fits how many people
    backward:
      phrases: theatres that hold $ | houses with $ seats | venues with room for $
      questions: which house holds $ | where is there room for exactly $ | what venue has $ seats | $ seater theatres
  opened:
    from: Production
    to: date
    labels: opening date | opened on | first night | premiere date
    forward:
      roles: opening night | premiere | first night
      phrases: the day $ opened | the night the curtain first rose on $ | the start of the run of $
      questions: when did $ open | when did the curtain first go up on $ | $ began its run when | since when has $ been playing
    backward:
      phrases: shows that opened on $ | productions whose run began on $ | the premieres of $
      questions: what opened on $ | which run began on $ | what had its first night on $ | $ saw which premiere
chains:
  - +cast +actor = who is in $ | who trod the boards in $ | $ starring who
  - <actor <cast = what has $ been in | which shows did $ appear in
  - <actor +part = who has $ played | parts taken by $
  - <part +actor = who has played $ | $ was portrayed by whom
  - <stages +venue = where can I see $ | which houses have put on $
  - <stages +director = who has directed $ | directors who tackled $
  - +stages +playwright = who wrote the words spoken in $ | $ playwright
  - +adapts +playwright = whose work does $ retell | who wrote the original of $
  - <adapts +playwright = who has reworked $ | writers who did their own version of $
  - <playwright <stages +venue = where has the work of $ been put on | houses that have done something written by $
  - <director +cast +actor = who has $ directed on stage | actors who worked under $
  - <actor <cast +venue = on which stages has $ performed | $ has acted where
  - <actor <cast +director = who has directed $ as an actor | under whom has $ acted
  - <venue +stages +playwright = whose plays get put on at $ | dramatists performed at $
  - <director +venue +seats = how big are the houses $ has directed in | seat counts where $ staged shows
  - <actor <cast +cast +actor ! = who has shared a stage with $ | $ co-stars
  - <playwright <stages +cast +actor = who has acted in plays by $ | performers who spoke lines that $ wrote
words:
  - +cast +actor = cast member | star
  - <actor <cast +cast +actor ! = castmate | co-star
