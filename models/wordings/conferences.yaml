# Model-labelled wordings. The format is described in models/README.md.
classes:
  Conference:
    nouns: conference | event | congress | meeting
    names: ISWC 2023 | Future of Water Summit | DevDays North | Let's Talk Data
  Session:
    nouns: session | track | programme slot
    names: S3B | Opening Plenary | Lightning Round | Tuesday Posters
  Talk:
    nouns: talk | presentation | contribution
    names: Why Caches Lie | T-118 | Ten Years of Getting It Wrong | Scaling Down
  Person:
    nouns: person | participant | delegate
    names: Noor Haddad | Prof. Eriksen | Jun Park | Grace Hall
  Room:
    nouns: room | hall | space
    names: Ballroom C | 2.14 | Main Stage | The Loft
  Organization:
    nouns: organization | company | institution
    names: Brightwave | TU Delft | Open Tools Foundation
  City:
    nouns: city | location | place
    names: Athens | Austin | Kyoto | Cape Town
  date:
    names: 2023-11-06 | 2025-05-20 | 2019-09-12
  number:
    names: 20 | 45 | 600
relations:
  speaker:
    from: Talk
    to: Person
    labels: speaker | presented by | has presenter | given by
    flipped: presents | speaker of | gives talk
    forward:
      roles: speaker | presenter
      phrases: whoever delivers $ | the person on stage for $ | the one at the mic for $
      questions: who delivers $ | who is on stage for $ | whose slides are $ | $ is by whom
    backward:
      roles: talk | lecture | presentation
      phrases: the talks by $ | whatever $ is delivering | the lectures $ takes the stage for
      questions: what is $ delivering | what will $ be on stage for | talks by $ | what can I hear from $
    sameSource: the co-presenters of $ | people sharing the stage with $
  reviewer:
    from: Talk
    to: Person
    labels: reviewer | reviewed by | has referee
    flipped: reviewed | referee for
    forward:
      roles: referee | reviewer | assessor
      phrases: the people who vetted $ | whoever scored the proposal for $ | the committee members who judged $
      questions: who vetted $ | who scored the proposal for $ | $ was judged by whom | who read the abstract of $ for the committee
    backward:
      phrases: the submissions $ vetted | proposals scored by $ | the abstracts $ had to judge
      questions: what did $ vet | which proposals did $ score | $ judged what | what was in the pile $ had to assess
    sameSource: the co-reviewers of $ | others who vetted the same proposals as $
  session:
    from: Talk
    to: Session
    labels: in session | scheduled in | part of track | talk slot
    flipped: has talk | includes presentation | agenda item
    forward:
      roles: session | slot
      phrases: the block $ was put in | the session featuring $ | the track $ runs in
      questions: which block is $ in | where in the programme is $ | $ was slotted into what | what track features $
    backward:
      roles: talk | running order
      phrases: the talks during $ | everything lined up for $ | the items on the agenda of $
      questions: what is lined up for $ | what is on during $ | running order of $ | what will I hear in $
    sameTarget: other talks in the same block as $ | presentations grouped with $
  chair:
    from: Session
    to: Person
    labels: chair | chaired by | has moderator | session chair
    flipped: chairs | moderator of
    forward:
      roles: chair | moderator | host | mc
      phrases: whoever presides over $ | the person keeping time in $ | the one running $
      questions: who presides over $ | who keeps time in $ | who introduces the speakers in $ | $ is run by whom
    backward:
      phrases: the sessions $ presides over | blocks hosted by $ | the panels $ is running
      questions: what is $ hosting | where does $ keep time | $ presides over what | which panels does $ run
  room:
    from: Session
    to: Room
    labels: room | held in | has location | takes place in
    flipped: hosts session | room for
    forward:
      roles: room | hall
      phrases: the hall booked for $ | the room where $ happens | the space set aside for $
      questions: where do I go for $ | which hall is booked for $ | $ is where | where is $ happening
    backward:
      roles: booking
      phrases: the sessions in $ | whatever is booked into $ | the blocks happening in $
      questions: what is on in $ | what is $ booked for | schedule for $ | which sessions use $
    sameTarget: other sessions in the same hall as $ | blocks sharing a room with $
  event:
    from: Session
    to: Conference
    labels: part of conference | super event | session of
    flipped: has session | sub event | programme
    forward:
      roles: conference
      phrases: the conference featuring $ | the meeting with $ on its programme | the event $ belongs to
      questions: what meeting is $ at | whose programme has $ | $ belongs to which event | which congress features $
    backward:
      roles: session | track
      phrases: the sessions at $ | the blocks making up $ | the tracks on offer at $
      questions: what tracks does $ offer | how is the programme of $ divided | sessions at $ | which blocks make up $
  previous:
    from: Conference
    to: Conference
    labels: previous edition | follows | preceded by
    flipped: next edition | followed by | precedes
    forward:
      roles: predecessor | previous edition
      phrases: the edition before $ | the meeting that led up to $ | the one held the year before $
      questions: what came before $ | which edition did $ come after | $ picks up from which meeting | what was held the year before $
    backward:
      roles: successor | next edition
      phrases: the edition after $ | the follow-up to $ | the one held the year after $
      questions: what comes after $ | which edition did $ come before | what is next in the series from $ | $ hands over to which meeting
  attended:
    from: Person
    to: Conference
    labels: attends | registered for | delegate at
    flipped: attendee | has participant | attended by
    forward:
      phrases: the events $ went to | conferences $ has a badge for | the meetings $ showed up at
      questions: which events did $ go to | what does $ have a ticket for | where did $ show up | $ signed up for what
    backward:
      roles: attendee | delegate | guest list
      phrases: the people who went to $ | everyone with a badge for $ | the crowd at $
      questions: who went to $ | who has a ticket for $ | who will I bump into at $ | who showed up at $
    sameTarget: people who went to the same events as $ | the fellow delegates of $
  sponsor:
    from: Conference
    to: Organization
    labels: sponsor | sponsored by | has supporter
    flipped: sponsors | supporter of
    forward:
      roles: sponsor | backer
      phrases: the firms paying for $ | whoever put money into $ | the companies with logos on the banners of $
      questions: who is paying for $ | whose logos are on the lanyards at $ | who chipped in for $ | $ is backed by whom
    backward:
      phrases: the events $ pays for | meetings backed by $ | the conferences $ put money into
      questions: what does $ back | which events get money from $ | $ chipped in for what | where is the logo of $ on the banners
    sameSource: the co-sponsors of $ | firms backing the same events as $
  city:
    from: Conference
    to: City
    labels: host city | location | held in
    flipped: hosted | host city of
    forward:
      roles: host city | location
      phrases: the city hosting $ | the town $ comes to | the place people travel to for $
      questions: where is $ | where do I fly for $ | which town hosts $ | $ is being held where
    backward:
      phrases: the conferences in $ | events coming to $ | meetings hosted by $
      questions: what is coming to $ | which events has $ hosted | conferences in $ | what met in $
  start:
    from: Session
    to: date
    labels: start time | scheduled for | begins at
    forward:
      roles: start | date
      questions: when does $ kick off | what day is $ on | when should I turn up for $ | $ is when
    backward:
      phrases: the sessions on $
      questions: what is on for $
  seats:
    from: Room
    to: number
    labels: maximum occupancy | capacity | seats
    forward:
      roles: capacity | size
      questions: how many people fit in $ | how big is $ | how many chairs are in $ | $ holds how many
    backward:
      phrases: rooms for $ people
      questions: which hall holds $
chains:
  - +session +room = where do I go to hear $ | $ is in which hall
  - +session +start = when is $ on | what day can I catch $
  - +session +chair = who introduces $ | who keeps time during $
  - <session +speaker = who is speaking in $ | line-up for $
  - +previous +city = where was $ the year before | town that hosted the edition before $
  - <previous +city = where does it move to after $ | host of the follow-up to $
  - <speaker +reviewer = who vetted the proposals of $ | referees for $
  - <speaker +session +room = where is $ speaking | which hall do I find $ on stage in
  - <speaker +session +start = when is $ on | what day does $ speak
  - <event <session +speaker = who is speaking at $ | $ line-up | everyone on stage at $
  - <speaker +session +event = which conferences has $ spoken at | events with $ on the bill
  - +session +room +seats = how many people can get in to hear $ | size of the hall for $
  - +previous <event <session +speaker = who spoke the year before $ | line-up at the edition before $
  - +session <session ! +speaker = who else is on in the same block as $ | presenters of the other talks grouped with $
  - <speaker +session +event +city = what cities has $ spoken in | where in the world has $ taken the stage
words:
  - <session +speaker = panellist | speaker
  - <event <session +speaker = speaker | line-up
  - +session +room = room
