# Model-labelled wordings. The format is described in models/README.md.
classes:
  Games:
    nouns: games | olympiad | olympic edition
    names: Sydney 2000 | 1994 Winter Olympics | Games of the XIX Olympiad | OG-2016
  Event:
    nouns: event | competition | medal event
    names: women's 400 m hurdles 2012 | men's single sculls 1996 | SWM-200FR-08 | team pursuit 2004
  Athlete:
    nouns: athlete | olympian | competitor
    names: Grace Kiplagat | Lars Nyberg | Chen Wei | A. J. Moreau
  Nation:
    nouns: nation | country | national olympic committee
    names: Kenya | Norway | GBR | Trinidad and Tobago
  City:
    nouns: city | host city | place
    names: Lillehammer | Mexico City | Seoul | Salt Lake City
  Award:
    nouns: medal award | medal record | podium result
    names: MED-10442 | award 2012-331 | podium record 87
  Sport:
    nouns: sport | discipline | olympic sport
    names: rowing | modern pentathlon | short track | judo
  text:
    names: gold | silver | bronze
  number:
    names: 10651 | 1737 | 5516
  date:
    names: 2000-09-15 | 12 February 1994 | 1968-10-12
relations:
  host:
    from: Games
    to: City
    labels: host city | held in | hosted by | has location
    flipped: hosted | host of | staged
    forward:
      roles: host | host city
      phrases: the city that staged $ | the place $ went to | the town that put on $
      questions: where was $ held | who put on $ | which city welcomed the world for $ | $ took place where
    backward:
      phrases: the games staged in $ | the olympics $ put on | editions that came to $
      questions: which olympics did $ put on | what editions came to $ | $ staged which games | olympics in $
    sameTarget: other games in the city that staged $ | editions with the same host as $
  bidder:
    from: Games
    to: City
    labels: candidate city | bid from | has bidder | applicant
    flipped: bid for | candidate for | applied to host
    forward:
      roles: bidder | candidate | applicant
      phrases: the cities that wanted $ | the places in the running for $ | everyone who pitched for $
      questions: who wanted to stage $ | who was in the running for $ | who threw their hat in the ring for $ | $ drew bids from where
    backward:
      phrases: the games $ pitched for | editions $ tried to land | the olympics $ was in the running for
      questions: what did $ pitch for | which games did $ try to land | $ was in the running for what | which olympics did $ go after
    sameSource: the cities that bid against $ | rival candidates to $
  previous:
    from: Games
    to: Games
    labels: previous games | follows | preceded by | prior edition
    flipped: next games | followed by | precedes
    forward:
      roles: predecessor | previous edition
      phrases: the games before $ | the edition that handed the flag to $ | the olympics four years prior to $
      questions: what came before $ | which games did $ follow | which edition passed the flag to $ | $ came right after what
    backward:
      roles: successor | next edition
      phrases: the games after $ | the edition $ handed the flag to | the olympics four years on from $
      questions: what came after $ | which games followed $ | $ passed the flag to which edition | what was next after $
  games:
    from: Event
    to: Games
    labels: part of games | contested at | edition | on programme of
    flipped: has event | programme | includes
    forward:
      roles: edition | olympiad
      phrases: the olympics where $ was contested | the edition that featured $ | the games with $ on the schedule
      questions: at which olympics was $ | what edition featured $ | $ was on the schedule of what | which games had $
    backward:
      roles: event | competition
      phrases: the contests at $ | everything on the schedule of $ | the titles up for grabs at $
      questions: what was contested at $ | what was up for grabs at $ | $ schedule | which contests did $ feature
    sameTarget: other contests at the same games as $ | the rest of the programme $ was on
  sport:
    from: Event
    to: Sport
    labels: sport | discipline | in sport | event category
    flipped: has competition | sport of | comprises
    forward:
      roles: sport | discipline
      phrases: the sport $ falls under | the discipline $ belongs to | the branch of sport covering $
      questions: what sport is $ | what does $ fall under | $ counts as which discipline | what kind of contest is $
    backward:
      phrases: the contests in $ | events that fall under $ | the titles awarded in $
      questions: what falls under $ | which titles exist in $ | $ events | what can you compete for in $
    sameTarget: other events in the same sport as $ | contests from the discipline of $
  event:
    from: Award
    to: Event
    labels: awarded in | event | for event | medal event
    flipped: has medal | podium place | awards
    forward:
      roles: event
      phrases: the contest $ was earned in | the event behind $ | the competition that yielded $
      questions: what was $ earned in | which contest yielded $ | $ was given for what | what event is $ from
    backward:
      roles: medal | podium place
      phrases: the medals handed out in $ | the podium places of $ | the awards from $
      questions: which medals were handed out in $ | show the podium records of $ | $ yielded which awards | what hardware came out of $
  recipient:
    from: Award
    to: Athlete
    labels: medallist | awarded to | recipient | won by
    flipped: won medal | received | has award
    forward:
      roles: recipient | holder
      phrases: whoever took home $ | the athlete who earned $ | the person presented with $
      questions: who took home $ | who earned $ | around whose neck did $ go | $ went to whom
    backward:
      roles: medal | podium finish
      phrases: the medals $ took home | the hardware earned by $ | the haul of $
      questions: what did $ take home | what hardware does $ have | $ earned which medals | what is in the trophy cabinet of $
  nation:
    from: Athlete
    to: Nation
    labels: represents | noc | competes for | country
    flipped: represented by | delegation member | sent
    forward:
      roles: country | nation | delegation
      phrases: the country that sent $ | the flag $ marched behind | the nation whose colours $ wears
      questions: who does $ compete for | whose colours does $ wear | where is $ from | $ marched behind which flag
    backward:
      roles: athlete | olympian
      phrases: the athletes sent by $ | those wearing the colours of $ | the squad from $
      questions: who did $ send | who wears the colours of $ | olympians from $ | $ was represented by whom
    sameTarget: the compatriots of $ | athletes under the same flag as $
  colour:
    from: Award
    to: text
    labels: medal type | colour | metal
    forward:
      roles: colour | metal
      phrases: the colour of $ | the metal $ is made of | the grade of $
      questions: what colour is $ | $ is listed under which metal | which step of the podium is $ for | $ is what kind of medal
    backward:
      phrases: the $ medals | awards in $ | podium places worth $
      questions: which medals are $ | list every $ | what awards were $ | podium results in $
  athletes:
    from: Games
    to: number
    labels: number of athletes | participant count | competitors total
    forward:
      roles: headcount | turnout
      phrases: the turnout at $ | the size of the field at $ | the headcount for $
      questions: how big was $ | what was the turnout at $ | how large a field did $ draw | $ had what headcount
    backward:
      phrases: games with $ competitors | editions that drew $ athletes | the olympics with a turnout of $
      questions: which games drew $ athletes | where was the turnout $ | what edition had a field of $ | $ people competed at which games
  opened:
    from: Games
    to: date
    labels: opening date | start date | opened on
    forward:
      roles: opening day | start date
      phrases: the day $ got under way | the day the cauldron was lit at $ | the first day of $
      questions: when did $ start | when was the cauldron lit at $ | $ kicked off when | when did $ get under way
    backward:
      phrases: the games that began on $ | the edition opened on $ | olympics that kicked off on $
      questions: what began on $ | which games kicked off on $ | whose cauldron was lit on $ | $ was day one of what
chains:
  - <event +recipient = who medalled in $ | who made the podium in $
  - <recipient +event = what did $ medal in | where did $ make the podium
  - <recipient +colour = what colour medals does $ have | which metals did $ bring home
  - <previous +host = where did the olympics go after $ | next host after $
  - +previous +host = where were the games before $ | who hosted last time before $
  - <host +bidder ! = who else wanted the games that went to $ | other cities that bid when $ hosted
  - <games +sport = which sports were at $ | disciplines on show at $
  - <host +opened = when did $ have the olympics | $ games start dates
  - <recipient +event +games = at which olympics did $ medal | editions where $ made the podium
  - <recipient +event +sport = what sport did $ medal in | $ made the podium in which discipline
  - <event +recipient +nation = which countries medalled in $ | flags raised after $
  - <games <event +recipient = who medalled at $ | $ podium finishers
  - <nation <recipient +event = what has $ won medals in | contests with someone from $ on the podium
  - <recipient +event <event +recipient ! = who shared a podium with $ | fellow medallists of $
  - <sport <event +recipient +nation = which countries have medals in $ | nations that made a $ podium
  - <recipient +event +games +host = in which cities did $ win medals | where in the world did $ make an olympic podium
words:
  - <event +recipient = medallist | podium finisher
  - +nation <nation ! = compatriot
