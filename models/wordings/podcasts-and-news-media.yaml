# Model-labelled wordings. The format is described in models/README.md.
classes:
  Show:
    nouns: podcast | show | series | programme
    names: The Morning Brief | Dead Air | 99 Questions | What Went Wrong
  Episode:
    nouns: episode | podcast episode | instalment
    names: S3E12 | The Man Who Sold the River | Ep. 204 | Back to School
  Person:
    nouns: person | journalist | media personality
    names: Nadia Karim | Ben Oyelaran | C. J. Watts | Ruth Page
  Outlet:
    nouns: media outlet | news organization | media company
    names: The Eastport Courier | NPR | Signal Media Group | Channel 4
  Article:
    nouns: article | news story | report
    names: Council Hid Flood Report | story-88412 | Why Rents Keep Rising | A Town Without Water
  Topic:
    nouns: topic | subject | tag
    names: housing | climate change | AI | true crime
  number:
    names: 42 | 95 | 18
  date:
    names: 2023-09-14 | 2021 | 2024-02-01
relations:
  show:
    from: Episode
    to: Show
    labels: part of series | episode of | podcast | in feed
    flipped: has episode | episodes | feed item
    forward:
      roles: show | podcast | feed
      phrases: the podcast $ is from | the series that ran $ | the feed carrying $
      questions: what show is $ from | which feed has $ | $ aired on which pod | what do I subscribe to for $
    backward:
      roles: episode | instalment | back catalogue
      phrases: instalments of $ | everything in the $ feed | the eps $ has put out
      questions: what is in the $ feed | list the eps of $ | what has $ aired | $ back catalogue
    sameTarget: other episodes of the show $ is from | the rest of the series that ran $
  host:
    from: Show
    to: Person
    labels: host | presented by | has presenter | anchor
    flipped: hosts | presenter of | anchors
    forward:
      roles: host | presenter | anchor | voice
      phrases: whoever fronts $ | the person behind the mic on $ | the people presenting $
      questions: who presents $ | who is behind the mic on $ | whose show is $ | $ is fronted by whom
    backward:
      roles: podcast | show
      phrases: the pods fronted by $ | programmes $ presents | shows with $ at the mic
      questions: what does $ present | which pod does $ front | what is $'s show called | $ anchors what
    sameTarget: other shows by the presenter of $ | podcasts with the same host as $
    sameSource: $'s co-hosts | people who share the mic with $
  producer:
    from: Show
    to: Person
    labels: producer | produced by | has executive producer | showrunner
    flipped: produces | producer of
    forward:
      roles: producer | showrunner
      phrases: the person behind the scenes of $ | whoever puts $ together | the one running production on $
      questions: who produces $ | who works behind the glass on $ | who puts $ together | $ is made off air by whom
    backward:
      roles: production
      phrases: shows produced by $ | the pods $ puts together | series $ runs behind the scenes
      questions: what does $ produce | which shows does $ put together | $ has a production credit on what | what does $ work on off air
    sameTarget: shows with the same producer as $ | other productions by whoever puts $ together
  guest:
    from: Episode
    to: Person
    labels: guest | features | interviewee | has guest
    flipped: guest on | appeared in | interviewed in
    forward:
      roles: guest | interviewee
      phrases: the person interviewed in $ | whoever came on for $ | the people invited onto $
      questions: who was on $ | who did they talk to in $ | who dropped by for $ | $ has an interview with whom
    backward:
      roles: appearance | guest spot | interview
      phrases: episodes featuring $ | the ones where $ came on | interviews with $
      questions: which episodes was $ on | where can I hear $ interviewed | what did $ guest on | $ came on for which eps
    sameTarget: other episodes with the guest from $ | instalments with the same interviewee as $
    sameSource: $'s fellow guests | people who were on an episode with $
  network:
    from: Show
    to: Outlet
    labels: network | distributed by | broadcaster | has publisher
    flipped: distributes | broadcasts | has podcast
    forward:
      roles: network | broadcaster | distributor
      phrases: the network carrying $ | the company that puts out $ | the station that airs $
      questions: who puts out $ | what network is $ on | who carries $ | $ airs on which station
    backward:
      roles: podcast | lineup | slate
      phrases: podcasts from $ | the shows $ carries | programmes on $
      questions: what pods does $ put out | what is in the $ lineup | what can I listen to from $ | $ airs what
    sameTarget: shows on the same network as $ | $'s stablemates
  byline:
    from: Article
    to: Person
    labels: author | byline | reported by | written by
    flipped: wrote | reported | has byline on
    forward:
      roles: author | reporter | writer
      phrases: the journalist who filed $ | whoever broke $ | the name on top of $
      questions: who wrote $ | who broke $ | whose byline is on $ | $ was filed by whom
    backward:
      roles: story | piece | clip | reporting
      phrases: stories filed by $ | pieces under $'s name | the reporting $ has done
      questions: what has $ written | which stories did $ break | show me clips by $ | $ filed what
    sameTarget: other pieces by the reporter on $ | stories with the same byline as $
    sameSource: reporters who shared a byline with $ | $'s co-writers
  quotes:
    from: Article
    to: Person
    labels: quotes | source quoted | has quoted person | cites source
    flipped: quoted in | source for
    forward:
      roles: source | informant
      phrases: the people quoted in $ | whoever spoke on the record for $ | those who gave comment in $
      questions: who is quoted in $ | who went on the record for $ | whose comments are in $ | $ relies on whom as a source
    backward:
      phrases: stories quoting $ | pieces with a comment from $ | reports that use $ as a source
      questions: where was $ quoted | which stories have a comment from $ | $ spoke on the record for what | what pieces carry the words of $
    sameSource: people quoted in the same story as $ | the other sources in pieces quoting $
  ranIn:
    from: Article
    to: Outlet
    labels: published in | outlet | appeared in | publication
    flipped: published | ran story | has article
    forward:
      roles: outlet | paper | publication
      phrases: the paper that ran $ | the site where $ appeared | whoever printed $
      questions: who ran $ | where did $ appear | which paper carried $ | $ was printed where
    backward:
      roles: story | coverage | headline
      phrases: stories run by $ | pieces printed in $ | $ headlines
      questions: what has $ run | which stories appeared in $ | what is there to read in $ | $ printed what
  about:
    from: Article
    to: Topic
    labels: topic | about | tagged with | news subject
    flipped: covered in | topic of | tag on
    forward:
      roles: topic | subject | theme
      phrases: what $ deals with | the issues raised in $ | the matter $ looks into
      questions: what is $ about | what does $ look into | which issue does $ tackle | $ is filed under what
    backward:
      roles: coverage
      phrases: news on $ | stories dealing with $ | pieces that look into $
      questions: any news on $ | what has been written about $ | which stories tackle $ | $ coverage
    sameTarget: stories on the same issue as $ | other coverage of what $ is about
  owner:
    from: Outlet
    to: Outlet
    labels: owned by | parent organization | has proprietor | subsidiary of
    flipped: owns | has subsidiary | proprietor of
    forward:
      roles: owner | proprietor | parent
      phrases: the group that controls $ | whoever bought $ | the conglomerate behind $
      questions: who owns $ | who holds the purse strings at $ | which group is $ part of | $ was taken over by whom
    backward:
      roles: subsidiary | property | masthead
      phrases: the papers controlled by $ | outlets in the $ empire | the brands $ has bought
      questions: what does $ own | which papers belong to $ | what is in the $ empire | $ took over which outlets
    sameTarget: $'s sister papers | outlets with the same proprietor as $
  duration:
    from: Episode
    to: number
    labels: duration | running time | length in minutes | has runtime
    forward:
      roles: length | runtime
      questions: how long is $ | how many minutes does $ last | how much time do I need for $ | $ goes on for how long
    backward:
      phrases: episodes lasting $ minutes | $ minute instalments
      questions: which episode runs $ minutes | what lasts $ minutes
  aired:
    from: Episode
    to: date
    labels: air date | date published | released on | first broadcast
    forward:
      roles: air date | release day
      questions: when did $ drop | when did $ go out | what day was $ posted | $ aired when
    backward:
      phrases: episodes that went out on $ | instalments from $
      questions: what aired on $ | which eps dropped in $
chains:
  - <show +guest = who has been on $ | past guests of $ | who have they had on $
  - <guest +show = which podcasts has $ been on | shows that booked $
  - <byline +ranIn = who does $ write for | papers $ has been published in
  - <byline +about = what is $'s beat | what does $ report on
  - <quotes +byline = which reporters has $ talked to | who has quoted $
  - <guest +aired = when was $ on | dates of $'s guest spots
  - <guest +show +host = who has interviewed $ | which presenters had $ on
  - <host <show +guest = who has $ interviewed | people who came on $'s pod
  - <about +ranIn +owner = who owns the papers covering $ | proprietors of outlets that reported on $
  - <owner <network +host = who presents shows for the stations $ owns | podcast hosts across $ subsidiaries
  - +byline <byline ! +quotes = who is quoted in the other stories by the writer of $ | sources in the rest of the work of whoever filed $
  - <producer <show +guest <byline = what has been written by guests on the shows $ produces | articles by people who came on a pod $ puts together
words:
  - <byline +about = beat
  - <show +guest = guest
  - <ranIn +byline = contributor | correspondent
  - <host +host ! = co-host | co-presenter
