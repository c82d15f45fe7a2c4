# Model-labelled wordings. The format is described in models/README.md.
classes:
  Figure:
    nouns: mythological figure | deity | being | character
    names: Athena | Thor | Quetzalcoatl | Old Man Coyote | the Lady of the Lake
  Tradition:
    nouns: mythology | tradition | pantheon | belief system
    names: Norse | Greek mythology | Yoruba | Old Babylonian
  Domain:
    nouns: domain | sphere | concept
    names: thunder | the sea | love | wisdom | harvest
  Artifact:
    nouns: artifact | legendary object | item
    names: Mjolnir | the Golden Fleece | Cap of Invisibility | Gae Bulg
  Myth:
    nouns: myth | tale | legend | narrative
    names: The Theft of Fire | Descent to the Underworld | ATU 300 | How the Sun Was Caught
  Temple:
    nouns: temple | sanctuary | cult site
    names: Parthenon | Karnak | E-anna | House of the Morning
  number:
    names: 9 | 3 | 100
  date:
    names: 447 BC | 1200 | 125
relations:
  parent:
    from: Figure
    to: Figure
    labels: child of | has parent | born of | offspring of
    flipped: parent of | has child | begat
    forward:
      roles: parent | progenitor | mother or father
      phrases: whoever begat $ | the gods who gave birth to $ | the ones $ was born to
      questions: who fathered $ | who gave birth to $ | whose child is $ | $ sprang from whom
    backward:
      roles: child | offspring | kid | son or daughter
      phrases: those born to $ | the beings sired by $ | the brood of $
      questions: who did $ father | who was born of $ | what kids did $ have | $ gave birth to whom
    sameTarget: the siblings of $ | $'s brothers and sisters | others born to the parents of $
    sameSource: those who had a child with $ | the other parent of $'s children
  slew:
    from: Figure
    to: Figure
    labels: slew | killed | slayer of | has victim
    flipped: slain by | killed by | has slayer
    forward:
      roles: victim | kill
      phrases: the monsters $ struck down | those who died at the hands of $ | whoever $ put to death
      questions: who did $ kill | which beasts fell to $ | who perished at the hands of $ | $ beheaded whom
    backward:
      roles: slayer | killer | bane
      phrases: the hero who struck down $ | whoever finished off $ | the one who took $'s life
      questions: who killed $ | at whose hands did $ die | who did $ fall to | $ was cut down by whom
    sameSource: the other victims of $'s slayer | those killed by the same hand as $
  consort:
    from: Figure
    to: Figure
    symmetric: true
    labels: consort | spouse | married to | has partner
    forward:
      roles: consort | wife | husband | spouse | mate
      phrases: the one wed to $ | whoever $ married | the god paired with $
      questions: who did $ marry | who is wed to $ | who shares a throne and bed with $ | $ is the wife of whom
  tradition:
    from: Figure
    to: Tradition
    labels: mythology | belongs to pantheon | tradition | has culture
    flipped: has figure | includes deity | pantheon member
    forward:
      roles: pantheon | culture | mythos
      phrases: the lore $ comes from | the religion that believed in $ | the pantheon $ sits in
      questions: what culture is $ from | which people believed in $ | whose lore has $ | $ belongs to which mythos
    backward:
      roles: god | deity | figure
      phrases: $ gods | the beings of $ lore | figures believed in under $
      questions: who are the $ gods | which beings come from $ | who makes up the $ pantheon | name the deities in $
    sameTarget: gods of the same pantheon as $ | other beings from the lore of $
  domain:
    from: Figure
    to: Domain
    labels: god of | domain | presides over | has sphere of influence
    flipped: patron deity | governed by | domain of
    forward:
      roles: domain | sphere | province
      phrases: what $ rules over | the things $ stands for | the forces $ controls
      questions: what is $ the god of | what does $ hold sway over | what would you pray to $ for | $ personifies what
    backward:
      roles: god | goddess | patron | personification
      phrases: the deities in charge of $ | whoever rules over $ | $ gods
      questions: who is the god of $ | who do you pray to for $ | who embodies $ | $ is ruled by whom
    sameTarget: gods of the same thing as $ | other deities sharing a sphere with $
  wielder:
    from: Artifact
    to: Figure
    labels: wielded by | owner | has bearer | attribute of
    flipped: wields | has attribute | possesses
    forward:
      roles: owner | bearer | wielder
      phrases: the god who carries $ | whoever fights with $ | the one $ belongs to
      questions: who carries $ | whose is $ | who fights with $ | $ is borne by whom
    backward:
      roles: weapon | attribute | possession | gear
      phrases: the things $ carries | objects belonging to $ | the arms borne by $
      questions: what does $ carry | what is $ armed with | which magic items does $ own | $ fights with what
    sameTarget: other possessions of the bearer of $ | items with the same owner as $
  maker:
    from: Artifact
    to: Figure
    labels: forged by | maker | crafted by | has creator
    flipped: forged | crafted | maker of
    forward:
      roles: maker | smith | craftsman
      phrases: the smith who hammered out $ | whoever fashioned $ | the one who wrought $
      questions: who made $ | whose handiwork is $ | from whose anvil did $ come | $ was wrought by whom
    backward:
      roles: handiwork | creation
      phrases: the treasures $ fashioned | things wrought by $ | whatever came from the forge of $
      questions: what did $ forge | which treasures are the work of $ | $ fashioned what | what came off the anvil of $
    sameTarget: other works of the smith behind $ | objects from the same forge as $
  appearsIn:
    from: Figure
    to: Myth
    labels: appears in | present in myth | character in | mentioned in
    flipped: features | has character | tells of
    forward:
      roles: story | legend | tale
      phrases: the stories about $ | tales in which $ turns up | legends involving $
      questions: which stories is $ in | where can I read about $ | what tales are told of $ | $ shows up in what
    backward:
      roles: character | cast
      phrases: the figures in $ | everyone who plays a part in $ | the gods $ tells of
      questions: who is in $ | who is $ about | who plays a part in $ | $ involves which gods
    sameTarget: figures who share a story with $ | those appearing alongside $
    sameSource: myths with characters in common with $ | other tales about the figures in $
  dedicated:
    from: Temple
    to: Figure
    labels: dedicated to | deity worshipped | sacred to | has dedicatee
    flipped: worshipped at | has temple | cult centre
    forward:
      roles: deity | dedicatee
      phrases: the god honoured at $ | whoever $ was raised for | the one people prayed to at $
      questions: who was worshipped at $ | in whose honour was $ built | who got the offerings at $ | $ is sacred to whom
    backward:
      roles: temple | shrine | sanctuary
      phrases: shrines to $ | the places where $ was venerated | sites holy to $
      questions: where was $ worshipped | where did people sacrifice to $ | which shrines honour $ | $ had a cult where
    sameTarget: other shrines to the god of $ | temples honouring the same deity as $
  heads:
    from: Figure
    to: number
    labels: number of heads | head count | heads
    forward:
      roles: number of heads
      questions: how many heads does $ have | $ has how many heads | how many necks would you have to cut on $ | how many-headed is $
    backward:
      phrases: creatures with $ heads | $ headed monsters
      questions: which beast has $ heads | what is the $ headed monster
  built:
    from: Temple
    to: date
    labels: construction date | built in | founded | year erected
    forward:
      roles: founding date | year of construction
      questions: when was $ built | when did $ go up | $ dates from when | since when has $ stood
    backward:
      phrases: shrines raised in $ | temples dating from $
      questions: what was built in $ | which sanctuary dates to $
chains:
  - +parent +parent = who are the grandparents of $ | $ is the grandchild of whom
  - <parent <parent = grandkids of $ | who was born to the children of $
  - <maker +wielder = who did $ make weapons for | who ended up with the things $ forged
  - <wielder +maker = who armed $ | who made the gear $ carries
  - +dedicated +domain = what did people pray for at $ | $ honours a god of what
  - <domain +tradition = which cultures have a god of $ | pantheons with a $ deity
  - <slew <wielder +maker = who forged the weapons of the one who killed $ | smith behind the arms of $'s slayer
  - <domain <dedicated +built = when were temples to the god of $ put up | dates of shrines for $ deities
  - +parent <parent ! +domain = what do the other children of $'s parents rule over | domains of gods with the same parents as $
  - +wielder +slew +heads = how many heads had the beast killed by the owner of $ | monster slain by whoever carries $ number of heads
  - <appearsIn +consort <dedicated = where were the spouses of the characters in $ worshipped | shrines of those married to someone in $
  - +dedicated <parent +slew +tradition = what lore do the victims of the children of the god of $ come from | mythology of beings killed by offspring of the deity honoured at $
words:
  - +parent +parent = grandparent
  - <parent <parent = grandchild
  - +parent <parent ! = sibling | brother or sister
  - +consort +parent = parent-in-law
  - <parent +consort = son-in-law or daughter-in-law
