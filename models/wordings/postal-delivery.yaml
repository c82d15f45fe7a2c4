# Model-labelled wordings. The format is described in models/README.md.
classes:
  Item:
    nouns: mail item | parcel | postal item
    names: RR123456785GB | parcel 40917 | 1Z 884 02E | Birthday Box
  Person:
    nouns: person | party | individual
    names: Agnes Holt | Tariq Bello | Ms J. Winter | Sam Post
  Address:
    nouns: address | delivery point | postal address
    names: 8 Larch Way | PO Box 312 | Flat 2, Mill House | Journey's End
  Route:
    nouns: route | delivery round | walk
    names: Round 17 | R-044 | Hill Farms Loop | Town Centre North
  Office:
    nouns: post office | postal facility | sorting centre
    names: Eastgate Delivery Office | Mount Pleasant | MC-09 | National Hub
  Scan:
    nouns: scan | tracking event | scan record
    names: EVT-771204 | scan 58 | T/00931
  number:
    names: 450 | 2.3 | 1200
  date:
    names: 2024-12-18 | 6 March 2025 | 2023-07-01
relations:
  sender:
    from: Item
    to: Person
    labels: sender | sent by | has originator | mailed by
    flipped: sent | sender of
    forward:
      roles: sender | shipper
      phrases: whoever posted $ | the person $ is from | the one who put $ in the mail
      questions: who posted $ | who is $ from | whose name is on the back of $ | $ was dropped in the box by whom
    backward:
      roles: outgoing mail
      phrases: the parcels from $ | letters posted by $ | whatever $ put in the mail
      questions: what did $ post | which packets are from $ | $ mailed what | what went out from $
    sameTarget: other parcels from whoever posted $ | letters with the same sender as $
  addressee:
    from: Item
    to: Person
    labels: addressee | recipient | addressed to | has consignee
    flipped: recipient of | is sent
    forward:
      roles: recipient | addressee
      phrases: the person $ is meant for | whoever is waiting for $ | the one who should get $
      questions: who is $ for | who is expecting $ | whose name is on the front of $ | $ should reach whom
    backward:
      roles: incoming mail
      phrases: the parcels for $ | letters meant for $ | whatever is on its way to $
      questions: anything for $ | what is $ expecting | what is on its way to $ | $ is due to get what
    sameTarget: other parcels for the same person as $ | letters sharing a recipient with $
  destination:
    from: Item
    to: Address
    labels: delivery address | deliver to | destination
    flipped: destination of | receives item
    forward:
      roles: destination
      phrases: the door $ is headed for | the place written on $ | wherever $ has to go
      questions: where is $ going | which door does $ go to | $ is bound for where | where should $ be left
    backward:
      roles: delivery
      phrases: the mail bound for $ | parcels headed to $ | the letters to be left at $
      questions: what is headed to $ | what goes through the letterbox at $ | any post for $ | $ is getting which packets
    sameTarget: other mail going to the same door as $ | parcels bound for the same place as $
  route:
    from: Address
    to: Route
    labels: on route | served by round | delivery walk
    flipped: serves | has stop
    forward:
      roles: round | route | beat
      phrases: the round that takes in $ | the walk passing $ | the run that calls at $
      questions: which round takes in $ | what run calls at $ | $ is on which beat | which walk passes $
    backward:
      roles: stop | call
      phrases: the doors along $ | the houses $ calls at | addresses covered by $
      questions: where does $ call | which doors are along $ | $ takes in what houses | stops on $
    sameTarget: other doors on the same round as $ | houses sharing a walk with $
  carrier:
    from: Route
    to: Person
    labels: carrier | walked by | has postal worker | assigned courier
    flipped: walks | carrier on
    forward:
      roles: postie | mailman | courier
      phrases: whoever does $ | the postie covering $ | the person who carries the bag on $
      questions: who does $ | who carries the bag on $ | $ is covered by whom | who is out on $
    backward:
      roles: round | beat
      phrases: the round $ does | the walks covered by $ | the run $ goes out on
      questions: which round does $ do | what beat is $ on | $ covers what | where does $ carry the bag
  office:
    from: Route
    to: Office
    labels: based at | delivery office | starts from
    flipped: operates route | base of
    forward:
      roles: base | depot
      phrases: the depot $ sets out from | the office that runs $ | the place where $ is prepared
      questions: where does $ set out from | which depot runs $ | $ is bagged up where | where does $ begin
    backward:
      roles: round | walk
      phrases: the rounds leaving from $ | walks run out of $ | the runs prepared at $
      questions: which rounds leave from $ | what is run out of $ | $ sends out which walks | beats belonging to $
    sameTarget: other rounds from the same depot as $ | walks sharing a base with $
  feeds:
    from: Office
    to: Office
    labels: dispatches to | feeds | next facility | sends mail to
    flipped: receives mail from | fed by
    forward:
      roles: next hop | onward hub
      phrases: the centre $ passes its sacks to | the facility downstream of $ | wherever post goes after $
      questions: where does post go after $ | who gets the sacks from $ | $ hands on to what | what is downstream of $
    backward:
      roles: feeder | upstream office
      phrases: the offices passing their sacks to $ | the facilities upstream of $ | wherever post is before $
      questions: where does $ get its post from | whose sacks arrive at $ | what is upstream of $ | $ takes in bags from where
    sameTarget: other offices sending to the same hub as $ | facilities with the same next hop as $
  redirect:
    from: Address
    to: Address
    labels: redirects to | forwarding address | forwarded to
    flipped: receives redirection from | former address
    forward:
      roles: forwarding address | new address
      phrases: the place post for $ is sent on to | the door that gets the mail of $ | wherever $ is diverted to
      questions: where does post for $ end up | where is $ diverted to | mail to $ gets sent on where | where did the people at $ move
    backward:
      roles: old address | previous address
      phrases: the places whose post is sent on to $ | the doors diverted to $ | the homes whose mail $ now gets
      questions: whose post gets sent on to $ | what is diverted to $ | $ gets the mail of which old home | where did the people at $ move from
  scanned:
    from: Scan
    to: Item
    labels: scanned item | tracks | event for
    flipped: has scan | tracked by
    forward:
      roles: parcel
      phrases: the packet read in $ | the item $ logged | the parcel beeped at $
      questions: what was read in $ | which packet does $ log | $ is about what parcel | whose barcode is in $
    backward:
      roles: scan | tracking entry
      phrases: the tracking entries for $ | the barcode reads of $ | the sightings of $
      questions: show the tracking for $ | what reads are there of $ | $ was logged in which events | trail of $
  at:
    from: Scan
    to: Office
    labels: scan location | recorded at | facility
    flipped: location of scan | recorded
    forward:
      roles: location | site
      phrases: the place $ happened | the centre that logged $ | the building where $ was taken
      questions: where did $ happen | which centre logged $ | $ was taken where | what site is on $
    backward:
      roles: scan
      phrases: the reads taken at $ | events logged by $ | the barcode checks in $
      questions: what events did $ log | which reads were taken at $ | $ produced which entries | tracking entries from $
  weight:
    from: Item
    to: number
    labels: weight | mass in grams | item weight
    forward:
      roles: weight
      phrases: the grams $ comes to | the reading on the scales for $
      questions: how heavy is $ | what did the scales say for $ | $ weighs what | how many grams is $
    backward:
      phrases: parcels weighing $ | packets of $ grams
      questions: what weighs $ | which packet is $ grams
  delivered:
    from: Item
    to: date
    labels: delivered on | delivery date | date received
    forward:
      roles: arrival date
      phrases: the day $ turned up | the date $ was handed over
      questions: when did $ turn up | when did $ get there | $ arrived when | what day did $ land on the mat
    backward:
      phrases: the mail that turned up on $ | parcels handed over on $
      questions: what turned up on $ | which packets arrived on $
chains:
  - <scanned +at = where has $ been | which centres did $ pass through | where was $ seen
  - <at +scanned = what went through $ | parcels spotted at $
  - <sender +addressee = who did $ write to | who is getting something from $
  - <addressee +sender = who wrote to $ | who does $ get post from
  - +route +carrier = who brings the post to $ | postie for $
  - +destination +route +carrier = who will bring $ | which postie has $ in the bag
  - <carrier <route = where does $ deliver | which doors does $ knock on
  - <carrier <route <destination = what is in the bag of $ | which parcels must $ drop off
  - +destination +redirect = where will $ be sent on to | $ gets diverted where
  - <redirect <destination = what mail is being sent on to $ | parcels for the old home of the people at $
  - +route +office +feeds = where does the depot serving $ send its sacks | next hub after the local office for $
  - <sender <scanned +at = where have the parcels from $ got to | centres that handled what $ posted
  - <addressee +delivered = when did $ get post | days something arrived for $
  - <addressee +sender <sender +addressee ! = who else hears from the people who write to $ | other recipients of the senders mailing $
  - <feeds <office +carrier = who does the rounds at offices feeding $ | posties based upstream of $
words:
  - +route +carrier = postman | mail carrier
  - +route +office = local delivery office
