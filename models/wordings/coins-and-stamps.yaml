# Model-labelled wordings. The format is described in models/README.md.
classes:
  Coin:
    nouns: coin | coin type | piece
    names: 1933 Double Eagle | RIC II 207 | Gothic Crown | Walking Liberty Half
  Stamp:
    nouns: stamp | postage stamp | postal issue
    names: Penny Black | Scott C3a | Inverted Swan | The Whole Country Is Red
  Issuer:
    nouns: issuer | country | issuing authority
    names: Western Australia | Roman Empire | USA | Free City of Danzig
  Person:
    nouns: person | individual | figure
    names: Queen Victoria | William Wyon | Hadrian | A. de Ferrary
  Mint:
    nouns: mint | minting facility | workshop
    names: Carson City | Tower Hill | Lugdunum | CC-2
  Metal:
    nouns: metal | alloy | material
    names: silver | electrum | cupronickel | 22 carat gold
  number:
    names: 1 | 28.3 | 445500
  date:
    names: 1840-05-06 | 1933 | 1968-11-25
relations:
  issuer:
    from: Coin
    to: Issuer
    labels: issuer | issued by | has authority | coin country
    flipped: issued coin | issuer of | coinage
    forward:
      roles: issuer | country
      phrases: the state that put out $ | the country where $ was legal tender | the authority behind $
      questions: whose money was $ | where was $ legal tender | who put $ into circulation | where could you spend $
    backward:
      roles: coin | coinage | currency
      phrases: the coins of $ | the pieces $ put into circulation | the small change used in $
      questions: what coins did $ put out | what did people pay with in $ | $ coinage | which pieces circulated in $
    sameTarget: other coins from the same country as $ | pieces from the state behind $
  postal:
    from: Stamp
    to: Issuer
    labels: postal administration | released by | stamp country | has issuing post
    flipped: released stamp | has postal issue
    forward:
      roles: country | postal authority
      phrases: the country whose post office sold $ | the territory $ comes from | the place where $ was valid on mail
      questions: whose post office sold $ | where is $ from | where could you mail a letter with $ | $ was valid in which territory
    backward:
      roles: stamp | postage
      phrases: the stamps of $ | the postage sold in $ | whatever went on envelopes in $
      questions: what stamps did $ bring out | what went on envelopes in $ | $ postage | philately of $
    sameTarget: stamps from the same post office as $ | other postage of the country behind $
  portrait:
    from: Coin
    to: Person
    labels: obverse portrait | depicts | has effigy
    flipped: portrayed on | effigy on
    forward:
      roles: effigy | portrait | bust
      phrases: the face on $ | whoever is on the heads side of $ | the ruler shown on $
      questions: whose face is on $ | who is on the heads side of $ | $ shows whom | who looks out from $
    backward:
      phrases: the coins with the head of $ | pieces showing $ | money bearing the likeness of $
      questions: what money is $ on | which coins carry the head of $ | $ has their face on what pieces | where is the bust of $ used
    sameTarget: coins with the same face as $ | other pieces showing the ruler on $
  engraver:
    from: Coin
    to: Person
    labels: engraver | designed by | has die cutter | artist
    flipped: engraved | designer of
    forward:
      roles: engraver | designer | sculptor
      phrases: whoever cut the dies for $ | the artist behind $ | the person who modelled $
      questions: who cut the dies for $ | whose artwork is $ | who modelled $ | $ carries the initials of which artist
    backward:
      roles: design
      phrases: the coins $ modelled | pieces from dies cut by $ | the handiwork of $
      questions: what did $ cut dies for | which pieces are the handiwork of $ | $ modelled what | coins with art by $
    sameTarget: other coins by the same artist as $ | pieces from the hand that modelled $
  honours:
    from: Stamp
    to: Person
    labels: commemorates | stamp subject | features person
    flipped: commemorated on | featured on
    forward:
      roles: subject | honoree
      phrases: the person pictured on $ | whoever $ pays tribute to | the figure celebrated by $
      questions: who is pictured on $ | who does $ pay tribute to | $ celebrates whom | in whose memory was $ printed
    backward:
      phrases: the stamps picturing $ | postal tributes to $ | postage celebrating $
      questions: which stamps picture $ | what postage celebrates $ | postal tributes to $ | $ made it onto which stamps
    sameTarget: stamps picturing the same person as $ | other tributes to the figure on $
  mint:
    from: Coin
    to: Mint
    labels: mint | struck at | has mint | place of production
    flipped: struck | mint of | produced
    forward:
      roles: mint
      phrases: the workshop that turned out $ | the place $ was coined | the facility whose mark is on $
      questions: where was $ made | whose mark is on $ | which workshop turned out $ | $ came off the presses where
    backward:
      roles: output | product
      phrases: the coins made at $ | pieces with the mark of $ | everything $ turned out
      questions: what did $ turn out | which pieces carry the mark of $ | what was coined at $ | output of $
    sameTarget: coins made in the same place as $ | other pieces with the mintmark of $
  metal:
    from: Coin
    to: Metal
    labels: composition | made of | has material | alloy
    flipped: used in | metal of
    forward:
      roles: metal | alloy
      phrases: the stuff $ is made from | the metal in $ | what you get by melting $
      questions: what is $ made from | what would I get by melting $ | $ is in what alloy | what went into $
    backward:
      phrases: the coins in $ | pieces containing $ | money made from $
      questions: which pieces contain $ | $ coins | what was coined in $ | what money is made from $
  imitates:
    from: Coin
    to: Coin
    labels: imitation of | modelled on | has prototype | copies
    flipped: imitated by | prototype of | has imitation
    forward:
      roles: prototype | model | original
      phrases: the coin $ mimics | the piece $ borrows its look from | the original behind $
      questions: what does $ mimic | where does $ get its look | $ is a knock-off of what | what was the template for $
    backward:
      roles: imitation | knock-off | derivative
      phrases: the coins that mimic $ | knock-offs of $ | pieces borrowing their look from $
      questions: what mimics $ | which coins ripped off $ | $ was the template for what | what took its look from $
    sameTarget: other knock-offs of the coin $ mimics | pieces with the same prototype as $
  overprint:
    from: Stamp
    to: Stamp
    labels: overprint of | base stamp | surcharged on
    flipped: has overprint | overprinted as | base stamp of
    forward:
      roles: underlying stamp | base stamp
      phrases: the stamp underneath $ | the issue reused to make $ | what $ was before the extra lettering
      questions: what is underneath the lettering on $ | which issue was reused to make $ | $ started out as what | what was $ printed over
    backward:
      roles: overprint | surcharge
      phrases: the stamps made by reusing $ | the surcharged versions of $ | what $ became with extra lettering
      questions: what was $ turned into | which issues reuse $ | surcharged versions of $ | what was printed over $
  mintage:
    from: Coin
    to: number
    labels: mintage | quantity struck | production total
    forward:
      roles: mintage | production run
      questions: how many of $ were made | how rare is $ | how big was the run of $ | $ was produced in what numbers
    backward:
      phrases: coins with a run of $
      questions: which piece had only $ made
  face:
    from: Stamp
    to: number
    labels: face value | denomination | nominal value
    forward:
      roles: denomination | face value
      questions: how much did $ cost at the counter | how much postage does $ pay | what figure is printed on $ | $ sold for how much when new
    backward:
      phrases: stamps denominated $
      questions: which stamps pay $ in postage
  released:
    from: Stamp
    to: date
    labels: first day of issue | issue date | earliest known use
    forward:
      roles: release date | first day
      questions: when did $ go on sale | how old is $ | $ came out when | when did $ hit post offices
    backward:
      phrases: stamps that came out on $
      questions: what went on sale on $
chains:
  - <issuer +mint = where did $ have its money made | workshops coining for $
  - <mint +issuer = who did $ make money for | countries supplied by $
  - <issuer +portrait = who is on the money of $ | faces on $ coins
  - <postal +honours = who has $ put on its stamps | people pictured on the postage of $
  - <portrait +engraver = who sculpted $ for coins | artists who cut the head of $
  - <engraver +portrait = whose heads did $ cut | sitters on coins by $
  - +imitates +issuer = whose money does $ mimic | country of the original behind $
  - <imitates +issuer = who copied $ | states that put out knock-offs of $
  - +overprint +face = what did $ cost before the surcharge | denomination underneath $
  - +portrait <honours +released = when did stamps of the face on $ come out | release dates of postage picturing whoever is on $
  - <issuer <imitates +mint = where were knock-offs of the coins of $ made | workshops that copied $ money
  - +postal <issuer +metal = what are coins made of in the country $ comes from | alloys used by the state whose post office sold $
  - <honours <overprint +postal = who surcharged the stamps picturing $ | countries that reused postage showing $
  - +engraver <engraver ! +mintage = how rare are the other coins by the artist behind $ | run sizes of whatever else the designer of $ did
  - +honours <portrait +imitates +mint = where were the originals behind coins showing the person on $ made | mint of the prototypes of pieces with the head of the subject of $
words:
  - <imitates +issuer = imitator
  - <engraver +portrait = sitter
