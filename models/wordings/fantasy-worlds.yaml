# Model-labelled wordings. The format is described in models/README.md.
classes:
  Character:
    nouns: character | figure | being
    names: Aelric the Grey | Queen Ysolde | Brom Ironfoot | She Who Waits | Pip
  Realm:
    nouns: realm | kingdom | land
    names: Valdoria | The Sunken Marches | Kharaz Dun | Land of Long Night
  Race:
    nouns: race | people | species
    names: wood elves | dwarves | the Unburied | marsh goblins
  Artifact:
    nouns: artifact | magic item | relic
    names: Dawnbreaker | The Ninth Ring | Crown of Thorns and Ash | Oathkeeper's Lantern
  Language:
    nouns: language | tongue | speech
    names: High Sylvan | Old Khar | the Common Tongue
  Membership:
    nouns: membership | oath | affiliation record
    names: OATH-19 | membership 204 | vow-7c
  Order:
    nouns: order | faction | guild
    names: The Silver Hand | Circle of Nine | Night Wardens
  number:
    names: 300 | 1200 | 87
  date:
    names: 1042 | year 312 | 2931
relations:
  ruler:
    from: Realm
    to: Character
    labels: ruler | ruled by | has monarch | sovereign
    flipped: rules | ruler of | reigns over
    forward:
      roles: ruler | monarch | sovereign
      phrases: whoever sits on the throne of $ | the one who wears the crown in $ | the figure holding sway over $
      questions: who sits on the throne of $ | who wears the crown in $ | who holds sway over $ | $ is governed by whom
    backward:
      roles: domain | kingdom | dominion
      phrases: the lands $ reigns over | the realm whose throne $ holds | the territory under $
      questions: where does $ reign | what throne does $ hold | $ lords it over which land | what does $ govern
    sameTarget: other lands under the monarch of $ | realms sharing a crown with $
  home:
    from: Character
    to: Realm
    labels: homeland | born in | native of | has origin
    flipped: birthplace of | has native | homeland of
    forward:
      roles: homeland | birthplace | native land
      phrases: the land $ hails from | the realm where $ grew up | the country that raised $
      questions: where does $ hail from | where did $ grow up | which land raised $ | $ is a child of what realm
    backward:
      roles: native
      phrases: those who hail from $ | the sons and daughters of $ | characters raised in $
      questions: who hails from $ | who grew up in $ | who calls $ home | $ gave birth to which heroes
    sameTarget: the countrymen of $ | others from the same land as $
  vassal:
    from: Realm
    to: Realm
    labels: vassal of | pays tribute to | overlord | subject to
    flipped: has vassal | receives tribute from | overlord of
    forward:
      roles: overlord | suzerain | liege realm
      phrases: the realm $ bends the knee to | the power that $ owes fealty to | the kingdom collecting tribute from $
      questions: who does $ bend the knee to | who collects tribute from $ | $ owes fealty to whom | under whose yoke is $
    backward:
      roles: vassal | tributary | client state
      phrases: the realms that bend the knee to $ | lands sworn to $ | the kingdoms under the yoke of $
      questions: who bends the knee to $ | who does $ collect tribute from | which lands owe fealty to $ | $ has subjugated what
    sameTarget: the fellow vassals of $ | lands under the same yoke as $
  slain:
    from: Character
    to: Character
    labels: slain by | killed by | has killer | defeated by
    flipped: slew | killed | killer of
    forward:
      roles: killer | slayer | bane
      phrases: whoever struck down $ | the one at whose hand $ fell | the figure who put an end to $
      questions: who struck down $ | at whose hand did $ die | $ fell to whom | who finished off $
    backward:
      roles: victim | kill
      phrases: those $ struck down | everyone who fell to $ | the foes dispatched by $
      questions: who did $ strike down | who died at the hand of $ | whose blood is on the hands of $ | $ finished off whom
    sameTarget: the other victims of the slayer of $ | those who fell to the same hand as $
  race:
    from: Character
    to: Race
    labels: race | species | belongs to people | has kind
    flipped: has individual | race of | includes
    forward:
      roles: race | kind | folk
      phrases: the folk $ belongs to | the kind of creature $ is | the people $ was born among
      questions: what kind of creature is $ | what folk does $ belong to | $ is of which blood | what sort of being is $
    backward:
      phrases: characters of the blood of $ | those born among $ | the named individuals among $
      questions: who is one of $ | who has the blood of $ | known $ | name someone born among $
    sameTarget: others of the same kind as $ | the kinsfolk of $
  speaks:
    from: Race
    to: Language
    labels: language | speaks | native tongue | has language
    flipped: spoken by | language of
    forward:
      roles: tongue | language | speech
      phrases: the tongue used by $ | the speech heard among $ | the language $ talk in
      questions: what do $ talk in | what tongue is heard among $ | how do I address $ | $ converse in what
    backward:
      roles: speaker
      phrases: the peoples who talk in $ | folk whose tongue is $ | the races that use $
      questions: which folk talk in $ | among whom is $ heard | $ is the tongue of what people | who would understand $
    sameTarget: peoples who share a tongue with $ | other races that talk like $
  forged:
    from: Artifact
    to: Character
    labels: forged by | creator | has maker | crafted by
    flipped: forged | maker of | crafted
    forward:
      roles: maker | smith | creator
      phrases: whoever wrought $ | the smith behind $ | the one who fashioned $
      questions: who wrought $ | from whose anvil came $ | who fashioned $ | $ is the handiwork of whom
    backward:
      roles: creation | handiwork
      phrases: the relics $ wrought | items from the anvil of $ | everything fashioned by $
      questions: what did $ make | what came from the anvil of $ | $ fashioned which relics | what was wrought by $
    sameTarget: other relics by the smith of $ | items from the same anvil as $
  bearer:
    from: Artifact
    to: Character
    labels: wielded by | bearer | last owner | carried by
    flipped: wields | bears | possesses
    forward:
      roles: bearer | wielder | keeper
      phrases: whoever carries $ | the one holding $ | the figure armed with $
      questions: who has $ | in whose hands is $ | who carries $ | $ is kept by whom
    backward:
      roles: possession | relic | gear
      phrases: the relics $ carries | items in the hands of $ | the gear borne by $
      questions: what does $ carry | what is $ armed with | $ keeps which relics | what is in the hands of $
    sameTarget: other items carried by the keeper of $ | relics in the same hands as $
  oath:
    from: Character
    to: Membership
    labels: has membership | swore | affiliation
    flipped: member | sworn by | membership of
    forward:
      roles: oath | membership | vow
      phrases: the vows taken by $ | the memberships $ holds | the oaths binding $
      questions: what vows has $ taken | which memberships does $ hold | $ is bound by what oath | affiliation records for $
    backward:
      phrases: whoever took $ | the one bound by $ | the holder of $
      questions: who took $ | who is bound by $ | whose vow is $ | $ was sworn by whom
  order:
    from: Membership
    to: Order
    labels: order | sworn to | in faction | organization
    flipped: has enrolment | received oath | roll entry
    forward:
      roles: order | faction
      phrases: the brotherhood $ was made to | the faction named in $ | the guild that $ admits one to
      questions: to which brotherhood was $ made | what faction is $ with | $ admits one to what | which guild recorded $
    backward:
      phrases: the vows made to $ | the entries on the rolls of $ | memberships in $
      questions: what vows were made to $ | show the roll entries of $ | $ recorded which oaths | memberships in $
  lifespan:
    from: Race
    to: number
    labels: maximum lifespan | life expectancy | longevity in years
    forward:
      roles: lifespan | longevity
      phrases: the years granted to $ | the age $ can reach | the span of life among $
      questions: how long do $ live | how old can $ get | $ last how many years | what is a full life for $
    backward:
      phrases: peoples who live $ years | races that reach $ | folk with a span of $ years
      questions: who lives to $ | which folk last $ years | what race can reach $ | $ years is the span of whom
  founded:
    from: Realm
    to: date
    labels: founding year | founded | established in
    forward:
      roles: founding date | year of foundation
      phrases: the year $ arose | the dawn of $ | the date $ came into being
      questions: when did $ arise | how far back does $ go | $ came into being when | since when has $ stood
    backward:
      phrases: realms that arose in $ | kingdoms dating from $ | lands established in $
      questions: what arose in $ | which kingdom dates from $ | what came into being in $ | $ saw the birth of which land
chains:
  - +oath +order = what faction is $ in | which brotherhood did $ join
  - <order <oath = who is in $ | sworn brothers of $
  - +race +speaks = what does $ speak | $ mother tongue
  - +race +lifespan = how long can $ expect to live | how old could $ get
  - +slain +slain = who avenged $ | who struck down the killer of $
  - +slain <bearer = what does the one who felled $ carry | gear of the slayer of $
  - <slain <ruler = which lands lost a monarch to $ | thrones of those $ struck down
  - <forged +bearer = who carries the handiwork of $ | keepers of things $ wrought
  - +vassal +ruler = which monarch does $ answer to | who wears the crown in the realm $ pays tribute to
  - <ruler <vassal +ruler = which monarchs kneel to $ | who governs the lands sworn to the kingdom of $
  - +bearer +oath +order = which faction has $ in its hands | order of whoever carries $
  - <order <oath +home = where do the members of $ hail from | lands $ recruits in
  - +forged +race +speaks = what tongue did the maker of $ use | language of the smith who wrought $
  - <home +race +speaks = what tongues do natives of $ talk in | languages of those raised in $
  - +oath +order <order <oath ! = who else is in the same order as $ | fellow sworn brothers of $
  - <order <oath +slain +race = what kinds of creature have killed members of $ | races of those who felled someone from $
words:
  - +slain +slain = avenger
  - +home <home ! = countryman | compatriot
  - +race +speaks = mother tongue
