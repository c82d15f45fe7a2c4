# Model-labelled. The format is described in README.md.
classes:
  Dinosaur: dinosaur | species | dino = Korvasaurus | Tarraptor | Minodon gracilis | Belodrax | Ankara rex | Ulmaceratops
  Theropod: Dinosaur > theropod | two-legged hunter
  Sauropod: Dinosaur > sauropod | long-neck
  Site: site | quarry | dig | fossil bed = Red Gulch | Ouled Basin | Quarry 9 | Hartley | Cerro Blanco
  Country: country | nation = Argentina | Mongolia | Morocco | China | Niger
  Hunter: palaeontologist | fossil hunter | scientist = Edith Crane | Bolor Ganbat | Luis Ferreyra | Hartley | Amina Sow
  Find: find | fossil | specimen
relations:
  species: Find > Dinosaur; species | identified as | ~specimens
  site: Find > Site; site | found at | ~yielded
  finder: Find > Hunter; found by | collector | ~found
  dug: Find > date; date found | excavated | year
  bones: Find > number; bones | bone count | pieces
  condition: Find > text; condition | preservation = complete | partial | fragmentary
  length: Dinosaur > number; length | body length | length m
  weight: Dinosaur > number; weight | body mass | tonnes
  named: Dinosaur > date; named | described | year
  namer: Dinosaur > Hunter; named by | described by | ~named
  diet: Dinosaur > text; diet | feeding type = carnivore | herbivore | omnivore
  feathered: Dinosaur > text; feathered | has feathers = true | false
  relative: Dinosaur > Dinosaur; closest relative | nearest kin | ~closest relative of
  siteCountry: Site > Country; country | nation | ~has site
  hunterCountry: Hunter > Country; country | nation | nationality | ~home of
  richest: Country > Site; richest site | most productive dig | ~richest site of
  borders: Country > Country; borders | next to | ~bordered by
  siteArea: Site > number; area | size
  depth: Site > number; depth | dig depth m
  countryArea: Country > number; area | size
  born: Hunter > date; born | date of birth
  rock: Site > text; rock | rock type = sandstone | shale | limestone
questions:
  - 'Dinosaur top(+length) = what was the longest dinosaur ever | longest dino in the world'
  - 'Dinosaur top(+weight) = which dinosaur was the heaviest | could you tell me what species weighed the most'
  - 'Dinosaur bottom(+weight) +diet = what did the lightest dinosaur eat | diet of the least heavy species'
  - 'Dinosaur bottom(+length) +weight = how heavy was the shortest dinosaur | weight of the dino with the shortest body'
  - 'Dinosaur bottom(+named) = what was the first dinosaur to be named | earliest described species'
  - 'Dinosaur top(+named) +namer = who named the newest dinosaur | scientist behind the latest species described'
  - 'Site top(+siteArea) = what is the biggest dig | largest fossil site on the planet'
  - 'Site top(+depth) +siteCountry = where is the deepest quarry | which country has the deepest dig'
  - 'Country top(+countryArea) -siteCountry count = how many sites are in the biggest country | number of digs the largest nation has'
  - 'Hunter bottom(+born) = who is the oldest palaeontologist | which fossil hunter was born first'
  - 'Hunter top(+born) -namer = what dinosaurs did the youngest scientist name | species described by the most recently born fossil hunter'
  - "Country top(+countryArea) -siteCountry bottom(+siteArea) +depth = how deep is the smallest site in the largest country | depth of the biggest nation's tiniest dig"
  - 'Site top(+siteArea) -site +species top(+weight) +length = how long is the heaviest dinosaur found at the biggest site | length of the weightiest species from the largest quarry'
  - 'Hunter bottom(+born) -namer top(+length) = what is the longest dinosaur named by the oldest scientist | the eldest fossil hunter described which species with the longest body'
  - 'Find bottom(+dug) +site = where was the first fossil found | site of the earliest find'
  - 'Find top(+dug) +species = what dinosaur was dug up most recently | species of the latest specimen'
  - 'Find top(+bones) +finder = who found the fossil with the most bones | collector of the specimen that has most pieces'
  - '"Mongolia" +richest = what is the richest site in mongolia | mongolia''s most productive dig'
  - '"Niger" +richest +rock = what kind of rock is the richest site in niger | rock type at niger''s most productive dig'
  - '"Argentina" +richest -site +species = what dinosaurs come from the richest site in argentina | species found at argentina''s most productive dig'
  - '"Mongolia" -siteCountry top(+siteArea) = what is the largest site in mongolia | biggest mongolian quarry'
  - '"Tarraptor" +relative = what is the closest relative of tarraptor | which dino is tarraptor''s nearest kin'
  - '"Belodrax" +relative +length = how long was the closest relative of belodrax | body length of belodrax''s nearest kin'
  - 'Dinosaur top(+weight) +relative = what is the nearest kin of the heaviest dinosaur | the weightiest species is most closely related to what'
  - '"Red Gulch" -richest = red gulch is the richest site of which country | whose most productive dig is red gulch'
  - 'Country bottom(+countryArea) +richest = richest site of the smallest country | what is the most productive dig in the tiniest nation'
  - '"Hartley" +born = when was hartley born | hartley''s date of birth'
  - '"Hartley" +siteArea = how big is hartley | size of the hartley quarry'
  - '"Hartley" +siteCountry = what country is the hartley site in | where is the dig called hartley'
  - '"Hartley" +hunterCountry = what country is the scientist hartley from | nationality of the fossil hunter hartley'
  - '"Hartley":Site describe = tell me about the hartley quarry | what is known of the site named hartley'
  - '"Morocco" +countryArea = how big is morocco | size of the country of morocco'
  - '"Korvasaurus" +weight = how heavy was korvasaurus | how many tonnes did the dinosaur korvasaurus weigh'
  - '"Ulmaceratops" -species +site = where has ulmaceratops been found | which digs turned up an ulmaceratops'
  - '"Ankara rex" -species +site +siteCountry = in what countries was ankara rex dug up | nations with ankara rex fossils'
  - '"China" -siteCountry -site +species count = how many kinds of dinosaur have been found in china | number of species from chinese sites'
  - '"Edith Crane" -finder +species top(+weight) = what is the heaviest dinosaur edith crane dug up | weightiest species among edith crane''s finds'
  - '"Belodrax" -species bottom(+dug) +finder = who found the first belodrax | discoverer of the earliest belodrax specimen'
  - '"Quarry 9" -site show(sum(+bones)) = how many bones have come out of quarry 9 in all | total bone count for quarry 9'
  - '"Morocco" -siteCountry show(sum(+siteArea)) = what area do the sites in morocco cover together | combined size of moroccan digs'
  - 'Sauropod show(avg(+length)) = how long was the average sauropod | mean length of the long-necks'
  - '"China" +borders count = how many countries border china | how many neighbours has china got'
  - '"Niger" +borders top(+countryArea) -siteCountry = what sites are in the biggest country next to niger | digs in niger''s largest neighbour'
  - 'Country top(count(+borders)) -hunterCountry = which scientists come from the country with the most neighbours | fossil hunters of the nation bordering most others'
  - 'Dinosaur top(count(-species)) = what is the most commonly found dinosaur | species with the most specimens'
  - 'Hunter top(count(-namer)) +hunterCountry = where is the person who named the most dinosaurs from | nationality of the scientist with most species described'
  - 'Country top(count(-siteCountry)) = which country has the most digs | nation with the greatest number of fossil beds'
  - 'Dinosaur gt(+weight, "Korvasaurus") = what was heavier than korvasaurus | dinosaurs that outweighed korvasaurus'
  - 'Dinosaur lt(+length, "Tarraptor") count = how many dinosaurs were shorter than tarraptor | number of species less long than tarraptor'
  - 'Hunter gt(+born, "Luis Ferreyra") = who is younger than luis ferreyra | scientists born after luis ferreyra'
  - '"Red Gulch"|"Cerro Blanco":Site top(+siteArea) = which is bigger, red gulch or cerro blanco | the larger site of cerro blanco and red gulch'
  - '"Belodrax":Dinosaur gt(+length, "Minodon gracilis") ask = was belodrax longer than minodon gracilis | did belodrax beat minodon gracilis for length'
  - '"Ankara rex":Dinosaur show(diff(+weight, "Tarraptor")) = how much heavier was ankara rex than tarraptor | weight gap between ankara rex and tarraptor'
  - '"carnivore" -diet top(+weight) = what was the heaviest carnivore | which meat eater weighed most'
  - '"herbivore" -diet count = how many herbivores are there | number of plant eaters'
  - '"omnivore" -diet with(+namer "Amina Sow") = which omnivores did amina sow name | omnivores described by amina sow'
  - '"complete" -condition +species = what dinosaurs do we have complete ones of | species with a complete specimen'
  - '"shale" -rock gt(+depth, 10) = shale ones deeper than 10 metres | which digs in shale go down more than ten m'
  - 'Dinosaur with(+feathered "true") top(+length) = longest dinosaur with feathers | which feathered species was longest'
  - 'Theropod bottom(+weight) +named = when was the lightest theropod named | year the least heavy theropod was described'
  - 'Dinosaur lacks(-species) = which dinosaurs have no fossils | species without any specimen'
  - 'Hunter lacks(-namer) count = how many scientists never named a dinosaur | count fossil hunters with no species described'
  - 'Dinosaur gt(+weight, 20) = dinosaurs over twenty tonnes | which species were heavier than 20 tonnes'
  - 'Dinosaur lt(+named, 1900) top(+length) = longest dinosaur named before 1900 | of the species described earlier than 1900 which is longest'
  - 'Dinosaur top(+weight, 3) +namer = who named the three heaviest dinosaurs | scientists who described the top 3 species by weight'
  - 'Theropod sortdown(+length) = list the theropods from longest to shortest | theropods, longest first'
  - 'Dinosaur +diet show(it, count(back)) = how many dinosaurs are there of each diet | species count by feeding type'
  - '"Tarraptor" +diet ask("carnivore") = did tarraptor eat meat | was the tarraptor a carnivore'
  - '"Korvasaurus":Dinosaur ask(Sauropod) = is korvasaurus a sauropod | was korvasaurus one of the long-necks'
  - 'Site gt(count(-site +species), 1) = which sites have yielded more than one species | digs where several kinds of dinosaur turned up'
  - '"Bolor Ganbat":Hunter connect("Ouled Basin":Site) = what links bolor ganbat to ouled basin | how is bolor ganbat connected with the ouled basin site'
  - 'Dinosaur none = what was the fastest dinosaur | which dino was the smartest'
  - '"Korvasaurus":Dinosaur none = what colour was korvasaurus | why did korvasaurus die out'
  - 'Dinosaur top(+weight) none = how many teeth did the heaviest dinosaur have | how many eggs did the weightiest species lay'
  - 'Country none = which is the most populous country | what is the hottest nation'
  - '"Mongolia" +richest none = can tourists visit the richest site in mongolia | who owns mongolia''s most productive dig'
  - 'Find none = what is the most valuable fossil | which specimens are on show in a museum'
  - '"Amina Sow":Hunter none = where did amina sow study | how tall is amina sow'
