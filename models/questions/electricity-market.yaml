# Model-labelled. The format is described in README.md.
classes:
  Plant: power plant | power station | generator | generating unit = Blackwater B | Horns Bank 3 | GT-07 | Aurora | Loch Garve Hydro
  Peaker: Plant > peaker | peaking plant
  Company: company | market participant | utility = Nordvolt | EKZ Trading | Aurora | Green Valley Power | Spark
  Retailer: Company > retailer | energy retailer
  Zone: bidding zone | price area | zone = NO2 | DK1 | South | Upper Rhine | Iberia West
  Link: interconnector | cable | tie line = SkagLink | IC-2 | Viking | Baltic Bridge
  Bid: bid | offer | auction order
  Contract: contract | power purchase agreement | ppa
relations:
  owner: Plant > Company; owner | owned by | ~generation assets
  zone: Plant > Zone; bidding zone | connected in | area | ~plants
  fuel: Plant > text; fuel | energy source | tech = wind | gas | coal | solar | hydro | nuclear
  capacity: Plant > number; installed capacity | nameplate mw | pmax
  output: Plant > number; annual generation | output gwh | production
  co2: Plant > number; emission factor | co2 intensity | g per kwh
  commissioned: Plant > date; commissioned | online since | cod
  status: Plant > text; status | availability = operating | outage | mothballed
  parent: Company > Company; parent company | subsidiary of | ~subsidiaries
  customers: Company > number; customers | customer accounts | meters served
  spot: Zone > number; spot price | day ahead price | eur mwh
  peak: Zone > number; peak demand | peak load | max load mw
  from: Link > Zone; from zone | exporting area | ~outgoing links
  to: Link > Zone; to zone | importing area | ~incoming links
  limit: Link > number; transfer capacity | ntc | rating mw
  length: Link > number; length | route km
  unit: Bid > Plant; unit | submitted for | ~bids
  bidPrice: Bid > number; bid price | offer price | px
  volume: Bid > number; volume | quantity mwh | vol
  day: Bid > date; delivery day | trading date
  accepted: Bid > text; accepted | cleared = true | false
  source: Contract > Plant; contracted plant | supplied from | ~offtake agreements
  buyer: Contract > Company; buyer | offtaker | ~purchases
  strike: Contract > number; strike price | contract price | fixed px
  signed: Contract > date; signed | signature date
  expires: Contract > date; expiry | end date | valid until
questions:
  - '"NO2" -from = Which cables run out of NO2? | no2 outgoing interconnectors'
  - '"IC-2" show(+length, +limit) = How long is IC-2 and how much can it carry? | ic-2 route km and ntc'
  - 'Company with(+parent "EKZ Trading") count = How many subsidiaries does EKZ Trading have? | count the companies under ekz trading'
  - 'Bid lacks(+bidPrice) show(+unit, +volume) = Show the unit and volume of bids with no price. | unpriced offers - which plant, how many mwh'
  - 'Company gt(count(-owner), 5) show(it, +customers) = Companies owning more than five plants, with their customer numbers | how many accounts does each utility with over 5 power stations serve'
  - 'Zone lacks(-to) = Which zones have no incoming interconnector? | price areas that no cable imports into'
  - '"Blackwater B" +zone +spot = What''s the day-ahead price where Blackwater B is? | spot price in blackwater b''s area'
  - 'Bid eq(+day, 2024-12-12) +unit count = How many plants bid for 12 December 2024? | number of distinct units with offers on delivery day 2024-12-12'
  - '"Aurora" -source show(avg(+strike)) = What''s the average strike price on contracts supplied from Aurora? | mean ppa price for the aurora plant'
  - '"Spark" -buyer ge(+strike, 60) between(+signed, 2020, 2022) +source = Which plants did Spark contract between 2020 and 2022 at a strike of 60 or more? | generators behind spark''s ppas signed 2020 to 2022, price at least 60'
  - '"GT-07":Plant none = How many people work at GT-07? | gt-07 ramp rate'
  - '"Loch Garve Hydro" +owner +parent = Who is the parent of the company that owns Loch Garve Hydro? | holding company above loch garve hydro''s owner'
  - '"South" -from +to = Where can South export to? | zones fed by cables from south'
  - 'Bid lacks(+day) count = How many bids are missing a delivery day? | count offers without a trading date'
  - '"Aurora" +owner = Who owns Aurora? | aurora power station belongs to whom'
  - '"Aurora" -owner show(sum(+capacity)) = How many megawatts does Aurora own in total? | combined nameplate of aurora''s generation assets'
  - '"Upper Rhine" -from ask("Viking") = Does Viking start in Upper Rhine? | is viking one of upper rhine''s outgoing links'
  - 'Link top(+to +peak) = Which cable feeds the zone with the highest peak demand? | interconnector whose importing area has the biggest max load'
  - '"Blackwater B" -source top(+signed) +strike = What''s the strike price on the most recently signed Blackwater B contract? | price in the newest ppa for blackwater b'
  - '"Green Valley Power" +parent = Who is Green Valley Power a subsidiary of? | green valley power parent'
  - '"Nordvolt" -owner = What''s in Nordvolt''s generation fleet? | nordvolt power stations'
  - 'Plant with(+fuel "wind") show(it, ratio(+output, +capacity)) = For each wind farm, annual generation divided by capacity | output per installed mw of every wind plant'
  - '"Green Valley Power" -buyer le(+expires, 2026) show(+source, +strike) = Plant and strike price for Green Valley Power''s contracts that run out by 2026 | green valley power ppas ending 2026 or earlier, show source plant and price'
  - '"NO2" -from +to count = How many zones can NO2 send power to? | number of areas at the far end of no2''s outgoing cables'
  - "Link gt(+to +spot, +from +spot) = Which interconnectors run from a cheaper zone to a dearer one? | cables where the importing area's spot price exceeds the exporting area's"
  - 'Link not("SkagLink") top(+length, 3) = three longest cables apart from SkagLink | Ignoring skaglink, which 3 interconnectors have the most route km?'
  - 'Company lacks(-owner) lacks(-buyer) = Which companies have neither plants nor purchase contracts? | market participants that own no generator and buy under no ppa'
  - "Link show(min(+limit)) = What's the smallest transfer capacity of any link? | min ntc"
  - 'Zone without(-zone +fuel "coal") = coal-free zones | Which price areas have no coal plant?'
  - '"SkagLink" +to -zone with(+status "operating") = Which plants are running in the zone SkagLink flows into? | operating generators in skaglink''s importing area'
  - 'Zone show(it, sum(-from +limit)) = total export capacity per zone | For every area, add up the rating of its outgoing cables.'
  - 'Contract with(+buyer "EKZ Trading") show(min(+expires)) = When does EKZ Trading''s first contract run out? | earliest expiry among ekz trading purchases'
  - 'Bid with(+unit +fuel "wind") +accepted show(it, count(back)) = Count wind bids by whether they were accepted. | offers from wind plants, how many cleared and how many didn''t'
  - 'Company gt(+customers, +parent +customers) = Which subsidiaries have more customers than their parent? | companies serving more meters than the parent company'
  - '"EKZ Trading" -parent -owner isnt(Peaker) = Non-peaker plants owned by EKZ Trading''s subsidiaries | What do the subsidiaries of ekz trading own, leaving out peaking plants?'
  - '"South":Zone none = What will the price be in South tomorrow? | wind speed in the south zone'
  - 'Link show(avg(+limit), avg(+length)) = average rating and average length of interconnectors | What do transfer capacity and route km average across the cables?'
  - 'Retailer top(+customers, 3) show(it, +customers) = Three biggest retailers and how many customers they have | top 3 energy retailers by accounts, with the numbers'
  - 'Plant lacks(+fuel) = Which generators have no fuel type recorded? | plants missing energy source'
  - 'Plant +fuel show(it, sum(back +output)) = annual generation by fuel | How much does each energy source produce in total?'
  - 'Link with(+from "South") with(+to "DK1") = Which cable goes from South to DK1? | link importing into dk1 out of south'
  - 'Link sort(+length) = List the interconnectors from shortest to longest. | cables by ascending length'
  - '"South" -zone +owner = Who generates in South? | owners of plants in the south price area'
  - '"Nordvolt" -owner top(+commissioned) = What''s Nordvolt''s newest plant? | last nordvolt station to come online'
  - '"DK1" -zone -unit with(+accepted "true") show(max(+bidPrice)) = What''s the highest accepted bid price in DK1? | max px among cleared offers from dk1 units'
  - 'Zone bottom(+spot) = Where is power cheapest? | bidding zone with the lowest day ahead price'
  - '"Horns Bank 3" -source +buyer = Who buys the power from Horns Bank 3? | horns bank 3 offtakers'
  - '"Spark" -buyer +source +fuel = What kinds of energy does Spark buy? | fuels behind spark''s purchase agreements'
  - '"Spark" -buyer +source +owner = Who does Spark buy its electricity from? | companies whose plants supply spark'
  - '"Nordvolt" -owner +zone = Where does Nordvolt generate? | price areas with a nordvolt plant'
  - '"Baltic Bridge" +from -zone = Which stations are at the exporting end of Baltic Bridge? | plants in the zone baltic bridge starts from'
  - '"Iberia West" -zone -source +buyer = Who has contracted power out of Iberia West? | offtakers of plants located in iberia west'
  - '"GT-07" +fuel = What does GT-07 burn? | gt-07 tech'
  - '"Horns Bank 3" +capacity = How big is Horns Bank 3? | horns bank 3 pmax'
  - 'Plant top(+co2) = Which is the dirtiest power station? | generator with the worst carbon intensity'
  - 'Plant with(+status "outage") show(sum(+capacity)) = How much capacity is on outage? | total mw of plants with status outage'
  - 'Plant with(+fuel "coal"|"gas") lt(+commissioned, 1990) = coal or gas plants built before 1990 | Which stations running on gas or coal came online earlier than 1990?'
  - 'Plant top(times(+output, +co2)) = Which plant emits most overall, output times emission factor? | highest production multiplied by co2 intensity'
  - '"Blackwater B"|"GT-07":Plant bottom(+co2) = Which is cleaner, Blackwater B or GT-07? | lower g per kwh, gt-07 or blackwater b'
  - 'Plant gt(+capacity, "Blackwater B") count = How many plants are bigger than Blackwater B? | number of units with more installed capacity than blackwater b'
  - 'Bid lt(+bidPrice, 0) +unit = Which plants have bid below 0? | units with an offer price under zero'
  - 'Plant lacks(-unit with(+accepted "true")) = Which plants have never had a bid accepted? | generators with no cleared offer'
  - '"GT-07":Plant ask(Peaker) = Is GT-07 a peaker? | does gt-07 count as a peaking plant'
  - 'Company with(-owner +fuel "solar") with(-owner +fuel "nuclear") = Who owns both solar and nuclear? | utilities with a nuclear plant as well as a solar one'
  - 'Plant +fuel top(count(back)) = Which fuel do the most plants use? | commonest energy source by plant count'
  - '"GT-07" -unit eq(+day, 2025-01) show(sum(+volume)) = How much volume did GT-07 offer for January 2025? | total mwh bid by gt-07, delivery in jan 2025'
  - 'Contract top(diff(+expires, +signed)) show(+buyer, +source) = Buyer and plant of the contract with the longest run from signing to expiry | which offtaker and which generator have the ppa with the most time between signature and end date'
  - '"NO2":Zone show(diff(+spot, "DK1")) = What''s the price spread between NO2 and DK1? | no2 spot minus dk1 spot'
  - 'Zone gt(+peak, sum(-zone +capacity)) = Which zones have a peak demand above their total installed capacity? | areas where max load exceeds the summed mw of local plants'
  - '"Loch Garve Hydro" gt(+output, 500) ask = Does Loch Garve Hydro generate more than 500 GWh a year? | is loch garve hydro''s production over 500'
  - '"Spark" connect("Blackwater B":Plant) = How is Spark tied to Blackwater B? | relation between spark and blackwater b'
  - '"Viking" describe = What is Viking? | details on viking'
  - 'Plant or(with(+status "mothballed"), lt(+output, 10)) = plants that are mothballed or generate under 10 GWh | Which stations either produce less than ten a year or have been mothballed?'
  - 'Zone gt(+spot, avg) = Which areas are more expensive than average? | zones with spot above the mean'
  - 'Company show(it, count(-owner with(+fuel "wind"))) = How many wind farms does each company have? | wind plant count per utility'
  - 'Plant with(+status "outage") none = When will the plants on outage be back? | what caused the outage at each affected station'
  - 'Link none = Which interconnector has the highest losses? | cables by voltage'
  - '"Nordvolt":Company none = Who is the CEO of Nordvolt? | nordvolt credit rating'
  - 'Retailer none = Which retailer should I switch to? | energy retailers with the most complaints'
  - '"Spark" -buyer none = Which law firm drafted Spark''s contracts? | termination penalties in spark''s ppas'
