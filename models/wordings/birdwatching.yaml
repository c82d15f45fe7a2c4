# Model-labelled wordings. The format is described in models/README.md.
classes:
  Bird:
    nouns: bird species | bird | taxon
    names: hoopoe | Turdus merula | little stint | great northern diver | REVI
  Sighting:
    nouns: sighting | observation | record
    names: OBS-771203 | S1448821 | dawn record 12
  Person:
    nouns: birder | observer | person
    names: Robin Hale | Mei Lin | G. Oduya | Pete Swift
  Site:
    nouns: site | hotspot | reserve
    names: Cley Marshes | Point Pelee | The Old Sewage Works | L207391
  Region:
    nouns: region | range area | territory
    names: West Africa | Siberia | the Baltic | Patagonia
  Family:
    nouns: family | bird family | group
    names: Anatidae | warblers | owls | Laridae
  number:
    names: 3 | 58 | 1200
  date:
    names: 2024-05-11 | 2017 | 2023-10-08
relations:
  bird:
    from: Sighting
    to: Bird
    labels: species observed | of species | identified as | taxon recorded
    flipped: observed in | has record
    forward:
      roles: species | bird
      phrases: the bird logged in $ | what was spotted in $ | the species $ reports
      questions: what was spotted in $ | which bird is $ about | $ turned out to be what | what got logged as $
    backward:
      roles: sighting | record | report
      phrases: the reports of $ | records with $ in them | the times $ was logged
      questions: any reports of $ | which records are of $ | $ was logged in which entries | sightings for $
    sameTarget: other records of the same bird as $ | sightings of the same species as $
  observer:
    from: Sighting
    to: Person
    labels: observer | reported by | recorded by | finder
    flipped: reported | observer of
    forward:
      roles: finder | spotter | observer
      phrases: whoever called in $ | the birder behind $ | the person who logged $
      questions: who called in $ | whose find was $ | $ was logged by whom | who gets credit for $
    backward:
      roles: find | report | record
      phrases: the finds of $ | records sent in by $ | the entries $ logged
      questions: what records has $ sent in | finds by $ | $ logged which entries | what is in the notebook of $
    sameTarget: other finds by the same birder as $ | records sharing an observer with $
  verifier:
    from: Sighting
    to: Person
    labels: verified by | reviewer | confirmed by | accepted by
    flipped: verified | reviewer of
    forward:
      roles: reviewer | checker
      phrases: whoever vetted $ | the person who signed off $ | the expert who checked $
      questions: who vetted $ | who signed off on $ | $ was checked by whom | who gave $ the nod
    backward:
      phrases: the records $ vetted | reports signed off by $ | the claims checked by $
      questions: what has $ vetted | which claims did $ pass | $ signed off what | records okayed by $
  site:
    from: Sighting
    to: Site
    labels: location | seen at | observation site | locality
    flipped: site of | has sighting
    forward:
      roles: location | spot
      phrases: the place $ was made | the spot given for $ | the reserve where $ happened
      questions: where was $ made | where did $ happen | $ comes from which patch | what spot is given for $
    backward:
      roles: record | report
      phrases: the reports from $ | records made at $ | the log of $
      questions: what reports came from $ | records at $ | which entries were made in $ | $ has produced which records
    sameTarget: other records from the same spot as $ | sightings made where $ was
  breeds:
    from: Bird
    to: Region
    labels: breeds in | breeding range | nests in | summer range
    flipped: breeding ground of | has breeder
    forward:
      roles: breeding ground | summer home
      phrases: the lands where $ nests | the area $ raises its young in | the summer quarters of $
      questions: where does $ nest | where does $ raise chicks | $ spends the summer where | where does $ lay its eggs
    backward:
      roles: breeder | nesting bird
      phrases: the birds that nest in $ | species raising young in $ | summer residents of $
      questions: what nests in $ | which birds raise chicks in $ | what spends the summer in $ | $ is the nursery for which species
    sameTarget: other birds that nest where $ does | species sharing breeding grounds with $
  winters:
    from: Bird
    to: Region
    labels: winters in | wintering range | non-breeding range | migrates to
    flipped: wintering ground of | has winter visitor
    forward:
      roles: wintering ground | winter home
      phrases: the lands where $ spends the cold months | the area $ flies to in autumn | the winter quarters of $
      questions: where does $ go in the cold months | where does $ head in autumn | $ overwinters where | where is $ in january
    backward:
      roles: winter visitor
      phrases: the birds that overwinter in $ | species seeing out the cold in $ | autumn arrivals to $
      questions: what overwinters in $ | which birds fly to $ for the cold months | winter guests of $ | $ hosts what in january
    sameTarget: other birds that overwinter where $ does | species with the same winter quarters as $
  family:
    from: Bird
    to: Family
    labels: family | in family | member of | classified under
    flipped: has species | family member
    forward:
      roles: family | group
      phrases: the family $ belongs to | the group $ is filed under | the kind of bird $ is
      questions: what sort of bird is $ | which group is $ in | $ is filed under what | what family does $ come from
    backward:
      roles: member
      phrases: the birds among $ | species filed under $ | the members of $
      questions: which birds count as $ | what is in $ | $ takes in which species | list the members of $
    sameTarget: the relatives of $ | other birds in the same family as $
  host:
    from: Bird
    to: Bird
    labels: brood parasite of | lays in nest of | host species | parasitises
    flipped: parasitised by | host of | has brood parasite
    forward:
      roles: host | foster parent
      phrases: the birds that raise the chicks of $ | species $ dumps its eggs on | the dupes of $
      questions: who raises the chicks of $ | whose nest does $ lay in | $ tricks which birds | who does $ leave its eggs with
    backward:
      roles: brood parasite | nest cheat
      phrases: the birds that sneak eggs in on $ | species whose chicks $ raises | the cheats exploiting $
      questions: whose chicks does $ end up raising | who lays in the nest of $ | $ gets tricked by which bird | what dumps its eggs on $
    sameSource: other birds duped by the same cheat as $ | other hosts of the bird that exploits $
  count:
    from: Sighting
    to: number
    labels: individual count | number seen | flock size | highest count
    forward:
      roles: count | flock size
      phrases: the number of birds in $ | the tally for $ | how many were seen in $
      questions: how many birds were in $ | how big was the flock in $ | tally for $ | $ involved how many
    backward:
      phrases: records of $ birds | sightings with a tally of $ | reports of flocks of $
      questions: which record had $ birds | flocks of $ | what report gives a tally of $ | $ birds were seen in which entry
  date:
    from: Sighting
    to: date
    labels: observation date | seen on | date recorded
    forward:
      roles: date
      phrases: the day of $ | the date $ was made | when $ happened
      questions: when was $ | what day was $ made | $ dates from when | when was $ logged
    backward:
      phrases: the reports from $ | records dated $ | sightings made on $
      questions: what records came in on $ | reports for $ | which entries date from $ | log for $
chains:
  - <bird +site = where can I see $ | where has $ turned up | $ hotspots
  - <site +bird = what is about at $ | what has been seen at $
  - <observer +bird = what has $ ticked | life list of $
  - <bird +observer = who has seen $ | who got $ in their bins
  - <bird +date = when did $ show up | dates $ was around
  - <observer +site = where does $ go birding | which patches has $ covered
  - <host +winters = where does the bird that lays in the nests of $ overwinter | winter home of the cheats that exploit $
  - +host <bird +site = where have the foster parents of $ been seen | spots for the birds that raise the chicks of $
  - <site +bird +winters = where do the birds of $ go for the cold months | winter quarters of species seen at $
  - <family <bird +site = where can I find any of the $ | reserves with records from the family $
  - <observer +bird +family = which families has $ ticked | groups of birds seen by $
  - <bird +observer <observer = all records by people who have seen $ | reports sent in by anyone who found $
  - +family <family ! +breeds = where do the relatives of $ nest | summer homes of other birds in the family of $
  - <breeds <bird +verifier = who vetted reports of birds that nest in $ | reviewers of records of $ breeders
  - <observer +site <site +bird = what has been seen at the places $ goes birding | birds recorded on the patches of $
words:
  - <observer +bird = life list | tick
  - <site +bird = birdlife | avifauna
