# Model-labelled wordings. The format is described in models/README.md.
classes:
  Farm:
    nouns: farm | holding | agricultural enterprise
    names: High Meadow | Finca La Esperanza | CPH 21/345/0067 | Three Oaks Organic
  Field:
    nouns: field | plot | parcel | paddock
    names: Long Acre | parcel 17b | North Forty | Behind the Barn
  Crop:
    nouns: crop | cultivated plant | crop type
    names: winter wheat | sugar beet | Maris Piper | rape | sorghum
  Person:
    nouns: person | farmer | individual
    names: Aled Pugh | Marta Kowal | J. Shepherd
  Planting:
    nouns: planting | sowing record | cultivation
    names: PL-2024-031 | spring drilling 12 | c_7718
  Pest:
    nouns: pest | harmful organism | crop threat
    names: cabbage stem flea beetle | late blight | take-all | aphids
  number:
    names: 14.5 | 80 | 230
  date:
    names: 2024-04-02 | October 2023 | 2021
relations:
  owner:
    from: Farm
    to: Person
    labels: owner | owned by | has landowner | title holder
    flipped: owns | owner of | holds title to
    forward:
      roles: owner | landlord | proprietor
      phrases: the person who owns $ | whoever holds the deeds to $ | the people $ belongs to
      questions: who owns $ | whose land is $ | $ belongs to whom | whose name is on the deeds of $
    backward:
      roles: property | estate
      phrases: the farms owned by $ | holdings that belong to $ | the farms $ has title to
      questions: what does $ own | which farms belong to $ | $ is landlord of what | which holdings are in the name of $
    sameTarget: other farms belonging to the owner of $ | holdings with the same landlord as $
    sameSource: the co-owners of $ | people who own a farm jointly with $
  tenant:
    from: Farm
    to: Person
    labels: tenant | leased to | has tenant farmer | rented by
    flipped: rents | tenant of | holds lease on
    forward:
      roles: tenant | leaseholder | renter
      phrases: the farmer who rents $ | whoever has the lease on $ | the person $ is let to
      questions: who rents $ | $ is let to whom | who took on the lease at $ | who pays rent for $
    backward:
      roles: tenancy | leasehold
      phrases: the farms rented by $ | holdings let to $ | the farms $ leases
      questions: what does $ rent | where is $ a tenant | $ has the lease on what | which holdings are let to $
  farm:
    from: Field
    to: Farm
    labels: farm | part of holding | belongs to farm | parcel of
    flipped: has field | includes parcel | comprises
    forward:
      roles: farm | holding
      phrases: the farm $ is on | the holding that includes $ | the farm $ forms part of
      questions: which farm is $ on | $ is part of what holding | what estate takes in $ | which farm works $
    backward:
      roles: field | plot | land
      phrases: the fields at $ | parcels making up $ | the ground that goes with $
      questions: what land does $ have | which plots make up $ | $ takes in which fields | list the paddocks at $
    sameTarget: other fields on the same farm as $ | the rest of the plots in the holding of $
  drainsTo:
    from: Field
    to: Field
    labels: drains into | runoff goes to | has downhill field | discharges to
    flipped: receives runoff from | drained into by | has uphill field
    forward:
      roles: downhill neighbour
      phrases: the fields $ drains into | plots below $ | wherever the water from $ ends up
      questions: where does the water from $ go | what lies downhill of $ | $ runs off onto which plot | which field catches the runoff of $
    backward:
      roles: uphill neighbour
      phrases: the fields that drain into $ | plots above $ | land shedding water onto $
      questions: where does the runoff on $ come from | what drains into $ | $ takes water from which fields | what lies uphill of $
    sameTarget: other fields that drain to the same place as $ | plots sharing an outfall with $
  field:
    from: Planting
    to: Field
    labels: field | sown in | on parcel | planting site
    flipped: has planting | site of | cropping record
    forward:
      roles: field | site
      phrases: the plot used for $ | where $ went in | the field $ was done on
      questions: where did $ go in | which plot was used for $ | $ is on what field | what ground does $ occupy
    backward:
      roles: planting | sowing
      phrases: the sowings on $ | plantings made in $ | cropping records for $
      questions: what sowings are logged for $ | show the cropping records of $ | which plantings were on $ | $ drilling records
  crop:
    from: Planting
    to: Crop
    labels: crop | crop sown | has species planted | planting of
    flipped: planted in | has planting record | crop of
    forward:
      roles: crop
      phrases: the crop sown in $ | what went in the ground in $ | the plant grown in $
      questions: what was sown in $ | $ is a planting of what | what seed was used for $ | what did they drill in $
    backward:
      roles: planting | sowing
      phrases: the sowings of $ | $ plantings | records of $ going in
      questions: which plantings were of $ | list sowings of $ | what records are there of drilling $ | $ was used in which sowings
    sameTarget: other plantings of the same crop as $ | sowings that share a crop with $
  attacks:
    from: Pest
    to: Crop
    labels: attacks | host crop | pest of | damages
    flipped: has pest | susceptible to | attacked by
    forward:
      roles: host | host plant | victim
      phrases: the crops $ goes for | plants at risk from $ | whatever $ ruins
      questions: what does $ go for | which crops suffer from $ | $ is a problem in what | what is vulnerable to $
    backward:
      roles: pest | enemy | threat
      phrases: the pests that hit $ | whatever damages $ | bugs and blights of $
      questions: what attacks $ | what is eating my $ | $ is prone to what | what should growers of $ look out for
    sameTarget: other pests of the crops $ attacks | threats that share a host with $
    sameSource: crops that share a pest with $ | other plants hit by the pests of $
  follows:
    from: Crop
    to: Crop
    labels: follows in rotation | preceding crop | grown after | has previous crop
    flipped: followed by | next crop | grown before
    forward:
      roles: preceding crop | predecessor
      phrases: the crop grown before $ | what $ follows in the rotation | whatever goes in ahead of $
      questions: what comes before $ in the rotation | what should $ follow | $ goes in after what | what do I grow the year before $
    backward:
      roles: following crop | successor
      phrases: the crop grown after $ | what comes next after $ | whatever follows $ in the rotation
      questions: what do I plant after $ | what follows $ | once $ is off what goes in | $ makes way for what
  area:
    from: Field
    to: number
    labels: area | hectares | has size | field area ha
    forward:
      roles: area | size | acreage
      questions: how big is $ | how many hectares is $ | how much ground does $ cover | $ measures what
    backward:
      phrases: fields of $ hectares | plots covering $ ha
      questions: which field is $ hectares | what plot measures $
  yield:
    from: Planting
    to: number
    labels: yield | tonnes harvested | has harvest amount
    forward:
      roles: yield | harvest | tonnage
      questions: how much did $ bring in | how many tonnes came off $ | how well did $ do | $ produced how much
    backward:
      phrases: plantings that gave $ tonnes | sowings yielding $
      questions: which planting brought in $ tonnes | what yielded $
  sown:
    from: Planting
    to: date
    labels: sowing date | planted on | date drilled
    forward:
      roles: sowing date | drilling date
      questions: when did $ go in | when was $ drilled | $ was sown when | what day was the seed for $ put down
    backward:
      phrases: plantings from $ | sowings made on $
      questions: which sowings date from $ | what plantings went in on $
chains:
  - <field +crop = what is growing in $ | what did they put in $ | $ is down to which crop
  - <crop +field = where is $ grown | which plots are under $
  - <crop +sown = when did the $ go in | $ sowing dates
  - <field +yield = how much came off $ | harvests from $
  - <tenant +owner = who does $ pay rent to | whose land does $ lease
  - <farm <field +crop = what does $ grow | crops at $
  - <crop +field +farm = which farms grow $ | $ is produced on what holdings
  - <field +crop <attacks = what pests should I scout for in $ | threats to what is planted in $
  - +drainsTo +farm +owner = whose land gets the runoff from $ | who owns the farm downhill of $
  - <tenant <farm +area = how big are the fields $ rents | plot sizes on the farm let to $
  - +attacks <crop +field +farm = which farms are at risk from $ | holdings growing something $ goes for
  - <owner <farm <field +crop = what is grown on the land $ owns | crops on farms belonging to $
words:
  - <tenant +owner = landlord
  - <owner +tenant = tenant | lessee
  - <farm <field +crop = produce | crop
  - <crop +field +farm = grower | producer
