# Model-labelled wordings. The format is described in models/README.md.
classes:
  Sight:
    nouns: attraction | sight | point of interest | landmark
    names: Bridge of Whispers | Old Town Hall | POI-2281 | The Blue Grotto | Top of the World
  Destination:
    nouns: destination | place | area
    names: Dubrovnik | Lake District | Kyoto | Costa Verde
  Tour:
    nouns: tour | excursion | trip
    names: Ghosts and Legends Walk | T-118 | Three Islands in a Day | Sunset Loop
  Stop:
    nouns: itinerary stop | itinerary item | scheduled visit
    names: STOP-41 | item 3 of day 2 | visit 9907
  Guide:
    nouns: guide | tour leader | person
    names: Marta Kovac | Hiro Abe | Sam O'Dell
  Hotel:
    nouns: hotel | accommodation | lodging
    names: Hotel Bellavista | The Traveller's Rest | Inn 21
  number:
    names: 12 | 7.5 | 45 | 90
  date:
    names: 2024-06-03 | 14 August 2025 | 2023-12-27
relations:
  located:
    from: Sight
    to: Destination
    labels: located in | destination | has location | situated in
    flipped: has attraction | tourist sight | offers
    forward:
      roles: location | whereabouts
      phrases: the place you go to see $ | the area where $ stands | the town that boasts $
      questions: where is $ | where do I go to see $ | which town boasts $ | $ can be found where
    backward:
      roles: attraction | sight | highlight
      phrases: things to see in $ | the must-sees of $ | the spots worth a look in $
      questions: what is there to see in $ | what shouldn't I miss in $ | $ things to do | what draws visitors to $
    sameTarget: other things to see in the same town as $ | sights that share a destination with $
  within:
    from: Destination
    to: Destination
    labels: part of | within region | parent destination | contained in
    flipped: contains | has subarea | includes
    forward:
      roles: region | wider area
      phrases: the region around $ | the wider area $ lies in | the territory that takes in $
      questions: what region is $ in | what takes in $ | $ lies within what | which part of the world is $ in
    backward:
      roles: subarea | district
      phrases: the places inside $ | the towns that make up $ | the areas $ takes in
      questions: what places are in $ | what does $ take in | where can I go within $ | $ is made up of what
    sameTarget: other places in the same region as $ | the rest of the area around $
  view:
    from: Sight
    to: Sight
    labels: overlooks | has view of | looks onto
    flipped: visible from | overlooked by | seen from
    forward:
      roles: view | outlook
      phrases: the sights you can see from $ | the landmarks $ looks out on | everything in view from $
      questions: what can I see from $ | what does $ look out on | standing on $ I would spot what | $ gives a panorama of what
    backward:
      roles: viewpoint | vantage point
      phrases: the spots you can see $ from | places that look out on $ | the lookouts facing $
      questions: where can I see $ from | what looks out on $ | where do I stand for a picture of $ | $ can be spotted from where
    sameTarget: other spots with the same view as $ | lookouts facing what $ faces
    sameSource: other sights in view from the same spots as $ | landmarks that share a viewpoint with $
  stop:
    from: Tour
    to: Stop
    labels: has stop | itinerary item | schedule entry
    flipped: stop on | part of tour | in itinerary of
    forward:
      roles: stop | itinerary item
      phrases: the items on the schedule of $ | the halts $ makes | the itinerary entries of $
      questions: what items are on the schedule of $ | which halts does $ make | $ itinerary entries | list the stop records of $
    backward:
      roles: tour
      phrases: the trip that includes $ | the excursion with $ on its schedule | the tour $ is part of
      questions: which trip includes $ | whose schedule has $ | $ is on what excursion | what tour is $ part of
  visits:
    from: Stop
    to: Sight
    labels: visits | at attraction | stop location | place visited
    flipped: visited at | has visit | site of stop
    forward:
      roles: sight | attraction
      phrases: the sight seen at $ | the place $ is spent at | the landmark scheduled for $
      questions: what do we see at $ | where is $ spent | $ is at which landmark | what is scheduled for $
    backward:
      phrases: the halts made at $ | itinerary items for $ | the scheduled visits to $
      questions: which halts are at $ | what itinerary items cover $ | scheduled visits to $ | $ is the site of which stops
  guide:
    from: Tour
    to: Guide
    labels: guide | led by | has tour leader | escorted by
    flipped: leads | guide of | escorts
    forward:
      roles: guide | leader | escort
      phrases: whoever takes the group on $ | the person leading $ | the one showing people around on $
      questions: who leads $ | who will show us around on $ | who takes the group on $ | $ is with whom
    backward:
      roles: tour | excursion
      phrases: the trips $ leads | outings escorted by $ | the walks with $ in charge
      questions: what does $ lead | which outings can I do with $ | $ takes groups on what | trips run by $
    sameTarget: other trips with the leader of $ | outings with the same guide as $
  pickup:
    from: Tour
    to: Hotel
    labels: pickup point | departs from | collects at
    flipped: pickup for | departure point of
    forward:
      roles: pickup point | meeting point
      phrases: the hotel $ leaves from | the lobby where $ collects people | the place you join $
      questions: where does $ collect us | where do I join $ | $ sets out from which hotel | where do we meet for $
    backward:
      phrases: trips that collect from $ | outings leaving $ | the tours you can join at $
      questions: what leaves from $ | which trips will fetch me at $ | what can I join at $ | $ is the meeting point for what
    sameTarget: trips leaving from the same hotel as $ | other outings that collect where $ does
  dropoff:
    from: Tour
    to: Hotel
    labels: drop-off point | ends at | returns to
    flipped: drop-off for | end point of
    forward:
      roles: drop-off | end point
      phrases: the hotel $ finishes at | the place $ lets people off | the lodging where $ winds up
      questions: where does $ let us off | where do we end up after $ | $ finishes where | which hotel does $ bring you back to
    backward:
      phrases: trips that wind up at $ | outings that bring you back to $ | tours finishing at $
      questions: what finishes at $ | which trips bring me back to $ | what lets people off at $ | $ is the last call for what
  hotel:
    from: Destination
    to: Hotel
    labels: has accommodation | hotel | lodging option
    flipped: hotel in | based in | accommodation for
    forward:
      roles: hotel | accommodation
      phrases: places to stay in $ | the lodgings in $ | somewhere to sleep in $
      questions: where can I stay in $ | where do I sleep in $ | a bed for the night in $ | $ has which lodgings
    backward:
      roles: town | location
      phrases: the town $ is in | the resort where you find $ | the area $ puts you in
      questions: where is $ | if I book $ where will I be | $ is in which resort | what town has $
    sameSource: other places to stay in the same town as $ | the local competitors of $
  fee:
    from: Sight
    to: number
    labels: admission fee | ticket price | entry cost
    forward:
      roles: admission | entry fee | ticket price
      phrases: the cost of getting into $ | the charge at the gate of $ | the price of a ticket for $
      questions: how much to get into $ | what do they charge at $ | what is a ticket for $ | $ costs what
    backward:
      phrases: sights that charge $ | places costing $ to enter | attractions with tickets at $
      questions: what costs $ to get into | where is a ticket $ | who charges $ at the gate | sights priced at $
  departs:
    from: Tour
    to: date
    labels: next departure | departure date | runs on
    forward:
      roles: departure date | next departure
      phrases: the day $ sets off | the date $ next runs | the day you can go on $
      questions: when does $ leave | when can I go on $ | $ next runs when | what day is $
    backward:
      phrases: trips leaving on $ | outings that run on $ | the departures on $
      questions: what leaves on $ | what can I book for $ | outings on $ | which trip sets off on $
chains:
  - +stop +visits = what will I see on $ | where does $ take you | $ highlights
  - <visits <stop = which trips go to $ | how can I see $ with a group
  - <located +fee = what do the sights in $ charge | $ ticket prices
  - +located +hotel = where should I stay to see $ | beds in the same town as $
  - <hotel <located = what is there to see if I stay at $ | sights in the town of $
  - <view +fee = how much to get up somewhere with a view of $ | entry cost of the lookouts facing $
  - +view +located = where are the things you can see from $ | towns of the landmarks $ looks out on
  - <within <located = what is there to see in the towns of $ | attractions in places inside $
  - <visits <stop +guide = who can show me round $ | leaders who take groups to $
  - <visits <stop +departs = when is there a trip to $ | dates I can be taken to $
  - <guide +stop +visits = where does $ take people | sights shown by $
  - +stop +visits +located = which towns does $ pass through | $ covers what areas
  - <pickup +stop +visits = what can I get taken to from $ | sights on trips that collect at $
  - +stop +visits +fee = what entry charges will I meet on $ | ticket prices along $
  - <visits <stop +stop +visits ! = what else do trips to $ take in | other sights on the same tours as $
  - +hotel <pickup +stop +visits = what do trips from hotels in $ go and see | sights I can be driven to when staying in $
