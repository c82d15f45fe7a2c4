# Model-labelled wordings. The format is described in models/README.md.
classes:
  Hotel:
    nouns: hotel | accommodation | lodging business
    names: The Grand Meridian | Stay Inn | Hotel am Markt | Three Bridges Lodge
  Room:
    nouns: room | accommodation unit | guest room
    names: Room 412 | Garden Suite | B-07 | The Blue Room
  Booking:
    nouns: booking | reservation | stay
    names: RES-77120 | QX4M9P | booking 3051
  Person:
    nouns: person | customer | individual
    names: Helena Brandt | Yusuf Demir | Mrs A. Cole | Li Wen
  Brand:
    nouns: brand | hotel chain | hospitality group
    names: Solace Resorts | Good Night | NHG | Urban Nest Collection
  City:
    nouns: city | destination | town
    names: Porto | Bath | Kuala Lumpur | Lake Placid
  number:
    names: 2 | 4 | 189
  date:
    names: 2024-08-14 | 3 May 2023 | 2025-01-02
relations:
  hotel:
    from: Room
    to: Hotel
    labels: in hotel | room of | belongs to property | hotel
    flipped: has room | offers room
    forward:
      roles: hotel
      phrases: the establishment that has $ | the place where $ is found | the inn offering $
      questions: where is $ | which establishment has $ | $ is in what hotel | where do i go to sleep in $
    backward:
      roles: room | bedroom | suite
      phrases: the bedrooms at $ | the suites $ offers | the accommodation inside $
      questions: what rooms does $ have | what can i book at $ | $ offers which suites | bedrooms at $
    sameTarget: the other rooms in the same hotel as $ | suites under the same roof as $
  room:
    from: Booking
    to: Room
    labels: reserved room | for room | assigned unit | booking room
    flipped: reserved in | has booking
    forward:
      roles: room | allocated room
      phrases: the suite held under $ | the room set aside for $ | the bedroom $ secures
      questions: what was set aside for $ | which key goes with $ | $ gets me which room | what is being held under $
    backward:
      roles: reservation | booking
      phrases: the stays in $ | the reservations holding $ | bookings allocated to $
      questions: what reservations are on $ | which stays were put in $ | $ is held under what reference | what is in the diary for $
    sameTarget: other stays in the same room as $ | reservations given the same suite as $
  guest:
    from: Booking
    to: Person
    labels: guest | has occupant | staying guest | reserved for
    flipped: guest on | stays under
    forward:
      roles: guest | occupant | lodger
      phrases: the person staying under $ | whoever checks in on $ | the travellers named on $
      questions: who is staying on $ | who should reception expect for $ | $ is for whom | who turns up under $
    backward:
      roles: stay | visit
      phrases: the stays of $ | the reservations made for $ | bookings with $ as the traveller
      questions: which reservation is for $ | what stays has $ had | $ checks in under which reference | what has been reserved on behalf of $
    sameTarget: other stays by the guest on $ | reservations for the same traveller as $
    sameSource: the travel companions of $ | people on the same reservation as $
  booker:
    from: Booking
    to: Person
    labels: booked by | booker | reservation made by | has arranger
    flipped: booked | made reservation
    forward:
      roles: booker | arranger
      phrases: whoever phoned in $ | the person who arranged $ | the one who placed $
      questions: who arranged $ | who set up $ | $ was placed by whom | who rang to make $
    backward:
      phrases: the reservations $ placed | stays arranged by $ | the bookings $ phoned in
      questions: what has $ reserved | which stays did $ arrange | $ placed which reservations | what did $ set up
    sameTarget: other stays arranged by whoever placed $ | reservations with the same booker as $
  brand:
    from: Hotel
    to: Brand
    labels: brand | member of chain | operates under | has flag
    flipped: has hotel | brand of
    forward:
      roles: chain | brand | flag
      phrases: the group $ trades under | the chain behind $ | the banner $ flies
      questions: what chain is $ in | whose flag does $ fly | $ trades under what name | which group is behind $
    backward:
      roles: property | member hotel
      phrases: the hotels flying the flag of $ | places run under the $ banner | the establishments in the portfolio of $
      questions: what hotels does $ have | which places carry the name of $ | what is in the portfolio of $ | $ has its logo on which inns
    sameTarget: the sister hotels of $ | other places in the same chain as $
  city:
    from: Hotel
    to: City
    labels: city | located in | hotel location | situated in
    flipped: has accommodation | location of
    forward:
      roles: city | town | location
      phrases: the town where $ stands | the destination $ is in | wherever $ is
      questions: where is $ | what town do i travel to for $ | $ is in which destination | whereabouts is $
    backward:
      roles: hotel
      phrases: places to stay in $ | the lodgings in $ | $ hotels
      questions: where can i sleep in $ | somewhere to stay in $ | what lodging does $ have | where can i get a bed in $
    sameTarget: other places to stay in the same town as $ | hotels sharing a city with $
  replaces:
    from: Booking
    to: Booking
    labels: replaces | rebooking of | supersedes | amends
    flipped: replaced by | rebooked as
    forward:
      roles: original booking | predecessor
      phrases: the reservation $ took the place of | the stay cancelled in favour of $ | the old booking behind $
      questions: what was $ before it was changed | which reservation did $ override | what got cancelled to make way for $ | $ is a redo of what
    backward:
      roles: replacement | rebooking
      phrases: the reservation that took over from $ | the new stay issued instead of $ | the booking $ was turned into
      questions: what did $ get changed to | which reservation overrides $ | what is the new reference for $ | $ was dropped in favour of what
  overflow:
    from: Hotel
    to: Hotel
    labels: overflow hotel | relocates guests to | has backup property
    flipped: takes overflow from | backup for
    forward:
      roles: fallback | backup
      phrases: the place $ sends people when full | the hotel that takes the spillover from $ | the inn $ falls back on
      questions: where do people go when $ is full | who takes the spillover from $ | $ walks its guests to where | where do i end up if $ is overbooked
    backward:
      phrases: the hotels that send their spillover to $ | places that fall back on $ | the inns $ helps out when they are full
      questions: who sends spare guests to $ | whose spillover does $ take | $ is the fallback for which places | which hotels lean on $ when overbooked
    sameTarget: other hotels with the same fallback as $ | places that send their spillover to the same inn as $
  capacity:
    from: Room
    to: number
    labels: maximum occupancy | max guests | sleeps | room capacity
    forward:
      roles: capacity | guest limit
      phrases: the number of people $ sleeps | the headcount allowed in $
      questions: how many does $ sleep | how many of us fit in $ | what is the most people allowed in $ | $ takes how many
    backward:
      phrases: rooms that sleep $ | suites for up to $ people
      questions: which room sleeps $ | what takes a party of $
  checkIn:
    from: Booking
    to: date
    labels: check-in date | arrival | starts on
    forward:
      roles: arrival date | first night
      phrases: the day $ begins | the date $ kicks off
      questions: when does $ start | what day is the first night of $ | $ begins when | when do they turn up for $
    backward:
      phrases: the stays starting on $ | arrivals for $
      questions: which stays begin on $ | what arrivals are due on $
  stars:
    from: Hotel
    to: number
    labels: star rating | stars | has classification
    forward:
      roles: rating | grade
      phrases: the stars awarded to $ | the class $ is rated at
      questions: how many stars has $ got | how posh is $ | $ is graded what | what class of place is $
    backward:
      phrases: $ star hotels | places graded $
      questions: which places have $ stars | what is rated $
chains:
  - <guest +room = what room is $ in | which door do i knock on for $
  - <room +guest = who slept in $ | who is in $ | $ occupants
  - <guest +room +hotel = where is $ staying | which place put $ up | $ spent the night at what hotel
  - <hotel <room +guest = who has stayed at $ | $ guest list | who is sleeping at $
  - <guest +checkIn = when does $ arrive | what day should we expect $
  - <guest +booker = who booked for $ | who sorted out the accommodation for $
  - <booker +guest = who did $ book for | on whose behalf does $ make reservations
  - <city +brand = which chains are in $ | groups with a presence in $
  - <brand +city = where can i stay with $ | $ destinations
  - <guest +room +hotel +city = what town is $ staying in | which cities has $ spent the night in
  - <replaces +checkIn = what date was $ moved to | new arrival day now that $ has been rebooked
  - +replaces +room = which room was it before the change to $ | suite on the reservation that $ overrode
  - +hotel +overflow +stars = how many stars has the fallback for the hotel with $ | $ is in a hotel whose backup is graded what
  - <guest +room <room +guest ! = who else has slept in the same room as $ | other people given a suite that $ had
  - +room +hotel +brand = which chain is $ with | $ earns points with what group
words:
  - <hotel <room +guest = guest | visitor
  - <guest +checkIn = arrival date
