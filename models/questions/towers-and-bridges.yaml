# Model-labelled. The format is described in README.md.
classes:
  City: city | town | municipality = Aldermouth | San Telmo | Kirov Bay | Regent | Nuvara | Westhaven
  Tower: tower | building | high-rise = The Needle | Meridian Tower | One Canal Place | Regent | T-42 | Beacon
  Skyscraper: Tower > skyscraper | supertall
  Bridge: bridge | crossing | viaduct = Queen Maud Bridge | Ponte Alta | Old Iron | Beacon | Harbour Link
  River: river | waterway = Lenn | Rio Claro | Great Ash | Morva
  Country: country | nation = Spain | Denmark | Japan | Brazil | Poland
  Repair: repair | renovation | repair job
relations:
  towerCity: Tower > City; city | located in | location | ~has tower
  bridgeCity: Bridge > City; city | located in | location | ~has bridge
  country: City > Country; country | located in | ~has city
  capital: Country > City; capital | capital city | ~capital of
  borders: Country > Country; borders | neighbour | ~bordered by
  tallest: City > Tower; tallest building | highest structure | ~tallest building of
  oldestBridge: River > Bridge; oldest bridge | earliest crossing | ~oldest bridge of
  spans: Bridge > River; crosses | spans | ~crossed by
  height: Tower > number; height | height m
  floors: Tower > number; floors | storeys | floor count
  bridgeLength: Bridge > number; length | total length
  riverLength: River > number; length | total length
  cityPop: City > number; population | residents | pop
  countryPop: Country > number; population | residents | pop
  area: Country > number; area | land area
  towerBuilt: Tower > date; built | completed | year of completion
  bridgeBuilt: Bridge > date; built | completed | year of completion
  use: Tower > text; use | function = office | residential | hotel | broadcasting
  design: Bridge > text; design | bridge type = suspension | arch | cantilever | bascule
  toll: Bridge > text; toll | tolled = true | false
  repaired: Repair > Bridge; bridge | structure repaired | ~repairs
  cost: Repair > number; cost | amount spent
questions:
  - 'Tower top(+height) = what is the tallest tower in the world | highest building on earth'
  - 'Tower bottom(+height) = which tower is the shortest | could you name the lowest building'
  - 'Bridge bottom(+bridgeLength) = which bridge is the shortest | shortest crossing of them all'
  - "Bridge top(+bridgeLength) +spans = what river does the longest bridge cross | the world's longest bridge goes over what"
  - 'River top(+riverLength) -spans count = how many bridges cross the longest river | number of crossings on the longest waterway'
  - 'City top(+cityPop) = what is the largest city | which town is biggest'
  - "Country top(+area) +capital = what is the capital of the biggest country | largest nation's capital city"
  - 'Country bottom(ratio(+countryPop, +area)) = what is the sparsest country | which nation is least densely populated'
  - 'City top(+cityPop) -towerCity bottom(+towerBuilt) +height = how tall is the oldest tower in the largest city | height of the earliest building in the most populous town'
  - "City bottom(+cityPop) -bridgeCity top(+bridgeLength) +bridgeBuilt = when was the longest bridge in the smallest city built | completion year of the tiniest town's longest crossing"
  - 'Country top(+countryPop) -country top(+cityPop) = what is the biggest city in the most populous country | largest town of the nation with the most people'
  - 'River bottom(+riverLength) -spans top(+bridgeBuilt) = what is the newest bridge over the shortest river | latest crossing built on the least long waterway'
  - '"Aldermouth" +tallest = what is the tallest building in aldermouth | highest structure in the city of aldermouth'
  - '"Nuvara" +tallest +floors = how many floors does the tallest building in nuvara have | storeys in nuvara''s highest structure'
  - '"Nuvara" -towerCity bottom(+height) = what is the shortest tower in nuvara | nuvara''s lowest building'
  - '"Lenn" +oldestBridge = what is the oldest bridge on the lenn | earliest crossing of the lenn river'
  - '"Morva" +oldestBridge +bridgeLength = how long is the oldest bridge over the river morva | length of the morva''s earliest crossing'
  - '"Lenn" -spans top(+bridgeBuilt) = what is the newest bridge on the lenn | most recent crossing over the lenn river'
  - '"Spain" +capital +tallest +height = how tall is the tallest building in the capital of spain | height of the spanish capital''s highest structure'
  - '"The Needle" -tallest = the needle is the tallest building of which city | where is the needle the highest structure'
  - 'City bottom(+cityPop) +tallest = what is the tallest building of the smallest city | highest structure in the least populous town'
  - '"Japan" -country -towerCity top(+height) = what is the tallest tower in japan | highest japanese tower'
  - '"Beacon" +height = how tall is beacon | can you tell me the height of the beacon tower'
  - '"Beacon" +bridgeLength = how long is beacon | length of the beacon bridge'
  - '"Beacon" +bridgeBuilt = when was the beacon bridge built | what year was the bridge called beacon finished'
  - '"Regent" +towerCity = where is the regent tower | which city is the building named regent in'
  - '"Regent" +cityPop = how big is the city of regent | how many people live in regent'
  - '"Regent":Tower none = who designed the regent tower | how many lifts does the building regent have'
  - '"Rio Claro" +riverLength = how long is the rio claro | length of the rio claro river'
  - '"Brazil" +countryPop = how many people are there in brazil | population of the country of brazil'
  - 'Tower bottom(+towerBuilt) +towerCity = where is the oldest tower | which city got the first tower'
  - 'Tower top(+towerBuilt) +use = what is the newest tower used for | function of the latest building'
  - 'Bridge bottom(+bridgeBuilt) +bridgeCity +country = which country has the oldest bridge in the world | the very first bridge is in what nation'
  - 'Tower top(+floors) +height = how high is the tower with the most floors | height of the building that has most storeys'
  - 'City top(count(-bridgeCity)) = which city has the most bridges | town with the greatest number of crossings'
  - 'City top(count(-towerCity)) +cityPop = how many people live in the city with the most towers | size of the town that has most high-rises'
  - 'Country top(count(+borders)) +area = how big is the country with the most neighbours | area of the nation that borders most others'
  - '"Poland" +borders count = how many countries border poland | number of neighbours poland has'
  - '"Poland" +borders bottom(+area) +capital = what is the capital of the smallest country next to poland | capital city of poland''s tiniest neighbour'
  - '"Great Ash" -spans show(sum(+bridgeLength)) = how long are all the bridges over the great ash put together | total length of crossings on the great ash river'
  - '"Denmark" -country show(sum(+cityPop)) = how many people live in danish cities in total | combined population of the towns of denmark'
  - '"San Telmo" -towerCity show(avg(+height)) = how tall are the towers in san telmo on average | mean building height for the city of san telmo'
  - 'Tower gt(+height, "The Needle") = which towers are taller than the needle | anything higher than the needle, list it'
  - 'Bridge lt(+bridgeBuilt, "Old Iron") = what bridges are older than old iron | crossings built before old iron was'
  - 'River gt(+riverLength, "Morva") count = how many rivers are longer than the morva | count waterways that beat the morva river in length'
  - '"Ponte Alta"|"Harbour Link":Bridge top(+bridgeLength) = which is longer, ponte alta or harbour link | longer of harbour link and ponte alta'
  - '"T-42"|"Meridian Tower":Tower bottom(+towerBuilt) = which came first, t-42 or meridian tower | the older of meridian tower and t-42'
  - '"Nuvara":City gt(+cityPop, "Westhaven") ask = is nuvara bigger than westhaven | do more people live in nuvara than in westhaven'
  - '"The Needle":Tower show(diff(+height, "T-42")) = how much taller is the needle than t-42 | height difference between the needle and t-42'
  - '"suspension" -design top(+bridgeLength) = what is the longest suspension bridge | longest of the suspension ones'
  - '"arch" -design count = how many arch ones are there | number of arch bridges in the world'
  - '"hotel" -use top(+height) +towerCity = where is the tallest hotel | which city has the highest hotel'
  - '"office" -use with(+towerCity "Kirov Bay") = list the offices in kirov bay | which kirov bay towers are office blocks'
  - '"residential" -use gt(+floors, 40) = residential ones with over 40 floors | which apartment towers have more than 40 storeys'
  - 'Bridge with(+toll "false") top(+bridgeLength) = longest bridge that is free to cross | which toll-free crossing is longest'
  - 'Skyscraper bottom(+towerBuilt) = what was the first skyscraper | oldest skyscraper ever built'
  - 'City lacks(-bridgeCity) top(+cityPop) = biggest city without a bridge | which is the largest town that has no crossings'
  - 'River lacks(-spans) = which rivers have no bridges | unbridged waterways'
  - '"Queen Maud Bridge" -repaired show(sum(+cost)) = how much has been spent fixing queen maud bridge | total repair bill for the queen maud bridge'
  - 'Repair top(+cost) +repaired = which bridge had the most expensive repair | the priciest renovation was on what crossing'
  - 'Bridge top(count(-repaired)) +bridgeBuilt = when was the most repaired bridge built | completion year of the crossing renovated most often'
  - '"Westhaven" -bridgeCity +spans = what rivers do the bridges of westhaven go over | rivers bridged in westhaven'
  - '"One Canal Place" +towerCity +country = what country is one canal place in | one canal place stands in which nation'
  - '"Old Iron" +spans -spans others = what other bridges cross the same river as old iron | alternatives to old iron for getting over that river'
  - 'Tower top(+height, 10) = the ten tallest buildings in the world | top 10 towers by height'
  - '"Morva" -spans sort(+bridgeBuilt) = bridges on the morva from oldest to newest | list the morva river''s crossings in the order they were built'
  - 'Tower between(+towerBuilt, 1930, 1939) top(+height) = tallest tower of the 1930s | highest building finished between 1930 and 1939'
  - 'Bridge gt(+bridgeLength, 2000) count = how many bridges are longer than 2,000 metres | number of crossings over 2000 long'
  - 'Country show(it, count(-country -towerCity)) = how many towers does each country have | building count per nation'
  - '"Ponte Alta" +spans ask("Rio Claro") = does ponte alta cross the rio claro | is the rio claro river the one under ponte alta'
  - '"Aldermouth" +tallest ask("Meridian Tower") = is meridian tower the tallest building in aldermouth | is aldermouth''s highest structure the meridian tower'
  - 'Country +capital bottom(+cityPop) = what is the smallest capital | which capital city has the fewest people'
  - '"Harbour Link":Bridge describe = tell me about harbour link | harbour link facts please'
  - 'Bridge none = what is the highest bridge in the world | which bridge is the widest'
  - 'City none = what is the oldest city | which town is the sunniest'
  - 'Tower top(+height) none = who built the tallest tower | how much does the highest building weigh'
  - '"Lenn":River none = how deep is the lenn | where does the lenn river start'
  - '"Morva" +oldestBridge none = what is the oldest bridge on the morva made of | how many cars use the morva''s earliest crossing'
  - 'River none = which is the dirtiest river | fastest flowing waterway'
