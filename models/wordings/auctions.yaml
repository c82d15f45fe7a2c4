# Model-labelled wordings. The format is described in models/README.md.
classes:
  Lot:
    nouns: lot | auction item | listing
    names: Lot 214 | A Pair of Georgian Candlesticks | 1967 Roadster | ITM-55802 | Going Home
  Sale:
    nouns: auction | sale | auction event
    names: Fine Watches Geneva | Spring Country House Sale | L24101 | Modern Prints
  Bid:
    nouns: bid | offer | bid record
    names: BID-88213 | bid 17 | B/4402
  Person:
    nouns: person | client | party
    names: Clara Voss | Henri Dumas | paddle 312 | W. Sellers
  House:
    nouns: auction house | auction firm | saleroom
    names: Harcourt & Bell | Lyon Fine Art | BidHall | Old Barn Auctions
  number:
    names: 4200 | 150 | 86000
  date:
    names: 2024-04-18 | 9 November 2023 | 2025-06-03
relations:
  sale:
    from: Lot
    to: Sale
    labels: offered in | in auction | lot of sale | catalogued in
    flipped: has lot | offers
    forward:
      roles: sale | auction
      phrases: the event where $ comes up | the session featuring $ | the sale with $ in its catalogue
      questions: where does $ come up | which catalogue has $ | $ goes under the hammer in what | what session features $
    backward:
      roles: lot | item | piece
      phrases: the pieces coming up in $ | everything under the hammer at $ | the goods catalogued for $
      questions: what is up for grabs at $ | what is in the catalogue of $ | $ features which pieces | what goes on the block at $
    sameTarget: other pieces in the same catalogue as $ | the items coming up alongside $
  consignor:
    from: Lot
    to: Person
    labels: consignor | consigned by | seller | has vendor
    flipped: consigned | seller of
    forward:
      roles: seller | vendor | consignor
      phrases: the person parting with $ | whoever put $ up | the owner who brought in $
      questions: who put $ up | who is parting with $ | who gets the proceeds of $ | $ was brought in by whom
    backward:
      roles: consignment
      phrases: the pieces $ is parting with | items put up by $ | the things $ brought in
      questions: what is $ getting rid of | what did $ put up | $ is parting with what | which pieces came from $
    sameTarget: other pieces from the same vendor as $ | the items whose seller also put up $
  buyer:
    from: Lot
    to: Person
    labels: sold to | buyer | highest bidder | won by
    flipped: bought | won lot
    forward:
      roles: buyer | winner | purchaser
      phrases: whoever took $ home | the person $ was knocked down to | the collector who secured $
      questions: who took $ home | who ended up with $ | $ was knocked down to whom | who outbid everyone for $
    backward:
      roles: purchase | win
      phrases: the pieces $ took home | items knocked down to $ | the things $ walked away with
      questions: what did $ take home | what did $ walk away with | $ secured which pieces | what went to $
    sameTarget: other pieces taken home by the winner of $ | items that went to the same collector as $
  lot:
    from: Bid
    to: Lot
    labels: bid on | for lot | target item
    flipped: has bid | received bid
    forward:
      phrases: the piece $ was made on | the item $ is trying to win | the object of $
      questions: what was $ for | which piece is $ chasing | $ was made on what | what would $ win
    backward:
      roles: bid | offer
      phrases: the offers made on $ | the bidding for $ | the bids $ attracted
      questions: what offers were made on $ | show the bidding for $ | $ attracted which offers | bid history of $
    sameTarget: the rival offers to $ | other bids on the same piece as $
  bidder:
    from: Bid
    to: Person
    labels: bidder | placed by | has paddle holder
    flipped: placed | made bid
    forward:
      roles: bidder | maker
      phrases: whoever called out $ | the person whose paddle went up for $ | the client behind $
      questions: whose paddle was $ | who called out $ | $ came from whom | who is behind $
    backward:
      roles: bid | offer
      phrases: the offers $ made | bids called out by $ | the bidding done by $
      questions: what offers did $ make | which bids came from $ | $ called out what | bidding record of $
  outbids:
    from: Bid
    to: Bid
    labels: outbids | supersedes | previous bid | raises
    flipped: outbid by | next bid
    forward:
      roles: underbid | previous offer
      phrases: the offer $ topped | the bid beaten by $ | the one just before $
      questions: what did $ top | which offer lost out to $ | $ beat what | what was standing before $
    backward:
      roles: counterbid | next offer
      phrases: the offer that topped $ | the bid $ lost out to | the one just after $
      questions: what topped $ | which offer beat $ | $ was trumped by what | what knocked $ out of the lead
  house:
    from: Sale
    to: House
    labels: held by | auction house | organised by | has host
    flipped: holds | organises
    forward:
      roles: host | organiser
      phrases: the firm putting on $ | the saleroom behind $ | whoever stages $
      questions: who is putting on $ | which saleroom has $ | $ is staged by whom | where do i register for $
    backward:
      roles: sale | auction
      phrases: the events $ puts on | sessions staged by $ | the sales in the calendar of $
      questions: what is $ putting on | what is in the calendar at $ | $ stages which sessions | what is coming up with $
    sameTarget: other events from the firm behind $ | sales at the same saleroom as $
  auctioneer:
    from: Sale
    to: Person
    labels: auctioneer | conducted by | called by
    flipped: conducted | auctioneer of
    forward:
      roles: auctioneer | caller
      phrases: whoever held the gavel at $ | the person on the rostrum for $ | the one taking bids at $
      questions: who held the gavel at $ | who was on the rostrum for $ | $ was taken by whom | who brought the hammer down at $
    backward:
      phrases: the sessions $ presided over | sales with $ on the rostrum | the events where $ held the gavel
      questions: where did $ hold the gavel | what did $ preside over | $ was on the rostrum for what | which sessions did $ take
  hammer:
    from: Lot
    to: number
    labels: hammer price | final price | highest bid amount | realised
    forward:
      roles: result | selling price
      phrases: the sum $ fetched | the money $ went for
      questions: what did $ fetch | how much did $ go for | $ made how much | where did the bidding stop on $
    backward:
      phrases: pieces that fetched $ | items that went for $
      questions: what fetched $ | which piece made $
  reserve:
    from: Lot
    to: number
    labels: reserve price | minimum price | lowest acceptable bid
    forward:
      roles: reserve | floor
      phrases: the least the vendor will take for $ | the threshold $ has to reach
      questions: what is the least they will take for $ | how high must bidding get for $ to sell | $ will not go below what | what is the floor on $
    backward:
      phrases: pieces with a floor of $ | items that must reach $
      questions: what has to reach $ to sell | which piece has a floor of $
  held:
    from: Sale
    to: date
    labels: sale date | held on | auction date
    forward:
      roles: date
      phrases: the day $ takes place | the date set for $
      questions: when is $ | what day does $ happen | $ took place when | when should i turn up for $
    backward:
      phrases: sessions on $ | the sales taking place on $
      questions: what is on for $ | which sales happen on $
chains:
  - <lot +bidder = who went after $ | who raised a paddle for $ | who wanted $
  - <bidder +lot = what did $ go after | which pieces did $ try for
  - +sale +held = when does $ go under the hammer | when was $ sold
  - <consignor +buyer = who bought from $ | who ended up with the things $ put up
  - <buyer +consignor = who did $ buy from | whose pieces did $ take home
  - <bidder <outbids +bidder = who outbid $ | who did $ lose out to | who topped the offers of $
  - <bidder +outbids +bidder = who did $ outbid | whose offers did $ top
  - <consignor +sale +house = which saleroom does $ sell through | who auctions things for $
  - <house <sale +buyer = who has bought at $ | successful customers of $
  - +sale +auctioneer = who knocked down $ | who had the gavel when $ came up
  - <buyer +hammer = what did $ pay for each piece | prices $ bought at
  - <bidder +lot <lot +bidder ! = who else wanted the same pieces as $ | other bidders $ was up against
  - <bidder +lot +hammer = what did the things $ tried for fetch | final prices wherever $ raised a paddle
  - <buyer +sale +held = when did $ buy | on which days did $ win something
  - +lot +consignor = whose piece was $ made on | who would get the money from $
words:
  - <lot +bidder = bidder | contender
  - +sale +held = sale date | auction day
