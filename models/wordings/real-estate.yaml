# Model-labelled wordings. The format is described in models/README.md.
classes:
  Property:
    nouns: property | dwelling | premises | real estate unit
    names: 14 Alder Close | Flat 3B Canal Wharf | The Old Post Office | LOT-20931 | Sea View
  Person:
    nouns: person | party | individual
    names: Marta Kowal | Dev Anand Rao | J. P. Ellery | Grace House
  Agency:
    nouns: agency | brokerage | real estate firm
    names: Keys & Co | First Move | Hartwell Residential | RE/North
  Area:
    nouns: neighbourhood | district | locality
    names: Mill End | Upper East Docks | Saint Brides | Zone 4
  Lease:
    nouns: lease | tenancy | rental agreement
    names: L-2021-044 | TEN 8812 | lease 57
  number:
    names: 84 | 1250 | 415000
  date:
    names: 1928 | 2019-06-01 | March 2004
relations:
  owner:
    from: Property
    to: Person
    labels: owner | owned by | has title holder | property owner
    flipped: owns | owner of | holds title to
    forward:
      roles: owner | proprietor | freeholder
      phrases: whoever holds the deeds to $ | the person $ belongs to | the people named on the title of $
      questions: who does $ belong to | whose name is on the deeds of $ | $ is whose | who has the freehold of $ | $ is in the hands of who
    backward:
      roles: holding | asset
      phrases: the houses belonging to $ | the places in the name of $ | everything $ holds the deeds to
      questions: what does $ own | which addresses are in the name of $ | $ has the freehold of what | what bricks and mortar does $ have
    sameTarget: the other places belonging to the owner of $ | houses in the same hands as $
    sameSource: the co-owners of $ | people who share a deed with $
  valuer:
    from: Property
    to: Person
    labels: appraised by | valuer | has appraiser | valuation by
    flipped: appraised | valuer of
    forward:
      roles: appraiser | valuer | surveyor
      phrases: whoever put a figure on $ | the person who assessed $ | the expert who estimated the worth of $
      questions: who put a value on $ | who worked out what $ is worth | $ was assessed by whom | who did the survey on $
    backward:
      phrases: the homes assessed by $ | the places $ put a figure on | houses whose worth $ estimated
      questions: what has $ valued | which houses did $ survey | $ put a figure on which homes | valuations done by $ were for what
    sameTarget: other homes assessed by whoever valued $ | places with the same surveyor as $
  agency:
    from: Property
    to: Agency
    labels: listed by | listing agency | has broker | marketed by
    flipped: lists | markets | has listing
    forward:
      roles: estate agent | realtor | broker
      phrases: the firm handling the sale of $ | whoever has $ on their books | the office advertising $
      questions: who is selling $ | who do i ring to view $ | $ is on the market with whom | whose board is outside $
    backward:
      roles: listing
      phrases: the homes on the books of $ | the places $ is trying to sell | houses advertised through $
      questions: what has $ got for sale | what is in the window at $ | which homes can i view through $ | $ is advertising what
    sameTarget: other homes on with the same realtor as $ | the places whose agent is also selling $
  area:
    from: Property
    to: Area
    labels: located in | neighbourhood | in district | property location
    flipped: contains property | location of
    forward:
      roles: neighbourhood | district | location
      phrases: the part of town where $ stands | the quarter $ is in | the locality around $
      questions: where is $ | what part of town is $ in | whereabouts would i find $ | $ sits in which quarter
    backward:
      phrases: homes in $ | the addresses within $ | the buildings standing in $
      questions: what houses are there in $ | which addresses fall within $ | any homes around $ | $ has which buildings
    sameTarget: homes in the same part of town as $ | other addresses in the district of $
  partOf:
    from: Property
    to: Property
    labels: unit of | part of | in building | parent property
    flipped: has unit | contains | subdivided into
    forward:
      roles: parent building | block
      phrases: the building that houses $ | the block $ is inside | the larger premises containing $
      questions: which building is $ in | what block houses $ | $ is a flat within what | what was $ carved out of
    backward:
      roles: unit | flat | apartment
      phrases: the flats inside $ | the units that make up $ | the apartments $ is split into
      questions: what is $ divided into | which flats are in $ | $ houses which apartments | what is under the roof of $
    sameTarget: the other flats in the same block as $ | units under the same roof as $
  adjoins:
    from: Property
    to: Property
    symmetric: true
    labels: adjoins | adjacent to | abuts | shares boundary with
    forward:
      roles: neighbouring plot
      phrases: the house next door to $ | the plots bordering $ | the places over the fence from $
      questions: what is next door to $ | what does $ back onto | $ shares a wall with what | which plots touch $
    backward:
      phrases: the homes that have $ next door | the plots $ borders | whatever stands beside $
      questions: which houses have $ on their boundary | what is either side of $ | $ is beside what | what butts up against $
  premises:
    from: Lease
    to: Property
    labels: leased property | premises | for property | demises
    flipped: has lease | let under
    forward:
      roles: premises
      phrases: the place let under $ | the home $ covers | the address written on $
      questions: what is rented out under $ | which address is $ for | $ covers which flat | what do you get the keys to with $
    backward:
      roles: lease | tenancy
      phrases: the rental contracts on $ | the agreements under which $ is let | the tenancies covering $
      questions: what contract is $ let under | which tenancies cover $ | rental paperwork for $ | $ is rented out on which agreement
    sameTarget: other tenancies at the same address as $ | the leases on the same flat as $
  tenant:
    from: Lease
    to: Person
    labels: tenant | lessee | has renter | let to
    flipped: tenant on | holds lease
    forward:
      roles: tenant | renter | lessee
      phrases: the person renting under $ | whoever pays the rent on $ | the occupiers named in $
      questions: who rents under $ | who moved in on $ | $ makes who the occupier | who has to pay each month under $
    backward:
      roles: tenancy | rental contract
      phrases: the agreements $ rents under | the leases taken out by $ | the contracts naming $ as occupier
      questions: which lease did $ take out | what contract does $ rent on | $ is the occupier under what | tenancies in the name of $
    sameSource: the joint tenants of $ | people on the same lease as $
  guarantor:
    from: Lease
    to: Person
    labels: guarantor | guaranteed by | has surety
    flipped: guarantees | guarantor on
    forward:
      roles: guarantor | surety | backer
      phrases: whoever stands behind $ | the person who covers missed rent on $ | the people underwriting $
      questions: who pays if the renter defaults on $ | who stood surety for $ | $ is backed by whom | who is on the hook for arrears on $
    backward:
      phrases: the tenancies $ vouches for | leases backed by $ | the contracts $ stood surety on
      questions: which leases does $ stand behind | where is $ liable for unpaid rent | $ backs which tenancy | what has $ underwritten
  size:
    from: Property
    to: number
    labels: floor area | square metres | has living space | gross internal area
    forward:
      roles: size | square footage | floor space
      phrases: the amount of room in $ | the space $ offers
      questions: how big is $ | how much room is there in $ | $ measures what | how many square metres is $
    backward:
      phrases: homes of $ square metres | places measuring $
      questions: which flat measures $ | what has $ square metres of space
  built:
    from: Property
    to: date
    labels: year built | construction date | completed on
    forward:
      roles: construction year | build date
      phrases: the year $ went up | the date $ was finished
      questions: when did $ go up | $ dates from when | what year was $ put up | when did the builders finish $
    backward:
      phrases: houses dating from $ | the buildings put up in $
      questions: what went up in $ | which homes date from $
chains:
  - <premises +tenant = who lives at $ | who is renting $ | $ occupants
  - <tenant +premises = where does $ live | what is $ renting | home address of the renter $
  - <tenant +premises +owner = who does $ pay rent to | whose house is $ living in | $ rents from whom
  - <owner <premises +tenant = who rents from $ | who pays $ rent | people living in places belonging to $
  - <tenant +guarantor = who vouches for $ | who pays if $ misses the rent
  - <guarantor +tenant = whose rent does $ guarantee | who is $ standing surety for
  - +adjoins +owner = who owns next door to $ | whose land touches $
  - <partOf <premises +tenant = who lives in the flats at $ | residents across the units of $
  - +partOf +built = when did the block with $ in it go up | $ is in a building from what year
  - <tenant +premises +area = what part of town does $ live in | $ rents in which district
  - <agency +area = where does $ have homes for sale | which patches does $ cover
  - <owner +agency = who is $ selling through | which realtor did $ hire
  - +owner <owner ! +area = where else does the owner of $ have property | districts of the other houses in the same hands as $
  - <tenant +premises +adjoins +owner = who owns the house next to where $ lives | $ rents next door to whose property
  - <tenant +premises +size = how big is the place $ rents | how much space does $ have at home
words:
  - <tenant +premises +owner = landlord | landlady
  - <premises +tenant = occupant | resident
