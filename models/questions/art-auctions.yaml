# Model-labelled. The format is described in README.md.
classes:
  Artwork: artwork | work | piece = Harbour at Dusk | Composition No. 9 | Silence | Woman with Quinces | Aurora | K-52
  Painting: Artwork > painting | picture
  Sculpture: Artwork > sculpture | statue
  Artist: artist | creator | maker = Odile Marchand | Henrik Saal | Bai Lun | Master of Tolna | Flint
  Sale: auction | sale | auction event = Modern Evening Sale | Aurora | L24-006 | Spring Masters | The Verhoef Estate
  House: auction house | auctioneer | saleroom = Harcourt & Bell | Dorn | Maison Leclair | BX7 Auctions
  Collector: collector | client | bidder = Vera Lindt | Okada Foundation | Paddle 318 | Marcus Oyelaran | Grant
  Lot: lot | auction result | catalogue entry
relations:
  artist: Artwork > Artist; artist | created by | attributed to | ~created
  made: Artwork > date; date created | year made | executed
  height: Artwork > number; height | height cm | h
  width: Artwork > number; width | width cm | w
  medium: Artwork > text; medium | technique | material = oil | watercolour | bronze | marble | acrylic
  signed: Artwork > text; signed | has signature | sig flag = true | false
  born: Artist > date; born | birth date | b yr
  died: Artist > date; died | death date | d yr
  nationality: Artist > text; nationality | country | nat = France | Netherlands | China | Hungary | Mexico
  teacher: Artist > Artist; studied under | pupil of | ~taught
  work: Lot > Artwork; work offered | item | object | ~offered as
  sale: Lot > Sale; sale | offered in | auction | ~has lot
  estimate: Lot > number; estimate | presale estimate | est amt
  hammer: Lot > number; hammer price | price realised | sold for
  bids: Lot > number; bids | number of bids | bid cnt
  result: Lot > text; result | lot status | outcome = sold | unsold | withdrawn
  buyer: Lot > Collector; buyer | won by | purchaser | ~bought
  seller: Lot > Collector; consignor | seller | vendor | ~consigned
  house: Sale > House; auction house | held by | organiser | ~held
  date: Sale > date; sale date | held on | auction dt
  city: Sale > text; city | location | venue city = London | Paris | Hong Kong | New York
  premium: House > number; buyers premium | commission rate | fee pct
  founded: House > date; founded | established | trading since
questions:
  - '"Harbour at Dusk" -work +buyer = Who bought Harbour at Dusk? | winning bidders for harbour at dusk'
  - '"Silence" -work +hammer = What did Silence fetch? | silence price realised'
  - '"Vera Lindt" -buyer +work +artist = Which artists does Vera Lindt collect? | creators of the pieces vera lindt has won'
  - '"Spring Masters" -sale +work = What was in Spring Masters? | List the pieces offered at spring masters.'
  - '"Woman with Quinces" -work +sale +house = Which auctioneers have handled Woman with Quinces? | woman with quinces went through what houses'
  - '"Okada Foundation" -seller +work = What has the Okada Foundation put up for sale? | works consigned by okada foundation'
  - '"Bai Lun" -artist -work +buyer = Who buys Bai Lun? | purchasers of bai lun''s works'
  - '"K-52" -work +sale +date = When did K-52 come up at auction? | k-52 sale dates'
  - 'Sale lacks(-sale) between(+date, 2020, 2022) = auctions between 2020 and 2022 with no lots | Which sales held from 2020 to 2022 have an empty catalogue?'
  - '"BX7 Auctions" -house show(min(+date)) = When did BX7 Auctions hold its first sale? | earliest auction date for bx7 auctions'
  - 'Lot ge(+bids, 20) show(+work, +bids) = work and bid count for lots with at least twenty bids | Which pieces drew 20 or more bids on a lot, and how many exactly?'
  - '"Silence" +artist show(+born, +died) = When was the maker of Silence born, and when did they die? | birth and death dates of silence''s artist'
  - 'Sale with(+city "Paris") +house show(+premium, +founded) = premium and founding date of houses that have held a sale in Paris | For auctioneers with a paris auction, what''s their fee and when were they established?'
  - 'Sale without(+house "Dorn") -sale show(avg(+hammer)) = average hammer price at sales not run by Dorn | Outside dorn''s auctions, what does a lot fetch on average?'
  - 'Sale sort(+date) = all the auctions in chronological order | List sales from earliest to latest.'
  - '"Henrik Saal" -artist -work with(+result "sold") count = How many Henrik Saal lots have sold? | count of sold lots for works by henrik saal'
  - '"The Verhoef Estate" connect("Master of Tolna":Artist) = What has The Verhoef Estate got to do with the Master of Tolna? | link between the verhoef estate and master of tolna'
  - 'Artwork is(Painting) le(+width, 90) show(it, +height) = My wall takes 90 cm across at most; show paintings that fit, with their height. | pictures no wider than 90, and how tall each is'
  - '"Marcus Oyelaran" -buyer count = How many lots has Marcus Oyelaran won? | marcus oyelaran purchase count'
  - '"Marcus Oyelaran" -buyer show(sum(+hammer)) = How much has Marcus Oyelaran spent at the hammer? | total hammer price of marcus oyelaran''s buys'
  - 'House top(+premium) +founded = When was the house with the steepest fee founded? | founding year of the auctioneer with highest buyers premium'
  - '"L24-006" -sale lacks(+estimate) +work = Which works in L24-006 have no estimate? | l24-006 pieces with estimate missing'
  - '"Aurora" +artist = who made Aurora | Creator of aurora?'
  - '"Aurora" -sale count = How many lots were in Aurora? | aurora auction lot count'
  - '"Maison Leclair" -house +city show(it, count(back)) = Maison Leclair sales per city | How many auctions has maison leclair held in each location?'
  - '"Dorn" show(+premium, +founded) = What does Dorn charge buyers and since when has it traded? | dorn premium and founding date'
  - '"Flint" +teacher = Who did Flint study with? | flint''s master'
  - '"Flint" -teacher = Who did Flint train? | pupils of flint'
  - 'Artist with(+teacher "Henrik Saal") show(+nationality, +died) = nationality and death date of Henrik Saal''s students | Where were those taught by henrik saal from, and when did they die?'
  - '"K-52" +artist -artist others = What else has the artist behind K-52 made? | other pieces by k-52''s creator'
  - '"Odile Marchand" -artist top(+made) = Odile Marchand''s last work | What''s the most recent piece by odile marchand?'
  - 'Artwork is(Sculpture) with(+medium "bronze") count = how many bronze sculptures are there | Count the statues cast in bronze.'
  - '"Vera Lindt" -seller +buyer = Who has bought from Vera Lindt? | buyers of the lots vera lindt consigned'
  - 'Lot with(+seller "Grant") show(+hammer, +buyer) = price and buyer for each lot Grant consigned | What did grant''s consignments go for, and to whom?'
  - '"Okada Foundation" -buyer between(+bids, 5, 10) show(avg(+estimate)) = average estimate on Okada Foundation purchases that had 5 to 10 bids | For lots won by okada foundation with between five and ten bids, what was the mean estimate?'
  - 'Lot +seller top(count(back)) = Who has consigned the most lots? | most frequent seller'
  - 'Sale contains(+city, "Kong") count = How many sales were in a city with Kong in its name? | count auctions whose location contains "kong"'
  - 'Artwork with(-work +seller "Okada Foundation") +artist +nationality = Where are the artists from whose works the Okada Foundation consigned? | nationalities behind pieces put up by okada foundation'
  - 'Artwork with(+signed "false") = unsigned works | Which pieces carry no signature?'
  - 'Lot with(+sale +house "Maison Leclair") show(sum(+hammer)) = Maison Leclair total hammer | How much have all the lots at maison leclair''s sales realised?'
  - 'Artist top(count(-artist)) = most prolific artist | Who has created the most works?'
  - "Lot top(+hammer) +work = What's the most expensive work ever sold? | piece with the record hammer price"
  - "Lot show(max(+hammer)) = What's the record price? | highest hammer amount"
  - 'Lot gt(+hammer, +estimate) count = How many lots beat their estimate? | count of lots where price realised exceeded the presale estimate'
  - 'Lot top(ratio(+hammer, +estimate)) +work = Which work sold for the biggest multiple of its estimate? | piece on the lot with highest hammer to estimate ratio'
  - 'Artwork top(times(+height, +width), 3) = three largest works by area | Which 3 pieces have the greatest height times width?'
  - 'Artwork gt(+width, +height) is(Painting) = paintings wider than they are tall | Which pictures have a width greater than their height?'
  - 'Artwork lacks(-work) = works that have never come to auction | Which pieces were never offered in a lot?'
  - 'Artwork gt(count(-work), 1) = What has been offered more than once? | works that appear in multiple lots'
  - 'Artist lacks(+died) with(+nationality "Netherlands") = living Dutch artists | Which artists from the netherlands have no death date?'
  - 'Artist top(diff(+died, +born)) = Which artist lived longest? | creator with the greatest span from birth to death'
  - 'Artist lt(+born, "Bai Lun") = artists born before Bai Lun | Who has an earlier birth date than bai lun?'
  - 'Lot gt(+hammer, 2500000) +work +artist = Which artists have sold for over 2.5 million? | creators with a lot hammered above 2,500,000'
  - 'Sale top(sum(-sale +hammer)) = Which auction took the most money? | highest grossing sale'
  - 'Lot with(+result "unsold") +sale show(it, count(back)) = unsold lots per auction | How many lots failed to sell in each sale?'
  - 'Artwork +medium top(count(back)) = most common medium | Which technique is used for the most works?'
  - '"Silence"|"Composition No. 9":Artwork bottom(+made) = Which is older, Silence or Composition No. 9? | composition no. 9 or silence, which was made first'
  - '"Harbour at Dusk" show(diff(+height, "Silence")) = How much taller is Harbour at Dusk than Silence? | height of harbour at dusk minus silence'
  - '"Composition No. 9" ask(Sculpture) = Is Composition No. 9 a sculpture? | composition no. 9 a statue?'
  - '"Woman with Quinces" -work +buyer ask("Paddle 318") = Did Woman with Quinces go to Paddle 318? | was woman with quinces won by paddle 318'
  - '"Odile Marchand" -artist -work gt(+hammer, 100000) ask = Has an Odile Marchand ever made more than 100,000? | any odile marchand lots above 100000 hammer'
  - '"Master of Tolna" describe = Who was the Master of Tolna? | master of tolna bio'
  - 'Collector has(-buyer) has(-seller) = Who has both bought and consigned? | clients that are buyers as well as sellers'
  - 'Collector with(-buyer +sale +house "Dorn") without(-buyer +sale +house "Harcourt & Bell") = Who buys at Dorn but never at Harcourt & Bell? | dorn purchasers with no wins at harcourt & bell'
  - 'Artwork with(+medium "oil"|"acrylic") between(+made, 1960, 1969) = oils or acrylics from the 1960s | Which works made between 1960 and 1969 are in acrylic or oil?'
  - 'House lt(+premium, avg) not("Dorn") = Dorn aside, which houses charge below the overall average premium? | auctioneers with a fee under the mean, except dorn'
  - 'Artwork isnt(Painting) or(gt(+height, 200), gt(+width, 200)) = works other than paintings that are over 200 cm high or wide | Excluding pictures, what has a height above 200 or a width above 200?'
  - 'Artist show(it, max(-artist -work +hammer)) = auction record for each artist | List every artist with the highest price their work has fetched.'
  - 'Lot none = Which lots had a guarantee? | lots bought by telephone'
  - '"Odile Marchand" none = Which movement did Odile Marchand belong to? | where did odile marchand die'
  - '"Modern Evening Sale" none = How many people attended the Modern Evening Sale? | modern evening sale dress code'
  - '"Harbour at Dusk" none = What will Harbour at Dusk be worth in future? | has harbour at dusk been restored'
  - 'Artwork is(Sculpture) none = Which sculpture is the heaviest? | museums that have exhibited the statues'
  - 'Lot with(+result "withdrawn") none = Why were the withdrawn lots pulled? | reserve price on withdrawn lots'
  - '"Vera Lindt" none = What''s Vera Lindt''s net worth? | where does vera lindt live'
