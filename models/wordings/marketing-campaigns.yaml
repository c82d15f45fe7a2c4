# Model-labelled wordings. The format is described in models/README.md.
classes:
  Campaign:
    nouns: campaign | marketing initiative | promotion
    names: Back to School | CMP-2291 | Say Yes to Summer | Q4 Winback
  Ad:
    nouns: ad | creative | advertisement
    names: Hero Video 30s | banner_300x250_v2 | Two for One | CR-8810
  Placement:
    nouns: placement | media buy | insertion
    names: PL-10442 | IO 5567 | slot 31
  Channel:
    nouns: channel | media outlet | platform
    names: Instagram | Metro Radio | The Evening Post | email
  Segment:
    nouns: audience segment | audience | target group
    names: new parents | lapsed buyers | 18-24 urban | SEG-07
  Org:
    nouns: organization | company | business
    names: Fizzwell Drinks | Bright & Early | OKD Partners | Trailhead Shoes
  Person:
    nouns: person | individual | contact
    names: Lena Marsh | DJ Kato | Amir Soltani | Coco Reyes
  number:
    names: 50000 | 1320 | 870000
  date:
    names: 2024-05-06 | 1 September 2023 | 2025-03-17
relations:
  advertiser:
    from: Campaign
    to: Org
    labels: advertiser | run for | has client | campaign sponsor
    flipped: advertises through | client of
    forward:
      roles: advertiser | client | sponsor
      phrases: the company paying for $ | the brand being pushed in $ | whoever foots the bill for $
      questions: who is paying for $ | whose products does $ push | $ is on behalf of whom | which brand is $ plugging
    backward:
      roles: promotion | marketing push
      phrases: the pushes paid for by $ | the promotions plugging $ | the drives run on behalf of $
      questions: what is $ paying to run | which promotions plug $ | how is $ marketing itself | $ bankrolls which drives
    sameTarget: other pushes for the same brand as $ | promotions sharing a client with $
  agency:
    from: Campaign
    to: Org
    labels: agency | created by | has creative agency | devised by
    flipped: created | agency for
    forward:
      roles: agency | creative shop
      phrases: the shop that dreamt up $ | the firm hired to make $ | whoever came up with $
      questions: who dreamt up $ | whose idea was $ | which shop was hired for $ | $ is the work of whom
    backward:
      roles: creation
      phrases: the promotions $ dreamt up | the work in the portfolio of $ | drives thought up by $
      questions: what has $ come up with | what is in the showreel of $ | $ was hired to make what | which pushes did $ think up
    sameTarget: other work by the shop behind $ | promotions from the same agency as $
  campaign:
    from: Ad
    to: Campaign
    labels: part of campaign | campaign | belongs to | made for
    flipped: has creative | includes ad
    forward:
      roles: campaign
      phrases: the push $ was made for | the drive that uses $ | the promotion featuring $
      questions: what was $ made for | which push uses $ | $ comes from what promotion | what drive is $ in
    backward:
      roles: ad | creative | asset
      phrases: the adverts in $ | the material made for $ | the spots used by $
      questions: what adverts make up $ | show the artwork for $ | $ uses which spots | what was produced for $
    sameTarget: the other adverts in the same push as $ | spots made for the same promotion as $
  ad:
    from: Placement
    to: Ad
    labels: creative | shows ad | has advertisement | serves
    flipped: placed in | has placement
    forward:
      roles: advert | creative
      phrases: the spot shown in $ | the advert filling $ | whatever runs in $
      questions: what runs in $ | which advert fills $ | $ displays what | what do people see in $
    backward:
      roles: slot | airing
      phrases: the slots filled by $ | the space bought for $ | the buys carrying $
      questions: which slots carry $ | what space was bought for $ | $ fills which slots | airings of $
  channel:
    from: Placement
    to: Channel
    labels: channel | runs on | media outlet | placed with
    flipped: carries placement | hosts
    forward:
      roles: outlet | medium | platform
      phrases: the outlet carrying $ | the platform $ was bought on | wherever $ appears
      questions: where does $ appear | who carries $ | $ was bought on what platform | which medium is $ in
    backward:
      roles: slot | ad space
      phrases: the space bought on $ | the slots carried by $ | buys with $
      questions: what did we buy on $ | which slots are with $ | $ carries which buys | space booked at $
    sameTarget: other slots on the same outlet as $ | buys sharing a platform with $
  targets:
    from: Campaign
    to: Segment
    labels: targets | target audience | aimed at | has segment
    flipped: targeted by | audience of
    forward:
      roles: audience | demographic | target market
      phrases: the crowd $ is going after | the people $ wants to reach | the group $ speaks to
      questions: who is $ meant for | who is $ trying to reach | $ goes after which crowd | who is supposed to see $
    backward:
      phrases: promotions meant for $ | the pushes going after $ | drives that speak to $
      questions: what are we showing $ | which promotions chase $ | how do we reach $ | $ gets which offers
    sameTarget: other pushes chasing the same crowd as $ | promotions sharing an audience with $
    sameSource: other groups reached by the same pushes as $ | segments targeted together with $
  suppresses:
    from: Campaign
    to: Segment
    labels: excludes segment | suppression list | not shown to
    flipped: excluded from | suppressed in
    forward:
      roles: exclusion | blocklist
      phrases: the groups left out of $ | the crowd $ steers clear of | the people shielded from $
      questions: who is left out of $ | who is $ hidden from | $ skips which groups | who gets filtered out of $
    backward:
      phrases: promotions hidden from $ | the pushes that skip $ | drives that leave out $
      questions: what is hidden from $ | which pushes skip $ | $ is filtered out of what | what do we keep away from $
  variant:
    from: Ad
    to: Ad
    labels: variant of | derived from | adapted from | has master
    flipped: has variant | master of
    forward:
      roles: master | original | source
      phrases: the advert $ was cut from | the spot $ is a rework of | the artwork $ is based on
      questions: what was $ cut from | what is $ a tweak of | $ started out as which advert | which spot was reworked into $
    backward:
      roles: variant | cutdown | adaptation
      phrases: the edits made from $ | the spin-offs of $ | adverts based on $
      questions: what was cut from $ | which edits came out of $ | $ was reworked into what | what spin-offs does $ have
    sameTarget: other edits of the same master as $ | the sibling versions of $
  features:
    from: Ad
    to: Person
    labels: features | talent | has spokesperson | starring
    flipped: appears in | featured in
    forward:
      roles: star | face | spokesperson
      phrases: the celebrity in $ | whoever fronts $ | the people on screen in $
      questions: who is in $ | who fronts $ | whose face is on $ | $ stars whom
    backward:
      roles: appearance
      phrases: the adverts fronted by $ | spots with $ in them | the commercials $ did
      questions: what is $ in | which commercials did $ do | $ fronts what | where can i see the face of $
    sameSource: the co-stars of $ | people who shared an advert with $
  impressions:
    from: Placement
    to: number
    labels: impressions | views delivered | times served
    forward:
      roles: view count | reach
      phrases: the eyeballs on $ | the number of times $ was seen
      questions: how many saw $ | how often was $ shown | how many eyeballs did $ get | $ was viewed how many times
    backward:
      phrases: slots seen $ times | buys with $ views
      questions: which slot got $ views | what was shown $ times
  launch:
    from: Campaign
    to: date
    labels: launch date | start date | live from
    forward:
      roles: kick-off | go-live
      phrases: the day $ went live | the date $ broke
      questions: when did $ go live | when does $ kick off | $ has been running since when | what day did $ break
    backward:
      phrases: pushes that went live on $ | promotions kicking off on $
      questions: what went live on $ | which drives began on $
chains:
  - <ad +channel = where did $ run | where could people have seen $
  - <channel +ad = what is showing on $ | adverts aired by $
  - <campaign <ad +channel = where is $ being advertised | $ media mix | which outlets carry $
  - <ad +impressions = how many people saw $ | $ views per slot
  - <advertiser +agency = who does the advertising for $ | which shops has $ hired
  - <agency +advertiser = whose accounts does $ handle | who has hired $
  - <features +campaign +advertiser = which brands does $ endorse | who is $ the face of
  - <advertiser <campaign +features = who appears in commercials for $ | celebrities plugging $
  - <channel +ad +campaign +advertiser = who advertises on $ | which brands buy space with $
  - +campaign +targets = who is $ supposed to appeal to | intended viewers of the advert $
  - <variant <ad +channel = where did the cutdowns of $ air | outlets showing edits made from $
  - +variant +features = who was in the spot $ was cut from | star of the original behind $
  - <advertiser +targets <targets +advertiser ! = who else is chasing the same audience as $ | other brands after the crowd $ wants
  - <targets +advertiser = who is trying to sell to $ | brands courting $
  - <ad +channel <channel +ad ! = what else runs on the same outlets as $ | other adverts sharing a platform with $
words:
  - <agency +advertiser = client | account
  - <advertiser <campaign +features = brand ambassador | spokesperson
