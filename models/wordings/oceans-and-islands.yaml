# Model-labelled wordings. The format is described in models/README.md.
classes:
  Island:
    nouns: island | isle | landmass
    names: Tristan da Cunha | Christmas Island | Yell | Oʻahu | North Uist
  Sea:
    nouns: sea | body of water | ocean
    names: Coral Sea | Indian Ocean | Gulf of Bothnia | The Minch
  Group:
    nouns: archipelago | island group | chain
    names: Azores | Outer Hebrides | Line Islands | Tuamotus
  Country:
    nouns: country | state | nation
    names: Portugal | Kiribati | Chile | Japan
  Current:
    nouns: ocean current | current | stream
    names: Gulf Stream | Kuroshio | West Wind Drift | Humboldt
  Strait:
    nouns: strait | channel | passage
    names: Bab-el-Mandeb | Cook Strait | Drake Passage | The Sound
  number:
    names: 264 | 10935 | 48000
  date:
    names: 1506 | 1777-12-24 | 1642
relations:
  sea:
    from: Island
    to: Sea
    labels: located in sea | surrounded by | lies in | body of water
    flipped: surrounds | has island
    forward:
      roles: sea | surrounding water
      phrases: the waters around $ | the sea lapping at $ | the ocean $ sits in
      questions: what waters surround $ | which sea is $ in | what do you swim in off $ | $ sits in what ocean
    backward:
      roles: island | isle
      phrases: the islands dotted about $ | land in the middle of $ | the isles washed by $
      questions: what islands are in $ | what land is there out in $ | $ washes which isles | isles of $
    sameTarget: other islands in the same waters as $ | isles sharing a sea with $
  group:
    from: Island
    to: Group
    labels: archipelago | part of group | in island chain | member of
    flipped: includes island | comprises
    forward:
      roles: archipelago | chain
      phrases: the chain $ belongs to | the cluster that takes in $ | the group $ is one of
      questions: which chain is $ in | $ is one of the what | what cluster takes in $ | what group does $ count among
    backward:
      roles: island | member
      phrases: the isles making up $ | islands among $ | the members of $
      questions: what makes up $ | which isles are among $ | $ consists of what | name the islands of $
    sameTarget: the sister islands of $ | other isles in the same chain as $
  ruler:
    from: Island
    to: Country
    labels: administered by | country | governed by | sovereign state
    flipped: administers | has territory
    forward:
      roles: ruler | governing country
      phrases: the country that runs $ | the nation whose flag flies over $ | whoever governs $
      questions: who runs $ | whose flag flies on $ | $ is ruled from which country | who controls $
    backward:
      roles: island territory | possession
      phrases: the islands run by $ | isles under the flag of $ | the offshore land $ controls
      questions: which islands does $ run | what isles fly the flag of $ | $ controls which islands | offshore possessions of $
    sameTarget: other islands under the same flag as $ | isles run by the same country as $
  claim:
    from: Island
    to: Country
    labels: claimed by | claimant | disputed by | territorial claim of
    flipped: claims | claimant of
    forward:
      roles: claimant
      phrases: the countries that say $ is theirs | nations laying claim to $ | whoever contests $
      questions: who says $ is theirs | who wants $ | $ is contested by whom | which nations lay claim to $
    backward:
      roles: claim
      phrases: the islands $ says are its own | isles contested by $ | the rocks $ lays claim to
      questions: what does $ lay claim to | which islands does $ want | $ contests what | what does $ insist is its own
    sameSource: the rival claimants of $ | other countries after the same islands as $
  part:
    from: Sea
    to: Sea
    labels: marginal sea of | part of | arm of | parent water body
    flipped: has marginal sea | includes sea | has arm
    forward:
      roles: parent ocean
      phrases: the ocean $ is an arm of | the bigger water containing $ | the sea that takes in $
      questions: what is $ an arm of | which ocean does $ belong to | $ is a corner of what | what larger water takes in $
    backward:
      roles: arm | marginal sea | subdivision
      phrases: the smaller seas within $ | gulfs and bays of $ | the waters that count as part of $
      questions: what seas lie within $ | what is $ divided into | which gulfs belong to $ | $ takes in which waters
    sameTarget: other arms of the same ocean as $ | the sister seas of $
  flows:
    from: Current
    to: Sea
    labels: flows through | crosses | current location | runs in
    flipped: has current | crossed by
    forward:
      roles: course
      phrases: the waters $ runs through | the seas swept by $ | the ocean $ crosses
      questions: where does $ run | which seas does $ sweep | $ passes through what waters | where would you meet $
    backward:
      roles: current
      phrases: the currents sweeping $ | streams running through $ | the flows that cross $
      questions: what currents run through $ | what moves the water in $ | $ is swept by what | which streams cross $
  feeds:
    from: Current
    to: Current
    labels: feeds | continues as | flows into | downstream current
    flipped: fed by | continuation of | upstream current
    forward:
      roles: continuation
      phrases: the current $ turns into | the stream that takes the water of $ | the flow downstream of $
      questions: what does $ turn into | where does the water of $ go next | $ carries on as what | what is downstream of $
    backward:
      roles: feeder | source
      phrases: the currents that pour into $ | the stream $ gets its water from | the flow upstream of $
      questions: where does $ get its water | what turns into $ | $ starts out as what | what is upstream of $
    sameTarget: other currents pouring into the same stream as $ | currents with the same continuation as $
  links:
    from: Strait
    to: Sea
    labels: connects | links sea | opens into | joins
    flipped: connected by | has strait
    forward:
      phrases: the seas joined by $ | waters at either end of $ | the oceans $ opens onto
      questions: what does $ join | what is at each end of $ | $ leads to which seas | what waters meet at $
    backward:
      roles: entrance | gateway | outlet
      phrases: the ways into $ | passages leading out of $ | the channels opening onto $
      questions: how do ships get into $ | what is the way out of $ | $ is entered through what | which narrows lead to $
    sameSource: the seas across a strait from $ | other waters joined to $ by a channel
  depth:
    from: Sea
    to: number
    labels: maximum depth | deepest point in metres | greatest depth | depth
    forward:
      roles: depth
      phrases: the depth of $ | how far down $ goes | the metres to the bottom of $
      questions: how deep is $ | how far down does $ go | how far to the bottom of $ | $ bottoms out at what
    backward:
      phrases: seas $ metres deep | waters that go down $ m | the oceans bottoming out at $
      questions: which sea is $ m deep | what goes down $ metres | waters bottoming out at $ | $ m is the depth of what
  people:
    from: Island
    to: number
    labels: population | inhabitants | number of residents
    forward:
      roles: population | headcount
      phrases: the number living on $ | how many call $ home | the resident count of $
      questions: how many live on $ | how many call $ home | how populous is $ | $ has how many souls
    backward:
      phrases: islands with $ people | isles that $ call home | the islands of $ residents
      questions: which island has $ people | where do $ islanders live | isles with $ residents | $ people live on which island
  sighted:
    from: Island
    to: date
    labels: discovery date | first sighted | charted on
    forward:
      roles: discovery date
      phrases: the year $ was found | the date sailors came upon $ | when $ was put on the map
      questions: when was $ found | when did sailors come upon $ | $ was put on the map when | what year was $ spotted
    backward:
      phrases: islands found in $ | isles put on the map in $ | land spotted on $
      questions: what was found in $ | which island was spotted on $ | discoveries of $ | what went on the map in $
chains:
  - <group +ruler = who runs the chain $ | whose flag flies over the isles of $
  - +sea +depth = how deep is the water round $ | depth of the sea off $
  - +sea <flows = which currents pass $ | what streams sweep the waters off $
  - <ruler +sea = in which seas does $ hold islands | waters around the possessions of $
  - +feeds +flows = where does the current that $ becomes run | seas crossed by the continuation of $
  - <feeds +flows = which seas do the feeders of $ cross | the stream upstream of $ runs where
  - <part <sea = islands in the arms of $ | what isles lie in the smaller seas within $
  - <claim +ruler = who actually runs the islands $ wants | who holds the land claimed by $
  - <group +sea +part = which ocean does the sea around $ belong to | the waters off the isles of $ are an arm of what
  - +flows <sea +ruler = whose islands lie in the path of $ | countries with isles in the waters $ crosses
  - +group <group ! +people = how many live on each of the other isles in the chain of $ | populations of the sister islands of $
  - +links <sea +claim = who claims islands in the seas at either end of $ | claimants to isles in waters joined by $
  - +sea +part +depth = how deep is the ocean that the sea round $ is part of | depth of the parent ocean of the waters off $
  - <group +sea <flows +feeds = what do the currents passing the isles of $ turn into | continuations of streams in the waters around the chain $
words:
  - <links +links ! = neighbouring sea
