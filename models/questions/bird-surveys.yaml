# Model-labelled. The format is described in README.md.
classes:
  Species: species | bird | taxon = reed warbler | Eurasian curlew | ruff | barn owl | little tern | Merlin
  Raptor: Species > raptor | bird of prey
  Family: family | bird family = Scolopacidae | Laridae | owls | Old World warblers
  Site: site | survey plot | location = Holme Marsh | TQ-3481 | Long Wood | Spit | Upper Tarn Reservoir
  Reserve: Site > nature reserve | reserve
  Observer: observer | surveyor | birder | recorder = Gwen Parry | Ian McLeod | Sofia Lind | Merlin | Kofi Mensah
  Survey: survey | visit | checklist
  Sighting: sighting | observation | record
relations:
  family: Species > Family; family | belongs to | ~member species
  latin: Species > text; scientific name | latin name | binomial = Numenius arquata | Tyto alba | Calidris pugnax
  wingspan: Species > number; wingspan | span cm
  mass: Species > number; body mass | weight | mass g
  clutch: Species > number; clutch size | eggs per clutch
  listing: Species > text; conservation list | concern level | bocc = red | amber | green
  migratory: Species > text; migratory | is migrant = true | false
  habitat: Site > text; habitat | land cover | hab type = wetland | woodland | farmland | coast
  county: Site > text; county | recording area = Norfolk | Kent | Fife | Powys
  area: Site > number; area | hectares | size ha
  elevation: Site > number; elevation | altitude | alt m
  joined: Observer > date; member since | joined | registered on
  ringer: Observer > text; ringing licence | licensed ringer = yes | no
  trainer: Observer > Observer; trained by | mentor | ~trainees
  site: Survey > Site; site | carried out at | loc | ~surveys
  observer: Survey > Observer; observer | led by | obs | ~visits made
  date: Survey > date; survey date | visit date | dt
  minutes: Survey > number; duration | effort minutes | mins
  temperature: Survey > number; temperature | air temp | temp c
  method: Survey > text; method | protocol = point count | transect | mist net
  survey: Sighting > Survey; survey | recorded during | ~sightings
  species: Sighting > Species; species | bird seen | spp | ~observations
  birds: Sighting > number; individuals | number seen | flock size
  distance: Sighting > number; detection distance | distance m | dist
  verified: Sighting > text; verification | review status = accepted | pending | rejected
questions:
  - 'Survey with(+observer +ringer "yes") show(avg(+minutes)) = How long do licensed ringers spend on a survey on average? | mean visit duration where the observer has a ringing licence'
  - '"Upper Tarn Reservoir":Site none = Who owns Upper Tarn Reservoir? | is there a hide at upper tarn reservoir'
  - 'Species top(sum(-species +birds)) = Which species is the most numerous across all the counts? | bird with the highest total individuals'
  - 'Survey with(+method "point count") lacks(-survey) count = How many point counts turned up nothing? | number of point count visits with no sightings'
  - 'Site lacks(-site) = Which plots have never been surveyed? | sites nobody has visited'
  - 'Site lt(+elevation, 50) top(sum(-site +minutes)) = Of the sites below 50 m, which has had the most survey time? | location under 50 in altitude with the greatest total effort minutes'
  - '"Gwen Parry" show(+joined, +ringer) = When did Gwen Parry join, and is she a licensed ringer? | gwen parry member since and ringing licence'
  - '"Ian McLeod" gt(+joined, "Gwen Parry") ask = Did Ian McLeod join after Gwen Parry? | is ian mcleod a newer member than gwen parry'
  - 'Reserve sortdown(+area) = nature reserves from largest to smallest | Rank the reserves by hectares, descending.'
  - 'Survey with(+observer "Sofia Lind") show(+date, +method) = Date and method of each of Sofia Lind''s surveys | when did sofia lind go out and what protocol did she use'
  - "Family show(it, avg(-family +wingspan)) = average wingspan per family | For each bird family, what's the mean span?"
  - '"Upper Tarn Reservoir" -site count = How many times has Upper Tarn Reservoir been surveyed? | visit count upper tarn reservoir'
  - '"Scolopacidae" -family gt(+wingspan, 60) bottom(count(-species)) = Which of the Scolopacidae with a wingspan over 60 cm is recorded least often? | rarest by number of sightings among scolopacidae spanning more than 60'
  - 'Sighting with(+survey +method "point count") top(+distance, 3) +species = What species were the three most distant point count detections? | birds in the 3 point count records with the greatest distance'
  - 'Species with(+migratory "true") none = Where do the migratory species spend the winter? | flight speed of the migrants'
  - '"Laridae" -family starts(+latin, "Sterna") = Which Laridae have a Latin name beginning with Sterna? | laridae members, binomial starts "sterna"'
  - 'Observer show(it, count(-trainer)) = How many people has each observer trained? | trainee count by surveyor'
  - '"Sofia Lind" +trainer +trainer = Who trained Sofia Lind''s mentor? | mentor of the person who taught sofia lind'
  - 'Observer without(-observer +method "mist net") with(+ringer "yes") = Which licensed ringers have never done a mist net survey? | birders with a ringing licence but no mist net visit'
  - 'Observer sort(+joined) show(it, +joined) = List observers and their joining dates, earliest first. | recorders with member since, in date order'
  - 'Family not("Laridae") top(count(-family)) = Apart from Laridae, which family has the most species? | largest bird family excluding laridae'
  - '"owls" -family ask("barn owl") = Is the barn owl in the owls family? | does barn owl belong to owls'
  - '"ruff" +family -family others = What else is in the same family as the ruff? | ruff''s relatives'
  - 'Species gt(+clutch, 5) show(it, +clutch) = Which birds lay more than five eggs, and how many? | species with clutch size over 5, with the size'
  - "Site gt(+area, 100) bottom(count(-site)) = What's the least visited site over 100 hectares? | plot larger than 100 ha with the fewest surveys"
  - 'Site bottom(+area) +habitat = What habitat is the smallest site? | land cover of the tiniest plot'
  - 'Site with(+county "Norfolk") none = Which Norfolk sites have wheelchair access? | grid references for the plots in norfolk'
  - 'Species with(+listing "red") top(count(-species)) = Which red-listed bird gets reported most often? | red list species with the most observations'
  - '"Laridae" -family lacks(+mass) count = How many Laridae have no weight on file? | count laridae species missing body mass'
  - 'Site without(+county "Norfolk") with(+habitat "wetland") = wetlands outside Norfolk | Which wetland sites are in counties other than norfolk?'
  - 'Sighting with(+verified "pending") count = How many records are still awaiting review? | pending sightings count'
  - '"Numenius arquata" -latin = What''s the common name for Numenius arquata? | which bird is numenius arquata'
  - '"Merlin" -trainer = Who has Merlin trained? | merlin''s trainees'
  - '"Merlin" +wingspan = What''s a merlin''s wingspan? | how wide are the wings of a Merlin'
  - 'Survey eq(+date, 2023) count = How many surveys were done in 2023? | 2023 checklist total'
  - 'Survey top(+minutes, 3) show(+site, +observer) = Where were the three longest surveys and who did them? | site and observer for the top 3 visits by duration'
  - 'Site +habitat show(it, sum(back +area)) = total hectares by habitat | How much area do we cover in each land cover type?'
  - '"owls" -family with(+migratory "false") = Which owls stay all year round? | non-migratory species in the owls family'
  - '"Merlin" -observer with(+site "Long Wood") show(max(+date)) = When was Merlin last out surveying Long Wood? | latest long wood visit date led by merlin'
  - '"Ian McLeod" -trainer none = How old are Ian McLeod''s trainees? | phone numbers for the people ian mcleod trained'
  - 'Observer lacks(+trainer) count = How many observers have no mentor? | number of birders nobody trained'
  - "Site le(+area, 10) show(count(it), sum(+area)) = How many sites are 10 ha or less, and what's their combined area? | count and total hectares of plots no bigger than ten"
  - 'Observer bottom(+joined) -observer count = How many surveys has our longest-standing member done? | visit count for the observer who joined first'
  - '"Holme Marsh" -site +observer = Who covers Holme Marsh? | people who have surveyed holme marsh'
  - '"Eurasian curlew" +latin = What''s the scientific name of the Eurasian curlew? | eurasian curlew binomial'
  - 'Sighting top(+birds) show(+species, +survey +site) = What species was the biggest flock and where was it? | bird and site for the record with the most individuals'
  - 'Survey without(+observer "Merlin") with(+method "transect") count = How many transects were walked by someone other than Merlin? | transect count excluding merlin''s'
  - '"Spit" -site between(+temperature, 5, 15) +date = On what dates was Spit surveyed at between 5 and 15 degrees? | spit visit dates with air temp from 5 to 15'
  - '"Laridae" -family -species show(avg(+distance)) = How far away are Laridae detected on average? | mean detection distance for laridae records'
  - '"Holme Marsh" -site -survey +species count = How many species have been recorded at Holme Marsh? | holme marsh species richness'
  - '"Long Wood" -site -survey +species = What birds can I see at Long Wood? | long wood species list'
  - '"little tern" -species +survey +site = Where have little terns been seen? | sites with little tern'
  - '"ruff" -species +survey +observer = Who has spotted a ruff? | observers reporting ruff'
  - '"Kofi Mensah" -observer -survey +species = What has Kofi Mensah seen? | kofi mensah''s life list'
  - '"Gwen Parry" -observer +site +county = Which counties does Gwen Parry work in? | recording areas covered by gwen parry'
  - '"reed warbler" -species +survey +date = When were reed warblers recorded? | dates of reed warbler sightings'
  - '"barn owl" -species +survey +site +habitat = What habitats do barn owls turn up in? | land cover where barn owl was observed'
  - '"Eurasian curlew" -species with(+survey +site "Holme Marsh") show(sum(+birds)) = How many Eurasian curlews have been counted at Holme Marsh altogether? | total individuals, eurasian curlew, holme marsh'
  - '"little tern" -species show(min(+survey +date)) = When was the first little tern record? | earliest date a little tern was seen'
  - 'Species lacks(-species) = Which birds have never been recorded? | species with zero sightings'
  - "Raptor top(+mass) = What's the heaviest bird of prey? | raptor that weighs most"
  - '"Merlin":Species ask(Raptor) = Is the merlin a bird of prey? | merlin, raptor or not'
  - '"ruff"|"barn owl":Species top(+mass) = Which is heavier, a ruff or a barn owl? | barn owl vs ruff, greater body mass'
  - 'Species lt(+mass, "reed warbler") = Which birds are lighter than a reed warbler? | species weighing less than reed warbler'
  - 'Site with(-site -survey +species "ruff") with(-site -survey +species "little tern") = Which sites have had both ruff and little tern? | places where little tern and ruff have each been recorded'
  - '"Spit" -site -survey +species ask("barn owl") = Has a barn owl ever been seen at Spit? | is barn owl on the list for spit'
  - 'Observer top(count(-observer -survey with(+verified "rejected"))) = Who has had the most records rejected? | observer with the highest number of rejected sightings'
  - 'Survey +method top(count(back)) = Which survey method is used most? | commonest protocol'
  - 'Species with(+listing "red"|"amber") isnt(Raptor) count = How many red or amber listed species aren''t raptors? | count of birds on the amber or red list, birds of prey excluded'
  - "Site lacks(-site gt(+date, 2020)) isnt(Reserve) = Non-reserve sites with no survey after 2020 | Other than nature reserves, which plots haven't been visited later than 2020?"
  - 'Species top(ratio(+mass, +wingspan)) = Which bird is heaviest relative to its wingspan? | highest weight to span ratio'
  - 'Survey or(lt(+minutes, 10), lt(+temperature, 0)) count = How many surveys were shorter than ten minutes or done below 0 degrees? | count visits with mins under 10 or temp under 0'
  - 'Sighting gt(+birds, 100) +species show(it, count(back)) = For each species, how many flocks of over 100 were logged? | number of records above 100 individuals, by bird'
  - '"Kofi Mensah" connect("TQ-3481":Site) = What does Kofi Mensah have to do with TQ-3481? | link from kofi mensah to tq-3481'
  - '"Eurasian curlew" describe = Tell me about the Eurasian curlew. | eurasian curlew fact sheet'
  - 'Observer gt(count(-observer), avg) = Who does more surveys than the average observer? | birders with an above-average number of visits'
  - '"barn owl":Species none = What does a barn owl sound like? | how long do barn owls live'
  - 'Survey none = Which survey was the windiest? | visits cancelled by rain'
  - '"Eurasian curlew":Species none = Why is the Eurasian curlew declining? | eurasian curlew bill length'
  - 'Observer none = Which observers own a telescope? | who should we send out next spring'
