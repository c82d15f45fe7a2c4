# Model-labelled. The format is described in README.md.
classes:
  Country: country | nation | state | economy = Norway | Chile | Viet Nam | Kenya | Turkey | South Korea
  IslandState: Country > island state | island nation
  Bloc: trade bloc | bloc | trade agreement = EFTA | Pacific Alliance | ASEAN | East African Community | Mercosur
  CustomsUnion: Bloc > customs union
  Commodity: commodity | product | good = copper | coffee | crude oil | turkey | HS-8542 | cut flowers
  Flow: trade flow | trade record | flow
  Membership: membership | accession
  Port: port | seaport | harbour = Bergen | San Antonio | Hai Phong | Mombasa | Busan
relations:
  population: Country > number; population | inhabitants | pop
  gdp: Country > number; gdp | gross domestic product | gdp usd
  area: Country > number; area | land area | sq km
  independence: Country > date; independence date | independent since | indep
  continent: Country > text; continent | world region = Europe | Asia | Africa | South America
  currency: Country > text; currency | currency code | ccy = EUR | USD | NOK | KES
  landlocked: Country > text; landlocked | is landlocked = true | false
  borders: Country > Country; borders | neighbour | ~bordered by
  exporter: Flow > Country; exporter | origin | from country | ~exports
  importer: Flow > Country; importer | destination | to country | ~imports
  commodity: Flow > Commodity; commodity | product traded | ~traded in
  value: Flow > number; trade value | value usd | val
  tonnes: Flow > number; net weight | tonnes | volume
  year: Flow > date; year | period | ref year
  sector: Commodity > text; sector | product group = agriculture | energy | metals | electronics
  tariff: Commodity > number; tariff | duty rate | mfn rate
  price: Commodity > number; world price | price per tonne | benchmark price
  member: Membership > Country; member | member state | ~memberships
  bloc: Membership > Bloc; bloc | organisation | ~accessions
  joined: Membership > date; joined | accession date | since
  founded: Bloc > date; founded | established | in force from
  seat: Bloc > Country; headquarters | secretariat in | ~hosts
  portOf: Port > Country; country | located in | ~ports
  throughput: Port > number; throughput | containers handled | teu
  depth: Port > number; depth | max draught | channel depth
questions:
  - '"South Korea":Country none = What''s the inflation rate in South Korea? | who is president of south korea'
  - 'Membership with(+bloc "ASEAN") gt(+joined, 1990) +member = Which countries joined ASEAN after 1990? | asean latecomers, accession later than 1990'
  - 'Commodity ge(+price, 1000) +sector show(it, count(back)) = By sector, how many commodities trade at 1,000 a tonne or more? | count of goods priced at least 1000, per product group'
  - '"EFTA" -bloc show(+member, +joined) = List the EFTA members and when they joined. | efta accessions: country and date'
  - 'Commodity with(+sector "agriculture") show(max(+tariff)) = What''s the highest tariff on farm goods? | max duty rate in the agriculture sector'
  - 'Bloc is(CustomsUnion) = Which blocs are customs unions? | list customs unions'
  - 'Bloc sortdown(count(-bloc +member)) = Order the trade blocs by number of member countries, biggest first. | trade agreements ranked from most to fewest members'
  - 'Country show(it, count(-member +bloc)) = How many blocs does each country belong to? | number of trade agreements per nation'
  - 'Port show(it, +throughput, +depth) = Table of ports with throughput and depth, please. | for every harbour, how many containers does it handle and how deep is it'
  - "Bloc bottom(+founded) = What's the oldest trade bloc? | which agreement came into force first"
  - '"Viet Nam":Country none = What languages do they speak in Viet Nam? | will viet nam''s exports grow next year'
  - '"East African Community" -bloc +member with(+landlocked "true") ask = Is any East African Community member landlocked? | does the east african community include a country with no coastline'
  - 'Country between(+population, 5000000, 10000000) = Which countries have between 5 million and 10 million people? | nations with population 5,000,000 to 10,000,000'
  - 'Country with(+continent "Europe") with(-importer +exporter "Turkey") = Which European countries import from Turkey? | turkey''s customers in europe'
  - "Country has(-seat) count = How many countries host a bloc's headquarters? | number of states that are home to a trade bloc secretariat"
  - 'Country gt(count(-portOf), "Turkey") = Which countries have more ports than Turkey? | who beats turkey on number of seaports'
  - '"coffee" -commodity with(+exporter "Kenya") show(max(+value)) = What''s the highest value of any Kenyan coffee export flow? | max trade value, coffee, origin kenya'
  - '"cut flowers" -commodity +importer = Who buys cut flowers? | destination countries for cut flowers'
  - '"HS-8542" -commodity +importer lt(+gdp, 50000000000) = Which importers of HS-8542 have a GDP under 50 billion? | economies smaller than 50 billion that buy hs-8542'
  - '"coffee" -commodity lacks(+tonnes) count = How many coffee records have no weight? | count coffee flows with tonnage missing'
  - '"cut flowers":Commodity describe = What do you have on cut flowers? | cut flowers overview'
  - 'Commodity bottom(+tariff, 3) = Which three products carry the lowest duty? | bottom 3 commodities by tariff'
  - 'Country gt(+independence, "Viet Nam") = Which countries became independent later than Viet Nam? | nations younger than viet nam'
  - '"ASEAN" +seat = Where is ASEAN headquartered? | which country hosts the asean secretariat'
  - '"Mombasa" +portOf +currency = What currency would I pay in at Mombasa? | currency of the country that mombasa is in'
  - 'Country +currency top(count(back)) = Which currency is used by the most countries? | most widespread ccy'
  - 'Flow with(+exporter "Kenya") +importer count = How many countries does Kenya export to? | number of destination markets for kenyan goods'
  - 'Commodity with(+sector "metals") top(sum(-commodity +value)) = Which metal has the highest total trade value? | top commodity in the metals group by summed value of flows'
  - 'Country show(avg(+area), avg(+gdp)) = What are the average area and average GDP of a country? | mean land area and mean gdp over all nations'
  - '"San Antonio" +portOf ask("Chile") = Is San Antonio in Chile? | san antonio, is that a chilean port'
  - 'Country with(+continent "Africa") count = How many African countries are there? | count states in africa'
  - 'Bloc with(+seat +continent "South America") = Which blocs have their headquarters in South America? | trade agreements with a secretariat in a south american country'
  - '"Norway" -importer +commodity = What does Norway import? | goods norway buys from abroad'
  - '"Chile" -exporter +commodity = What does Chile sell abroad? | chile export products'
  - '"turkey":Commodity +tariff = What''s the duty on turkey? | tariff rate for turkey'
  - '"Turkey" +population = How many people live in Turkey? | turkey pop'
  - '"Chile" connect("Mercosur":Bloc) = How is Chile tied to Mercosur? | chile and mercosur, what''s the connection'
  - '"coffee" -commodity lt(+year, 2010) show(sum(+tonnes)) = How many tonnes of coffee were traded before 2010? | total coffee volume, pre-2010'
  - 'Port sortdown(+throughput) = List the ports from busiest to quietest. | seaports by teu descending'
  - 'Membership +joined show(it, count(back)) = How many accessions were there on each joining date? | membership counts by accession date'
  - '"Hai Phong" +portOf -portOf others = What other ports are in the same country as Hai Phong? | hai phong is congested, which other harbours does that country have'
  - 'Port without(+portOf "Chile") gt(+depth, 15) count = How many ports outside Chile are deeper than 15 metres? | count non-Chilean harbours with draught over 15'
  - '"crude oil" -commodity with(+exporter "Norway") show(min(+year)) = What''s the first year Norway exported crude oil? | earliest period on record for norwegian crude oil exports'
  - 'Bloc with(+seat +landlocked "true") = Which blocs are headquartered in a landlocked country? | trade agreements whose secretariat is in a state with no sea access'
  - '"Pacific Alliance" -bloc +member = Who''s in the Pacific Alliance? | pacific alliance countries'
  - '"Kenya" -member +bloc = Which trade agreements is Kenya part of? | blocs kenya belongs to'
  - '"South Korea" -importer +exporter = Who supplies South Korea? | countries that south korea gets its imports from'
  - '"Mercosur" -bloc +member -portOf = Which ports are in Mercosur? | I need a harbour inside mercosur, what are the options'
  - '"EFTA" -bloc +member -exporter +commodity = What do EFTA countries export? | goods sold abroad by efta members'
  - '"Kenya" +borders = Which countries are next to Kenya? | kenya''s neighbours'
  - '"Norway" -member with(+bloc "EFTA") +joined = When did Norway join EFTA? | norway efta accession date'
  - '"Viet Nam" -member +bloc ask("ASEAN") = Is Viet Nam in ASEAN? | does viet nam hold membership of asean'
  - 'Flow with(+exporter "Chile") with(+commodity "copper") eq(+year, 2022) show(sum(+value)) = What were Chile''s copper exports worth in 2022? | total value copper from chile 2022'
  - 'Flow with(+commodity "coffee") +exporter top(sum(back +tonnes)) = Who is the biggest coffee exporter by weight? | which country ships out the most tonnes of coffee overall'
  - '"Norway" -exporter +importer show(it, sum(back +value)) = Break down the value of Norway''s exports by destination. | for each country norway sells to, total trade value'
  - 'Country top(ratio(+gdp, +population)) = Which country has the highest GDP per head? | richest nation per capita'
  - 'Country top(ratio(+population, +area), 5) = What are the five most densely populated countries? | top 5 states by people per square km'
  - 'Country gt(sum(-exporter +value), sum(-importer +value)) = Which countries export more than they import, by value? | economies whose total export value exceeds their total import value'
  - "Country lacks(-member) = Which countries aren't in any bloc? | nations with no trade agreement membership"
  - 'Country is(IslandState) lacks(-portOf) = Are there island states with no port? List them. | island nations without a seaport'
  - "Country isnt(IslandState) top(+area) = What's the biggest country that's not an island state? | largest land area, excluding island nations"
  - '"Mercosur" ask(CustomsUnion) = Is Mercosur a customs union? | does mercosur count as a customs union'
  - 'Country with(-exporter +commodity "copper") with(-exporter +commodity "coffee") = Which countries export both copper and coffee? | who sells coffee as well as copper'
  - '"Busan"|"Bergen":Port top(+depth) = Which is deeper, Busan or Bergen? | bergen vs busan, which takes the bigger draught'
  - '"Chile" show(diff(+area, "Norway")) = How much bigger is Chile than Norway? | difference in land area, chile minus norway'
  - 'Country top(count(+borders)) = Which country has the most neighbours? | state bordering the largest number of others'
  - 'Country +continent show(it, sum(back +population)) = total population by continent | How many people live in each world region?'
  - 'Country between(+independence, 1960, 1969) = Which countries gained independence in the 1960s? | states that became independent between 1960 and 1969'
  - 'Commodity or(eq(+tariff, 0), with(+sector "energy")) = Which goods are energy products or have a tariff of 0? | commodities with zero duty or in the energy sector'
  - 'Commodity lacks(-commodity with(+importer "Kenya")) = Which commodities has Kenya never imported? | goods with no flow into kenya'
  - "Bloc show(it, sum(-bloc +member +gdp)) = What's the combined GDP of each bloc? | trade agreements with the total gdp of their members"
  - 'Country none = Which country has the highest life expectancy? | least corrupt nations'
  - '"Busan":Port none = How long do ships wait at Busan? | who owns busan port'
  - '"copper" -commodity +exporter none = Which copper exporters are under sanctions? | credit ratings of the countries that export copper'
  - '"crude oil":Commodity none = Why is crude oil so expensive? | is now a good time to buy crude oil'
  - 'Country with(+continent "Asia") none = What are the capitals of the Asian countries? | what percentage of countries in asia are landlocked'
