# Model-labelled. The format is described in README.md.
classes:
  Province: province | region | territory = Ostmark | Upper Varre | Calden | Santa Rena | North Tolland | Marsh
  Town: town | city | municipality = Brenna | Port Alder | Calden | Saint Odile | Eastwick | Tarn
  Lake: lake | body of water | loch = Lake Orsa | Mirror | Great Heron Lake | Tarn | Ilmar
  SaltLake: Lake > salt lake | saline lake
  River: river | stream | waterway = Varre | Black Ouse | Senna | Ilmar | Little Aune
  Hill: mountain | peak | summit = Mount Kerrin | Greyhorn | The Anvil | Pic Dore
  Sample: water sample | water test | reading
relations:
  borders: Province > Province; borders | adjacent to | neighbour | ~bordered by
  capital: Province > Town; capital | seat of government | ~capital of
  largestTown: Province > Town; largest town | biggest city | ~largest town of
  highestPoint: Province > Hill; highest point | highest peak | ~highest point of
  townIn: Town > Province; province | located in | in region | ~has town
  lakeIn: Lake > Province; province | located in | in region | ~has lake
  hillIn: Hill > Province; province | located in | in region | ~has mountain
  crosses: River > Province; flows through | traverses | ~has river
  feeds: River > Lake; flows into | empties into | ~fed by
  area: Province > number; area | surface area | km2
  population: Province > number; population | inhabitants | pop
  townPop: Town > number; population | inhabitants | pop
  lakeArea: Lake > number; area | surface area | km2
  depth: Lake > number; depth | depth m
  length: River > number; length | length km
  height: Hill > number; elevation | height | altitude
  created: Province > date; established | founded
  founded: Town > date; established | founded
  language: Province > text; language | official language = French | German | Italian
  coastal: Province > text; coastal | has coast = true | false
  navigable: River > text; navigable | open to boats = true | false
  sampled: Sample > Lake; lake | taken from | ~samples
  quality: Sample > text; quality | result = excellent | fair | poor
questions:
  - 'Province top(+area) = what is the biggest province | which region is largest in the whole country'
  - 'Province top(+population) = what is the most populous province | which region do the most people live in'
  - 'Province bottom(ratio(+population, +area)) = which is the sparsest province | the most thinly populated region'
  - 'Province top(ratio(+population, +area)) +capital = what is the capital of the densest province | seat of government of the most crowded region'
  - 'Town top(+townPop) = what is the biggest town anywhere | could you tell me the largest city'
  - 'Lake top(+lakeArea) = what is the largest lake in the world | biggest lake'
  - 'Lake top(+depth) +lakeIn = where is the deepest lake | which province has the lake that is deepest'
  - 'River top(+length) +length = how long is the longest river | length of the longest waterway there is'
  - 'River bottom(+length) +crosses = what provinces does the shortest river run through | regions on the least long river'
  - 'Hill top(+height) +hillIn +capital = what is the capital of the province with the tallest mountain | the highest peak of all is in a region with which capital'
  - "Province top(+area) -lakeIn top(+depth) = what is the deepest lake in the biggest province | the largest region's deepest body of water"
  - 'Province bottom(+area) -crosses top(+length) +length = how long is the longest river in the smallest province | length of the longest stream crossing the tiniest region'
  - 'Province top(+population) -townIn bottom(+founded) +townPop = how many people live in the oldest town of the most populous province | population of the earliest founded city in the region with most inhabitants'
  - '"Ostmark" +largestTown = what is the largest town in ostmark | biggest city in the province of ostmark'
  - '"Marsh" +largestTown +townPop = how many people live in the biggest city of marsh | population of marsh''s largest town'
  - '"Ostmark" -townIn bottom(+townPop) = what is the smallest town in ostmark | least populous city of the ostmark region'
  - '"Santa Rena" +highestPoint = what is the highest point in santa rena | name santa rena''s highest peak'
  - '"North Tolland" +highestPoint +height = how high is the highest point of north tolland | elevation of the highest peak in north tolland'
  - '"Marsh" +borders +highestPoint = what are the highest points of the provinces around marsh | highest peak of each neighbour of marsh'
  - 'Province bottom(+population) +highestPoint = what is the highest point of the least populous province | highest peak in the region with the fewest people'
  - '"Greyhorn" -highestPoint = greyhorn is the highest point of what | which province has greyhorn for its highest peak'
  - 'Province bottom(+highestPoint +height) = which province has the lowest highest point | region whose highest peak is least high'
  - '"Calden" +townPop = how many people live in the town of calden | population of calden city'
  - '"Calden" +population = how many people live in the province of calden | calden region population'
  - '"Calden" +townIn = what province is calden in | where is the town calden'
  - '"Calden" +borders count = how many provinces border calden | how many neighbours does calden have'
  - '"Ilmar" +length = how long is the ilmar | what is the length of the ilmar river'
  - '"Ilmar" +lakeArea = how big is lake ilmar | area of the lake called ilmar'
  - '"Tarn" +depth = how deep is tarn | please give me the depth of tarn'
  - '"Tarn":Town describe = tell me about the town of tarn | what do you have on tarn, the city'
  - 'Province top(count(+borders)) = which province has the most neighbours | what region borders the most other regions'
  - 'Province top(count(+borders)) +largestTown = largest town of the province that borders the most provinces | what is the biggest city in the region with most neighbours'
  - 'Province lacks(+borders) = which provinces border no other province | regions without neighbours'
  - '"Ostmark" +borders +borders = what provinces border provinces that border ostmark | neighbours of the neighbours of ostmark'
  - '"Upper Varre" +borders top(+area) = what is the largest province next to upper varre | upper varre''s biggest neighbour'
  - '"Marsh" +borders show(sum(+population)) = how many people live in the provinces bordering marsh altogether | combined population of marsh''s neighbours'
  - 'Province show(sum(+area)) = what is the total area of all the provinces | how big are all the regions put together'
  - '"Santa Rena" -lakeIn show(sum(+lakeArea)) = how much area do the lakes of santa rena cover in total | add up the size of every lake in santa rena'
  - '"Senna" +crosses count = how many provinces does the senna river flow through | number of regions along the senna'
  - 'River top(count(+crosses)) = which river goes through the most provinces | waterway crossing the greatest number of regions'
  - '"Black Ouse" +crosses bottom(+area) +population = how many people live in the smallest province the black ouse runs through | population of the least large region on the black ouse river'
  - 'Lake top(+lakeArea) -feeds count = how many rivers flow into the biggest lake | number of streams feeding the largest lake'
  - '"Varre" +feeds +depth = how deep is the lake the varre ends in | depth of the lake fed by the river varre'
  - '"Brenna" +townIn -lakeIn = what lakes are in the same province as brenna | i live in brenna, which lakes does my region have'
  - '"Mirror" +lakeIn +language = what language do they speak around mirror lake | official language where the lake mirror is'
  - '"Port Alder" -capital +area = how big is the province whose capital is port alder | area of the region governed from port alder'
  - 'Province +capital top(+townPop) = what is the largest capital | which provincial capital has the most people'
  - 'Province bottom(+created) = which was the first province | what is the oldest region'
  - 'Town top(+founded) +townIn = where is the newest town | province of the most recently founded city'
  - 'Lake gt(+depth, "Lake Orsa") = which lakes are deeper than lake orsa | lakes that go further down than lake orsa'
  - 'Province gt(+area, "Ostmark") count = how many provinces are bigger than ostmark | count regions larger than the province of ostmark'
  - 'Town gt(+townPop, "Brenna") = what towns are bigger than brenna | cities with more people than brenna'
  - '"Senna"|"Varre":River top(+length) = which is longer, the senna or the varre | the longer of the varre and senna rivers'
  - '"Greyhorn":Hill show(diff(+height, "Pic Dore")) = how much higher is greyhorn than pic dore | by how many metres does greyhorn top pic dore'
  - '"Marsh":Province show(ratio(+population, +area)) = how densely populated is marsh | people per square km in the province of marsh'
  - '"French" -language count = how many french speaking ones are there | number of provinces that speak french'
  - '"German" -language top(+area) = what is the biggest german speaking one | largest region where german is official'
  - '"Italian" -language with(+borders "Ostmark") = italian speaking ones next to ostmark | which neighbours of ostmark speak italian'
  - '"poor" -quality +sampled = which lakes tested poor | where has the water been rated poor'
  - '"Italian" -language gt(+population, 500000) = italian ones with over 500,000 people | which italian speaking regions have more than 500000 inhabitants'
  - 'Province with(+coastal "false") top(+population) = most populous landlocked province | which inland region has the most people'
  - 'River with(+navigable "true") bottom(+length) = what is the shortest navigable river | shortest river that boats can use'
  - 'SaltLake top(+lakeArea) +depth = how deep is the biggest salt lake | depth of the largest saline lake'
  - 'Province lacks(-lakeIn) count = how many provinces have no lakes | number of regions without a single lake'
  - 'River without(+crosses "Marsh") top(+length) = longest river that does not run through marsh | what is the longest stream outside the marsh region'
  - 'Town gt(+townPop, 100000) with(+townIn "North Tolland") = towns in north tolland with more than 100,000 people | which north tolland cities are bigger than 100000'
  - 'Lake top(+depth, 3) show(it, +depth) = the three deepest lakes and how deep they are | top 3 lakes by depth, with the depths'
  - 'Province show(it, count(+borders)) = how many neighbours does each province have | for every region the number of regions it borders'
  - '"Ostmark" +borders ask("Marsh") = is ostmark next to marsh | does the province of ostmark touch marsh'
  - '"Marsh" +largestTown ask("Eastwick") = is eastwick the biggest city in marsh | is the largest town of marsh eastwick'
  - 'Province with(+borders "Ostmark") with(+borders "Santa Rena") = which provinces border both ostmark and santa rena | common neighbours of santa rena and ostmark'
  - '"Great Heron Lake" -sampled +quality = how clean is great heron lake | water test results for great heron lake'
  - '"Ostmark" -hillIn bottom(+height) = what is the lowest mountain in ostmark | ostmark''s smallest peak'
  - 'Province none = which is the richest province | what is the rainiest region'
  - 'River none = what is the widest river | which river is the deepest'
  - '"Mirror":Lake none = what fish are in mirror lake | how cold is the lake mirror'
  - 'Town top(+townPop) none = who is mayor of the biggest town | how high above the sea is the largest city'
  - '"Ostmark" +highestPoint none = who first climbed the highest point in ostmark | is it safe to hike up ostmark''s highest peak'
  - 'Lake none = which lake is the oldest | prettiest lake in the world'
  - '"Marsh":Province none = what percentage of marsh is forest | why is the province of marsh so empty'
