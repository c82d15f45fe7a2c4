# Model-labelled. The format is described in README.md.
classes:
  Tree: tree | notable tree | specimen = Old Gregor | The Major | Queen of Sele | T-308 | Ashdown | Grandmother
  Forest: forest | wood | woodland = Ashdown | Black Weald | Foret de Sele | Kings Chase | Tyrn | Hollin
  Rainforest: Forest > rainforest | jungle
  Species: species | kind of tree | tree type = red oak | silver fir | yew | mountain ash | stone pine
  Conifer: Species > conifer | softwood
  County: county | shire | district = Hollin | East Marden | Glenmorrow | Dunshire | Vale
  Fire: fire | wildfire | blaze
relations:
  growsIn: Tree > Forest; forest | located in | stands in | ~has tree
  county: Forest > County; county | located in | ~has forest
  species: Tree > Species; species | taxon | ~specimens
  commonest: Forest > Species; most common species | commonest tree | ~most common species of
  oldestTree: Forest > Tree; oldest tree | most ancient tree | ~oldest tree of
  largestForest: County > Forest; largest forest | biggest woodland | ~largest forest of
  borders: County > County; borders | neighbour | ~bordered by
  height: Tree > number; height | height m
  girth: Tree > number; girth | trunk circumference
  forestArea: Forest > number; area | hectares | size
  visitors: Forest > number; visitors | annual visits
  countyArea: County > number; area | hectares | size
  population: County > number; population | inhabitants
  lifespan: Species > number; lifespan | life expectancy
  planted: Tree > date; planted | planting year
  protectedSince: Forest > date; protected since | designated
  health: Tree > text; health | condition = healthy | diseased | dead
  owner: Forest > text; ownership | tenure = state | private | community
  native: Species > text; native | indigenous = true | false
  burned: Fire > Forest; forest | located in | ~fires
  fireArea: Fire > number; area | hectares | area burnt
  fireDate: Fire > date; date | broke out
  cause: Fire > text; cause | started by = lightning | arson | campfire
questions:
  - 'Tree top(+height) = what is the tallest tree in the world | which tree is highest'
  - 'Tree top(+girth) = which tree is the thickest | fattest tree there is'
  - 'Tree bottom(+planted) +height = how tall is the oldest tree in the world | height of the earliest planted tree of all'
  - 'Tree top(+planted) +growsIn = where is the youngest tree | forest with the most recently planted tree'
  - 'Tree bottom(+girth) +species = what kind of tree is the thinnest | species of the slimmest tree'
  - 'Forest top(+forestArea) = what is the biggest forest on earth | could you tell me the largest woodland'
  - 'Forest top(+visitors) +county = where is the most popular forest | county of the busiest wood'
  - 'Forest bottom(+visitors) = what is the quietest forest | least visited woodland'
  - 'County top(+countyArea) = what is the biggest county | which shire is the largest'
  - 'County top(ratio(+population, +countyArea)) -county count = how many forests does the most crowded county have | number of woods in the densest shire'
  - 'Species top(+lifespan) = which species lives the longest | longest lived kind of tree'
  - 'Fire top(+fireArea) +burned = where was the biggest fire | which forest had the largest blaze'
  - 'Fire top(+fireDate) +cause = what started the latest fire | cause of the most recent wildfire'
  - "Forest top(+forestArea) -growsIn top(+height) +girth = how thick is the tallest tree in the biggest forest | trunk circumference of the largest wood's highest tree"
  - 'County top(+population) -county bottom(+forestArea) = what is the smallest forest in the most populous county | tiniest wood of the shire with most people'
  - 'County bottom(+countyArea) -county top(+visitors) +forestArea = how big is the most visited forest in the smallest county | hectares of the busiest wood in the tiniest shire'
  - 'Species top(+lifespan) -species top(+height) = what is the tallest tree of the longest lived species | highest specimen of the kind that lives longest'
  - '"Black Weald" +oldestTree = what is the oldest tree in black weald | most ancient tree of the black weald forest'
  - '"Tyrn" +oldestTree +height = how tall is the oldest tree in tyrn | height of tyrn''s most ancient tree'
  - '"Tyrn" -growsIn top(+planted) = what is the youngest tree in tyrn | most recently planted tree in the forest of tyrn'
  - '"Kings Chase" -growsIn top(+height) = what is the tallest tree in kings chase | kings chase''s highest tree'
  - '"Kings Chase" +commonest = what is the most common species in kings chase | commonest tree in kings chase wood'
  - '"yew" -commonest = where is yew the commonest tree | forests whose most common species is the yew'
  - '"Dunshire" +largestForest = what is the largest forest in dunshire | biggest woodland in the county of dunshire'
  - '"Vale" +largestForest +visitors = how many people visit the biggest forest in vale | annual visits to vale''s largest forest'
  - '"Dunshire" -county bottom(+forestArea) = what is the smallest forest in dunshire | dunshire''s tiniest wood'
  - '"Glenmorrow" +largestForest +oldestTree +species = what species is the oldest tree in the largest forest of glenmorrow | kind of the most ancient tree in glenmorrow''s biggest woodland'
  - 'Forest bottom(+forestArea) +commonest = what is the commonest tree in the smallest forest | most common species of the tiniest wood'
  - 'County bottom(+population) +largestForest = largest forest of the least populous county | what is the biggest woodland in the shire with fewest people'
  - '"Ashdown" +height = how tall is ashdown | height of the tree called ashdown'
  - '"Ashdown" +forestArea = how big is ashdown forest | how many hectares is ashdown'
  - '"Hollin" +countyArea = how big is the county of hollin | area of hollin county'
  - '"Hollin" +forestArea = how big is hollin wood | area of the forest of hollin'
  - '"Hollin" +borders count = how many counties border hollin | number of neighbours hollin has'
  - '"Hollin":Forest describe = tell me about hollin forest | what do you know about the wood named hollin'
  - '"Old Gregor" +planted = when was old gregor planted | what year does the tree old gregor date from'
  - '"The Major" +growsIn +county = what county is the major in | which shire do i visit to see the major'
  - '"Grandmother" +species +lifespan = how long do trees like grandmother live | life expectancy of grandmother''s species'
  - '"East Marden" -county -growsIn +species = what kinds of tree grow in east marden | species found in the county of east marden'
  - '"Foret de Sele" -burned +fireDate = when did foret de sele burn | dates of the blazes in foret de sele'
  - 'County top(count(+borders)) +largestForest = largest forest in the county with the most neighbours | what is the biggest woodland of the shire that borders most others'
  - '"Vale" +borders top(+countyArea) +population = how many people live in the biggest county next to vale | population of vale''s largest neighbour'
  - 'Forest top(count(-burned)) = which forest has burned most often | wood with the most fires'
  - 'Forest top(count(-growsIn +species)) = which forest has the most kinds of tree | woodland with the greatest number of species'
  - '"Glenmorrow" -county show(sum(+forestArea)) = how much forest is there in glenmorrow altogether | total woodland area of glenmorrow county'
  - 'County show(sum(+population)) = how many people live in all the counties | total population of every shire combined'
  - '"Tyrn" -burned show(sum(+fireArea)) = how much of tyrn has burned in total | hectares lost to all the fires in tyrn'
  - '"silver fir" -species show(avg(+height)) = how tall is the average silver fir | mean height of silver firs'
  - 'Tree gt(+height, "Old Gregor") = which trees are taller than old gregor | trees that stand higher than old gregor'
  - 'Tree lt(+planted, "The Major") count = how many trees are older than the major | number of trees planted before the major'
  - 'Forest gt(+forestArea, "Black Weald") = what forests are bigger than black weald | woods larger than the black weald'
  - '"yew"|"red oak":Species top(+lifespan) = which lives longer, yew or red oak | longer lived of red oak and yew'
  - '"T-308":Tree gt(+girth, "Queen of Sele") ask = is t-308 thicker than the queen of sele | does t-308 have a fatter trunk than queen of sele'
  - '"Vale":County show(diff(+countyArea, "Dunshire")) = how much bigger is vale than dunshire | difference in area between vale and dunshire'
  - '"dead" -health count = how many dead ones are there | number of trees that have died'
  - '"diseased" -health with(+growsIn "Kings Chase") = the diseased ones in kings chase | which kings chase trees are sick'
  - '"private" -owner top(+forestArea) = what is the biggest private one | largest privately owned wood'
  - '"arson" -cause top(+fireArea) +fireDate = when was the biggest arson | date of the largest fire set on purpose'
  - '"state" -owner gt(+visitors, 100000) = state ones with over 100,000 visitors | which state forests get more than 100000 visits a year'
  - 'Species with(+native "true") bottom(+lifespan) = shortest lived native species | which indigenous kind of tree dies youngest'
  - 'Rainforest bottom(+forestArea) +county = where is the smallest rainforest | county of the tiniest jungle'
  - 'Conifer -species top(+height) = what is the tallest conifer tree | highest specimen of any softwood'
  - 'Forest bottom(+protectedSince) = which forest was protected first | earliest designated woodland'
  - 'Forest lacks(-burned) top(+forestArea) = biggest forest that has never had a fire | largest wood without any blaze'
  - 'County lacks(-county) = which counties have no forest | shires without woodland'
  - 'Tree gt(+height, 60) count = how many trees are over 60 metres | number of trees taller than 60 m'
  - 'Tree top(+height, 5) show(it, +species) = the five tallest trees and what kind they are | top 5 trees by height with species'
  - '"East Marden" -county sortdown(+forestArea) = forests of east marden, biggest first | list the woods in east marden from largest to smallest'
  - 'County show(it, sum(-county +forestArea)) = how much forest does each county have in total | combined woodland area per shire'
  - '"Tyrn" +oldestTree ask("Grandmother") = is grandmother the oldest tree in tyrn | is tyrn''s most ancient tree grandmother'
  - '"stone pine":Species ask(Conifer) = is the stone pine a conifer | does stone pine count as softwood'
  - "Forest +commonest top(count(back)) = which species is the commonest tree in the most forests | the kind that most often is a wood's most common species"
  - 'Species none = which species grows the fastest | what kind of tree has the hardest wood'
  - 'Tree none = what is the heaviest tree | which tree has the deepest roots'
  - '"Old Gregor":Tree none = who planted old gregor | how much longer will old gregor live'
  - 'Forest top(+forestArea) none = what animals live in the biggest forest | how much rain does the largest wood get'
  - '"Tyrn" +oldestTree none = how much is the oldest tree in tyrn worth | why has tyrn''s most ancient tree lasted so long'
  - 'County none = which county is the wettest | what is the oldest shire'
