# Model-labelled wordings. The format is described in models/README.md.
classes:
  Trail:
    nouns: trail | hiking route | path | track
    names: Eagle Ridge Loop | GR 20 | Trail 401 | The Long Way Round | Lost Lake Path
  Park:
    nouns: park | protected area | reserve
    names: Glacier National Park | Blue Hills | Tarn Valley Nature Reserve | SP-114
  Place:
    nouns: place | waypoint | point of interest | landmark
    names: Miller Gap | Bridal Veil Falls | Car Park 3 | Dead Horse Point
  Agency:
    nouns: agency | land manager | organization
    names: Forest Service | NPS | Friends of the Fells | Parks Victoria
  Species:
    nouns: species | animal | taxon
    names: black bear | golden eagle | Marmota caligata | red deer
  Sighting:
    nouns: sighting | observation | wildlife record
    names: OBS-77120 | sighting 305 | WR-2023-0614
  number:
    names: 12.4 | 2310 | 7
  date:
    names: 1910 | 1972-10-02 | 2004
relations:
  park:
    from: Trail
    to: Park
    labels: in park | located in | lies within | trail park
    flipped: has trail | contains route | trail network
    forward:
      roles: park | reserve
      phrases: the park $ runs through | the reserve where you find $ | the protected land $ crosses
      questions: which park is $ in | what reserve does $ cross | $ runs through which protected area | what park do I visit to walk $
    backward:
      roles: trail | hike | walk | footpath
      phrases: hikes in $ | the walks you can do at $ | paths crossing $
      questions: where can I hike in $ | what walks are there at $ | which paths cross $ | $ hikes
    sameTarget: other hikes in the same park as $ | the rest of the paths in $'s reserve
  start:
    from: Trail
    to: Place
    labels: trailhead | starts at | start point | has origin
    flipped: trailhead of | start of | access point for
    forward:
      roles: trailhead | start | jumping-off point
      phrases: the spot where $ begins | the place you set off from on $ | mile zero of $
      questions: where does $ begin | where do I set off for $ | where do you pick up $ | $ leaves from where
    backward:
      phrases: hikes leaving from $ | walks that begin at $ | the routes heading out of $
      questions: what can I hike from $ | which walks set off at $ | parked at $ what trails start here | $ is the trailhead for what
    sameTarget: hikes from the same trailhead as $ | other walks that begin where $ does
  end:
    from: Trail
    to: Place
    labels: ends at | terminus | end point | leads to
    flipped: terminus of | end of | reached by
    forward:
      roles: end | finish | destination | terminus
      phrases: the spot where $ finishes | the place $ takes you to | wherever $ comes out
      questions: where does $ finish | where does $ take me | where do you come out on $ | $ winds up where
    backward:
      roles: approach
      phrases: paths leading to $ | hikes that finish at $ | the ways up to $
      questions: how do I walk to $ | which paths finish at $ | what gets me to $ on foot | $ is the end of which hike
    sameTarget: other ways to where $ ends | hikes with the same finish as $
  passes:
    from: Trail
    to: Place
    labels: passes | via | has waypoint | goes past
    flipped: on trail | waypoint of | passed by
    forward:
      roles: waypoint | stop | sight
      phrases: the sights along $ | places you go past on $ | the stops en route on $
      questions: what will I go past on $ | what is along $ | where can I stop midway on $ | $ goes by way of what
    backward:
      phrases: hikes that go past $ | routes by way of $ | walks taking in $
      questions: which hikes go by $ | what walks take in $ | $ is along which path | which routes have $ on the way
    sameSource: other sights on the same path as $ | the places you also pass on the way by $
  spurOf:
    from: Trail
    to: Trail
    labels: branches from | spur of | has main trail | side trail of
    flipped: has spur | has branch | side trail
    forward:
      roles: main trail | parent route
      phrases: the path $ splits off from | the main route $ leaves | the trail $ is a detour from
      questions: what does $ fork off | which main path is $ a detour from | $ splits from what | which route do I turn off to get on $
    backward:
      roles: spur | offshoot | side trail | detour
      phrases: paths forking off $ | the side trips from $ | turnoffs along $
      questions: what branches off $ | any side trips from $ | which detours can I take off $ | $ has which offshoots
    sameTarget: other spurs off the same trail as $ | paths that fork from the same route as $
  manager:
    from: Park
    to: Agency
    labels: managed by | operator | governing body | has administrator
    flipped: manages | administers | responsible for
    forward:
      roles: manager | steward | authority
      phrases: the body that looks after $ | whoever runs $ | the agency in charge of $
      questions: who runs $ | who looks after $ | whose rangers patrol $ | $ comes under whom
    backward:
      phrases: the parks run by $ | land in the care of $ | reserves $ looks after
      questions: what does $ look after | which parks come under $ | where do $ rangers work | $ is in charge of which reserves
    sameTarget: parks run by the same body as $ | other land in the care of $'s manager
  borders:
    from: Park
    to: Park
    symmetric: true
    labels: borders | adjacent to | shares boundary with | adjoins
    forward:
      roles: neighbour
      phrases: the parks next to $ | reserves touching $ | the land right beside $
      questions: what is next door to $ | which reserves touch $ | what can I walk straight into from $ | $ backs onto what
  seenOn:
    from: Sighting
    to: Trail
    labels: observed on | location | sighting trail | recorded along
    flipped: has sighting | observation | site of record
    forward:
      roles: location | trail
      phrases: the path where $ was logged | the route $ was made on | the trail named in $
      questions: where was $ logged | which path is $ from | $ was made on what trail | on which walk did $ happen
    backward:
      roles: sighting | wildlife report
      phrases: reports from $ | observations logged along $ | encounters recorded on $
      questions: what reports came in from $ | any observations along $ | show the wildlife log for $ | $ has which sightings
  species:
    from: Sighting
    to: Species
    labels: species | observed taxon | identified as | animal seen
    flipped: has observation | recorded in | sighted in
    forward:
      roles: species | animal
      phrases: the creature reported in $ | what was spotted in $ | the animal $ records
      questions: what was spotted in $ | which creature is $ about | $ was identified as what | what animal does $ report
    backward:
      roles: sighting | record
      phrases: reports of $ | encounters with $ | the times $ was spotted
      questions: any reports of $ | which observations are of $ | list encounters with $ | $ shows up in which records
  length:
    from: Trail
    to: number
    labels: length | distance km | trail length | has distance
    forward:
      roles: length | distance | mileage
      questions: how long is $ | how far do you walk on $ | how many km is $ | $ covers what distance
    backward:
      phrases: $ km hikes | walks covering $ kilometres
      questions: which hike is $ km | what walk covers $ kilometres
  top:
    from: Trail
    to: number
    labels: highest elevation | maximum altitude | highest point m | max elevation
    forward:
      roles: top altitude | peak elevation | high point
      questions: how high does $ go | how far above sea level do you get on $ | what altitude does $ reach | $ tops out at what
    backward:
      phrases: hikes topping out at $ metres | routes that climb to $
      questions: which hike tops out at $ | what climbs to $ metres
  established:
    from: Park
    to: date
    labels: established | designation date | founded in | protected since
    forward:
      roles: founding year | opening date
      questions: when was $ created | since when has $ been protected | when did $ become a park | $ was set aside when
    backward:
      phrases: parks created in $ | land set aside in $
      questions: which parks date from $ | what was protected in $
chains:
  - <seenOn +species = what animals might I see on $ | wildlife along $ | what have people spotted on $
  - <species +seenOn = where can I spot $ | trails with $ | on which hikes has $ been seen
  - +park +manager = who do I ask for a permit for $ | which agency runs the land $ is on
  - <start +end = where can I walk to from $ | where do the paths out of $ come out
  - <end +start = where do I set off to reach $ | trailheads for getting to $
  - <end +length = how far is the walk to $ | how long a hike is it up to $
  - <park <seenOn +species = what wildlife lives in $ | animals seen on the paths of $
  - <species +seenOn +park = which parks have $ | in what reserves have hikers run into $
  - +borders <park +top = how high do the hikes in the parks next to $ go | peak altitudes of trails in reserves adjoining $
  - +start <start ! +length = how long are the other hikes from the same trailhead as $ | distances of other walks beginning where $ does
  - <manager <park +passes = what sights are along the trails in parks $ runs | landmarks you walk past on $ land
  - <passes <spurOf <seenOn +species = what animals turn up on the side trails off the route past $ | wildlife on spurs of the hike that goes by $
words:
  - <seenOn +species = wildlife | fauna
  - <park +start = trailhead
  - <park <seenOn +species = wildlife
