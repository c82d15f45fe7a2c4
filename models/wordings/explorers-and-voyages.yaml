# Model-labelled wordings. The format is described in models/README.md.
classes:
  Voyage:
    nouns: voyage | expedition | journey
    names: Second Southern Voyage | Search for the Passage | EXP-1845 | Farthest North
  Person:
    nouns: explorer | person | mariner
    names: Jeanne Baret | Captain Rooke | Zheng He | F. G. Halvorsen
  Ship:
    nouns: ship | vessel | craft
    names: Endeavour | HMS Terror | Why Not | Sao Gabriel
  Place:
    nouns: place | location | geographic feature
    names: Plymouth | Cape Disappointment | Tahiti | Deception Island
  Sponsor:
    nouns: sponsor | organization | patron
    names: Royal Society | VOC | Crown of Castile | Company of Merchant Adventurers
  Landfall:
    nouns: landfall | port call | stop
    names: LF-031 | call 12 | log entry 1769/4
  date:
    names: 1768-08-26 | 1492 | 1911-12-14
  number:
    names: 94 | 368 | 1052
relations:
  leader:
    from: Voyage
    to: Person
    labels: leader | commanded by | has commander | expedition leader
    flipped: led | commander of | commanded
    forward:
      roles: leader | commander | captain | skipper
      phrases: whoever headed $ | the person in charge of $ | the explorer at the helm of $
      questions: who headed $ | who gave the orders on $ | $ sailed under whom | who was at the helm for $
    backward:
      roles: command
      phrases: the expeditions $ headed | voyages under $ | the journeys $ was in charge of
      questions: what did $ head up | which trips sailed under $ | on which voyages did $ give the orders | $ was skipper on what
    sameTarget: other voyages under the same captain as $ | the remaining expeditions of whoever headed $
  crew:
    from: Voyage
    to: Person
    labels: crew member | has participant | crewed by | complement
    flipped: served on | participant in | sailed with
    forward:
      roles: crew | hand | participant
      phrases: the people who went along on $ | the hands aboard during $ | everyone who signed on for $
      questions: who went along on $ | who signed on for $ | muster roll of $ | who was aboard during $
    backward:
      phrases: the voyages $ signed on for | trips $ went along on | the expeditions that had $ aboard
      questions: what did $ sign on for | which trips had $ aboard | $ went along on what | what expeditions was $ a hand on
    sameSource: the shipmates of $ | people who sailed alongside $ | $'s travelling companions
  ship:
    from: Voyage
    to: Ship
    labels: vessel | used ship | has vessel | undertaken in
    flipped: used in | vessel of | made voyage
    forward:
      roles: ship | vessel | fleet
      phrases: the ships that carried $ | the boat taken on $ | the vessels fitted out for $
      questions: what did $ sail in | which boats were fitted out for $ | what carried $ | $ was made aboard what
    backward:
      roles: voyage | cruise
      phrases: the trips $ made | expeditions aboard $ | the journeys $ was fitted out for
      questions: what trips did $ make | which expeditions travelled aboard $ | $ was fitted out for what | what service did $ see
    sameSource: the consorts of $ | ships that sailed in company with $
  departure:
    from: Voyage
    to: Place
    labels: departed from | port of departure | start point | origin
    flipped: departure point of | start of
    forward:
      roles: starting point | port of departure
      phrases: the port $ set out from | the place where $ weighed anchor | the harbour that saw off $
      questions: where did $ set out from | where did $ weigh anchor | $ left from which harbour | where did $ begin
    backward:
      phrases: the voyages out of $ | expeditions that set sail from $ | journeys beginning in $
      questions: what set sail from $ | which trips began in $ | expeditions out of $ | $ saw off which voyages
    sameTarget: other voyages out of the same port as $ | expeditions that began where $ did
  goal:
    from: Voyage
    to: Place
    labels: destination | bound for | has objective | intended destination
    flipped: destination of | objective of
    forward:
      roles: goal | target | destination
      phrases: the place $ was making for | where $ hoped to get to | the spot $ aimed at
      questions: where was $ headed | what was $ trying to reach | $ set a course for where | where was $ supposed to end up
    backward:
      phrases: the voyages making for $ | attempts to reach $ | expeditions aimed at $
      questions: which expeditions tried to reach $ | what was headed for $ | attempts on $ | which trips set a course for $
    sameTarget: other attempts on the goal of $ | expeditions making for the same place as $
  sponsor:
    from: Voyage
    to: Sponsor
    labels: sponsor | financed by | has backer | commissioned by
    flipped: sponsored | financed | backer of
    forward:
      roles: backer | patron | funder
      phrases: whoever bankrolled $ | the body that paid for $ | the investors in $
      questions: who paid for $ | whose money was behind $ | who footed the bill for $ | $ was underwritten by whom
    backward:
      phrases: the voyages $ bankrolled | trips paid for by $ | expeditions sent out at the expense of $
      questions: what did $ bankroll | which trips ran on money from $ | $ underwrote what | what did $ put up the cash for
    sameTarget: voyages with the same backer as $ | other trips paid for by the patron of $
  search:
    from: Voyage
    to: Voyage
    labels: sent in search of | relief expedition for | searched for
    flipped: searched for by | has relief expedition | relieved by
    forward:
      phrases: the lost party $ went looking for | the expedition $ was meant to rescue | the missing voyage sought by $
      questions: who was $ looking for | which lost party was $ meant to rescue | $ went to the aid of what | what was $ on the trail of
    backward:
      roles: rescue mission | search party
      phrases: the parties that went looking for $ | the missions to rescue $ | expeditions on the trail of $
      questions: who went looking for $ | which missions tried to rescue $ | what came to the aid of $ | $ was hunted for by which expeditions
    sameTarget: other missions after the same lost party as $ | expeditions on the same rescue as $
  stop:
    from: Voyage
    to: Landfall
    labels: has landfall | port call | itinerary entry
    flipped: landfall of | made during | part of voyage
    forward:
      roles: stop | landfall | call
      phrases: the stops on $ | the calls logged during $ | the landings $ made
      questions: what stops were logged on $ | list the calls of $ | which landings did $ make | $ itinerary entries
    backward:
      phrases: the voyage that made $ | the expedition whose log has $ | the trip during which $ happened
      questions: which trip made $ | whose log has $ | $ happened on what voyage | during which expedition was $
  place:
    from: Landfall
    to: Place
    labels: landfall location | at place | anchorage
    flipped: site of landfall | has visit
    forward:
      roles: location | anchorage
      phrases: the spot where $ happened | the shore reached at $ | the coast named in $
      questions: where did $ happen | which shore was reached at $ | $ was on what coast | location of $
    backward:
      phrases: the landings at $ | calls made at $ | the logged visits to $
      questions: what landings were made at $ | calls at $ | which log entries are for $ | $ was the scene of which stops
  arrived:
    from: Landfall
    to: date
    labels: arrival date | landed on | date of call
    forward:
      roles: date
      questions: when was $ | what day did $ happen | $ was logged when | year of $
    backward:
      phrases: landings on $
      questions: which call was made on $
  namesake:
    from: Place
    to: Person
    labels: named after | eponym | has namesake
    flipped: eponym of | gave name to
    forward:
      roles: eponym
      phrases: the person $ commemorates | whoever $ takes its name from | the explorer honoured by $
      questions: who does $ commemorate | how did $ get its name | $ is called that in honour of whom | who is remembered in $
    backward:
      phrases: the places commemorating $ | features that bear the name of $ | spots christened for $
      questions: what bears the name of $ | where is $ on the map | what was christened for $ | which places honour $
  days:
    from: Voyage
    to: number
    labels: duration in days | duration | days at sea
    forward:
      roles: length | duration
      questions: how long did $ take | how many days was $ away | $ lasted how long | how long was $ gone
    backward:
      phrases: voyages lasting $ days
      questions: which trip took $ days
chains:
  - +stop +place = where did $ put in | places $ touched at | $ dropped anchor where
  - <place <stop = which expeditions called at $ | voyages that touched at $
  - +stop +arrived = when did $ make land | dates $ went ashore
  - <leader +ship = what ships did $ captain | vessels under $
  - <leader +crew = who served under $ | the men of $
  - <crew +leader = who did $ serve under | captains $ sailed for
  - <leader +sponsor = who bankrolled $ | whose payroll was $ on
  - <search +leader = who led the hunt for $ | captains who went looking for $
  - +search +ship = which ships was $ trying to find | vessels of the lost party $ went after
  - <leader +stop +place = where did $ set foot | lands visited by $
  - <place <stop +leader = which explorers reached $ | who has led a party to $
  - <ship +stop +place = where has $ anchored | ports that saw $
  - <leader <search +sponsor = who paid for the search for $ | backers of missions to rescue the party under $
  - +namesake <leader +departure = where did the person $ commemorates set sail from | home ports of voyages headed by the eponym of $
  - <sponsor +stop +place +namesake = who are the places visited on the money of $ named for | eponyms of spots where trips backed by $ put in
words:
  - +stop +place = port of call | route
  - <crew +leader = captain
  - <leader +sponsor = patron | backer
