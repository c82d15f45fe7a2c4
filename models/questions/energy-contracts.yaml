# Model-labelled. The format is described in README.md.
classes:
  Contract: contract | agreement | supply contract = EC-2041 | Northwind Framework | GS-77 | Evergreen | PWR-5530
  PPA: Contract > power purchase agreement | ppa
  Supplier: supplier | utility | energy provider = Evergreen | Voltara | Stadtwerke Lindau | E4 Power | Boreal Gas
  Site: site | facility | premises = Foundry West | Head Office | DC-9 | Tilburg Bakery | Quarry
  Employee: employee | buyer | colleague = Maren Voss | Idris Kamal | Chloe Benoit | Anton Weiss | Fay Lombard
  Department: department | cost centre | division = Facilities | Operations | Group Purchasing | Sustainability
  Tariff: tariff | price | pricing terms
  Address: address | supply address
relations:
  supplier: Contract > Supplier; supplier | counterparty | signed with | ~party to
  site: Contract > Site; covers site | delivery point | supplies | ~supplied under
  owner: Contract > Employee; contract manager | negotiated by | owner | ~manages contract
  tariff: Contract > Tariff; tariff | pricing | has price | ~tariff of
  unitRate: Tariff > number; unit rate | price per kwh | rate
  standing: Tariff > number; standing charge | fixed fee | base fee
  pricing: Tariff > text; price model | rate type = fixed | indexed | spot
  commodity: Contract > text; commodity | energy type | fuel = electricity | gas | heat | hydrogen
  status: Contract > text; status | state | contract status = active | expired | draft | terminated
  renewable: Contract > text; renewable | green certified | res flag = true | false
  start: Contract > date; start date | effective from | valid from
  end: Contract > date; end date | expires | valid to
  volume: Contract > number; contracted volume | annual mwh | vol
  notice: Contract > number; notice period | notice days
  consumption: Site > number; annual consumption | energy use | usage mwh
  peak: Site > number; peak demand | max load | peak kw
  emissions: Site > number; emissions | co2 tonnes | carbon footprint
  chargedTo: Site > Department; charged to | cost centre | ~pays for
  address: Site > Address; address | situated at | ~address of
  city: Address > text; city | town = Tilburg | Linz | Ghent | Aarhus
  country: Address > text; country | ctry = Netherlands | Austria | Belgium | Denmark
  dept: Employee > Department; department | works in | ~employs
  boss: Employee > Employee; line manager | reports to | ~manager of
  credit: Supplier > text; credit rating | rating = AAA | BBB | BB
  parent: Supplier > Supplier; parent company | owned by | ~subsidiary
questions:
  - '"Foundry West" -site +supplier = Who do we get our energy from at Foundry West? | foundry west utility'
  - '"EC-2041" +tariff +unitRate = What are we paying per kWh under EC-2041? | ec-2041 unit rate'
  - '"Head Office" -site with(+commodity "gas") +owner = I''ve got a query on the Head Office gas bill. Who handles that contract? | contract manager for gas at head office'
  - '"Quarry" +chargedTo = Who foots the bill for the Quarry? | quarry cost centre'
  - '"Voltara" -supplier +site = If Voltara goes bust, which of our premises are exposed? | sites supplied by voltara'
  - '"Linz" -city -address -site +supplier = Who supplies us in Linz? | energy providers for our linz facilities'
  - '"DC-9" +address +country = Which country is DC-9 in? | dc-9 ctry'
  - '"Maren Voss" -owner +supplier = Which utilities does Maren Voss deal with? | counterparties on maren voss''s contracts'
  - '"Operations" -chargedTo -site = Which agreements cover the sites Operations pays for? | contracts for facilities charged to operations'
  - '"GS-77" +owner +boss = Who signs off above the person managing GS-77? | line manager of gs-77''s owner'
  - '"Belgium" -country -address show(sum(+consumption)) = How much energy do we get through in Belgium? | total annual usage of the Belgian sites'
  - '"PWR-5530" +end = When does PWR-5530 run out? | pwr-5530 expiry'
  - '"GS-77" +notice = I want to get out of GS-77. How much warning must we give? | gs-77 notice days'
  - 'Employee lacks(-owner) has(-boss) = Who manages people but no contracts? | colleagues with direct reports and no agreement of their own'
  - 'Site lacks(+address +country) = For which premises is the country not filled in? | sites with country missing'
  - 'Contract with(+tariff +pricing "fixed") count = On how many contracts is our price locked in? | number of agreements with a fixed tariff'
  - '"E4 Power" connect("Operations":Department) = How is E4 Power tied to Operations? | e4 power operations relationship'
  - 'Supplier show(it, +credit, count(-supplier)) = For the risk report I need each supplier, its credit rating and its number of contracts. | utilities with rating and agreement count'
  - 'Site gt(+peak, "DC-9") = Which sites draw more at peak than DC-9? | facilities with max load above dc-9''s'
  - '"Fay Lombard" -boss -owner lacks(+notice) = Which contracts held by Fay Lombard''s reports have no notice period recorded? | agreements missing notice days whose manager reports to fay lombard'
  - '"Boreal Gas" +parent = Who''s behind Boreal Gas? | boreal gas parent company'
  - '"Boreal Gas" +parent -parent others = What are Boreal Gas''s sister companies? | other suppliers with the same owner as boreal gas'
  - '"Stadtwerke Lindau" -parent -supplier count = How many contracts do we have with subsidiaries of Stadtwerke Lindau? | count agreements signed with companies stadtwerke lindau owns'
  - 'Contract le(+tariff +standing, 25) = Which deals have a standing charge of 25 or less? | contracts with base fee at most 25'
  - '"Facilities" -chargedTo lt(+consumption, avg) = Which of the sites on Facilities'' bill use less than their average? | below-mean consumers among premises charged to facilities'
  - '"Idris Kamal" -owner +site top(+peak) +consumption = Of the sites Idris Kamal buys for, how much does the one with the highest peak use in a year? | annual usage of the top max load site on idris kamal''s contracts'
  - 'Contract count = How many energy contracts do we have? | agreement total'
  - 'Contract with(+commodity "electricity") top(+tariff +standing, 3) show(it, +tariff +unitRate) = Take the three electricity contracts with the steepest standing charge and show each with its unit rate. | top 3 power agreements by base fee, with price per kwh'
  - '"PWR-5530" gt(+volume, 10000) ask = Did we commit to more than 10,000 MWh in PWR-5530? | is pwr-5530''s volume over 10000'
  - 'Site between(+emissions, 100, 500) = Which premises put out between 100 and 500 tonnes of CO2? | sites with emissions 100 to 500'
  - "Site top(+emissions) = What's our dirtiest site? | facility with the biggest carbon footprint"
  - 'Employee without(-owner +status "active") with(+dept "Group Purchasing") = Who in Group Purchasing isn''t managing any active contract? | group purchasing staff with no agreement in force'
  - '"EC-2041" +owner -owner others = What else does the person behind EC-2041 look after? | other contracts with the same manager as ec-2041'
  - "Site show(avg(+peak)) = What's the typical peak demand across our sites, on average? | mean peak kw"
  - '"Voltara" -supplier +tariff show(+unitRate, +standing) = What unit rates and standing charges does Voltara bill us? | voltara tariffs, price per kwh and base fee'
  - '"Maren Voss" +dept ask("Facilities") = Is Maren Voss with Facilities? | does maren voss work in facilities'
  - '"Evergreen" between(+start, 2020, 2022) ask = Did Evergreen take effect between 2020 and 2022? | is the evergreen start date within 2020 to 2022'
  - '"Evergreen" +credit = How creditworthy is Evergreen? | evergreen credit rating'
  - '"Evergreen" +site = Which premises does the Evergreen agreement cover? | delivery points under evergreen'
  - '"draft" -status = What''s still in draft? | show the drafts'
  - '"hydrogen" -commodity count = How many do we have for hydrogen? | hydrogen ones, count'
  - '"gas" -commodity bottom(+tariff +unitRate) +supplier = Who gives us the cheapest gas per kWh? | supplier on the gas deal with the lowest unit rate'
  - '"active" -status with(+supplier "E4 Power") = What''s active with E4 Power? | e4 power, the active ones'
  - '"BB" -credit -supplier show(sum(+volume)) = How much volume have we contracted with BB rated counterparties? | total annual mwh with suppliers rated bb'
  - '"terminated" -status gt(+volume, 5000) = terminated ones above 5,000 MWh | Which of those we terminated had a volume over 5000?'
  - 'Contract with(+status "active") bottom(+end) = Which running contract do I need to renew first? | active agreement expiring soonest'
  - 'Contract eq(+end, 2026) +owner = Who has a contract ending in 2026? I need to remind them. | managers of agreements that expire in 2026'
  - 'Contract lt(+end, 2025-10-01) with(+status "active") show(it, +supplier, +end) = List active contracts ending before 1 October 2025 with supplier and end date. | active agreements valid to earlier than 2025-10-01, plus counterparty and expiry'
  - 'Contract top(diff(+end, +start)) = Which agreement ties us in for the longest? | contract with the greatest span from start to end'
  - '"Northwind Framework" show(diff(+end, +start)) = How many days does the Northwind Framework run? | northwind framework duration'
  - 'Contract with(+renewable "true") show(sum(+volume)) = How much green energy have we signed up for? | total contracted volume, renewable only'
  - 'Site without(-site +renewable "true") = Which of our sites have no green supply at all? | facilities lacking a renewable contract'
  - 'Site lacks(-site with(+status "active")) = Where are we out of contract, with nothing active? | sites without any active agreement'
  - 'PPA +supplier = Who have we signed PPAs with? | counterparties of our power purchase agreements'
  - '"Northwind Framework" ask(PPA) = Is the Northwind Framework a PPA? | northwind framework, power purchase agreement or not'
  - 'Contract isnt(PPA) with(+tariff +pricing "spot"|"indexed") = Leaving PPAs out, which contracts are on spot or indexed prices? | non-ppa agreements with an indexed or spot tariff'
  - 'Contract +commodity show(it, avg(back +tariff +unitRate)) = What do we pay per kWh on average for each fuel? | mean unit rate by energy type'
  - 'Contract +supplier top(sum(back +volume)) = Which utility do we buy the most energy from? | supplier with the largest total contracted volume'
  - 'Site +chargedTo show(it, sum(back +emissions)) = Split our CO2 by cost centre. | total emissions per department'
  - 'Site top(ratio(+emissions, +consumption)) = Which site emits the most per MWh it uses? | highest co2 to consumption ratio'
  - "Site gt(+consumption, sum(-site +volume)) = Where do we use more than we've contracted for in total? | sites whose consumption exceeds their summed contract volume"
  - 'Contract top(times(+volume, +tariff +unitRate)) = Which contract is the costliest, volume times unit rate? | agreement with the highest annual mwh multiplied by rate'
  - '"EC-2041"|"GS-77":Contract bottom(+tariff +unitRate) = Do we get a better rate on EC-2041 or GS-77? | lower price per kwh, gs-77 vs ec-2041'
  - 'Contract gt(+tariff +unitRate, "PWR-5530") with(+commodity "electricity") = On which electricity contracts do we pay more per unit than on PWR-5530? | power agreements with a rate above pwr-5530''s'
  - 'Supplier with(-supplier +commodity "gas") with(-supplier +commodity "electricity") = Who sells us both gas and electricity? | utilities with an electricity contract as well as a gas one'
  - 'Site gt(count(-site +supplier), 1) = Which premises are served by multiple providers? | sites with more than one supplier'
  - '"Denmark" -country -address sortdown(+consumption) = Rank our Danish sites from hungriest to most frugal. | facilities in Denmark by energy use descending'
  - 'Supplier lacks(-supplier) = Which providers have we never signed with? | utilities without contracts'
  - "Contract or(gt(+notice, 90), lacks(+end)) = Which contracts need over 90 days' notice or are open-ended? | agreements with no end date or a notice period above 90"
  - '"Tilburg Bakery" -site top(+start) +supplier = Who is the Tilburg Bakery''s most recently started contract with? | counterparty of the newest agreement for tilburg bakery'
  - '"Tilburg Bakery" describe = What have we got on the Tilburg Bakery? | tilburg bakery summary'
  - '"Quarry" -site +supplier ask("Boreal Gas") = Does Boreal Gas supply the Quarry? | are we with boreal gas at quarry'
  - '"PWR-5530":Contract none = What''s the penalty for leaving PWR-5530 early? | which law governs pwr-5530'
  - '"Voltara" none = How do I report an outage to Voltara? | how many customers does voltara have'
  - 'Site none = Which site has solar panels on the roof? | our largest facility by floor area'
  - 'Contract with(+commodity "gas") none = What will our gas contracts cost next winter? | should we hedge the gas agreements'
  - '"Head Office" none = What''s the meter number at Head Office? | how many people work at head office'
  - 'Contract with(+status "terminated") none = Why did we walk away from the terminated contracts? | which lawyer handled the terminated agreements'
  - '"Anton Weiss" none = What''s Anton Weiss''s signing limit? | anton weiss email'
