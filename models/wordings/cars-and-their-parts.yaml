# Model-labelled wordings. The format is described in models/README.md.
classes:
  Model:
    nouns: car model | vehicle | car
    names: Corsair GT | Aveline 1.6 | X40 e | Town and Trail
  Part:
    nouns: part | component | spare part
    names: 04E-115-561 | front brake caliper | water pump | Quiet Stop Pad Set
  Company:
    nouns: company | manufacturer | firm
    names: Halden Motors | Brembach | NKT | True Line Auto
  Engine:
    nouns: engine | powertrain | motor
    names: EA211 | 2.0 turbo diesel | Fire Storm V8
  Fitment:
    nouns: fitment | application | compatibility record
    names: FIT-30981 | app 7712 | K-type 19044
  Recall:
    nouns: recall | safety campaign | service action
    names: 23V-418 | R/2021/077 | Loose Fuel Line Campaign
  number:
    names: 149.99 | 210 | 85
  date:
    names: 2017 | 2022-04-19 | 1998-09-01
relations:
  maker:
    from: Model
    to: Company
    labels: manufacturer | made by | has make | brand
    flipped: manufactures | has model | makes
    forward:
      roles: maker | make | marque | automaker
      phrases: the company that builds $ | the brand behind $ | whoever turns out $
      questions: who builds $ | what badge is on $ | $ comes from which automaker | what make is $
    backward:
      roles: model | line-up | range
      phrases: the cars $ builds | vehicles wearing the badge of $ | the models from $
      questions: what cars does $ build | what is in the $ showroom | $ turns out which vehicles | line-up from $
    sameTarget: the stablemates of $ | other cars with the same badge as $
  successor:
    from: Model
    to: Model
    labels: successor | succeeded by | next generation | followed by
    flipped: predecessor | succeeds | previous generation
    forward:
      roles: successor | replacement | follow-up
      phrases: the car that came after $ | the model $ gave way to | the vehicle that took over from $
      questions: what came after $ | $ was dropped in favour of what | which car took over from $ | what is the newer take on $
    backward:
      roles: predecessor | forerunner
      phrases: the car that came before $ | the model $ took over from | the vehicle retired to make room for $
      questions: what came before $ | $ took the place of what | which car gave way to $ | what did $ push out of the range
  engine:
    from: Model
    to: Engine
    labels: engine | powered by | has powertrain | vehicle engine
    flipped: powers | engine of | installed in
    forward:
      roles: engine | motor | power unit
      phrases: the motor under the hood of $ | the engine that drives $ | the unit $ runs on
      questions: what is under the bonnet of $ | what drives $ | $ comes with which motor | what has $ got under the hood
    backward:
      phrases: the cars with $ under the hood | models driven by $ | the vehicles that got $
      questions: which cars have $ under the bonnet | what did they put $ in | $ drives which models | vehicles running $
    sameTarget: cars with the same motor as $ | other models sharing an engine with $
  fitPart:
    from: Fitment
    to: Part
    labels: fitted part | for part | application item | has article
    flipped: has fitment | part application | listed in
    forward:
      roles: part | article
      phrases: the part listed in $ | the item $ refers to | the spare named by $
      questions: which part is $ for | what item does $ list | $ names which spare | article on $
    backward:
      roles: fitment | application
      phrases: the fitment records for $ | the applications listing $ | compatibility entries about $
      questions: which fitments list $ | what applications does $ have | $ appears in which compatibility entries | fitment rows for $
  fitModel:
    from: Fitment
    to: Model
    labels: fits vehicle | for model | application vehicle | has base vehicle
    flipped: has application | vehicle fitment | vehicle in
    forward:
      roles: vehicle | car
      phrases: the car named in $ | the vehicle $ applies to | the model covered by $
      questions: which car is $ for | $ applies to what vehicle | what model does $ cover | vehicle on $
    backward:
      phrases: the fitment records for $ | the applications covering $ | compatibility entries that name $
      questions: which fitments cover $ | what applications are there for $ | $ is named in which compatibility entries | fitment rows for $
  assembly:
    from: Part
    to: Part
    labels: part of | parent assembly | component of | belongs to assembly
    flipped: has component | consists of | subpart
    forward:
      roles: parent assembly | assembly
      phrases: the assembly $ goes into | the bigger unit that holds $ | the module built around $
      questions: what does $ go into | $ is a piece of what | which unit do I open to reach $ | what contains $
    backward:
      roles: component | subpart | piece
      phrases: the pieces inside $ | the bits that make up $ | the parts $ breaks down into
      questions: what is inside $ | what is $ made up of | $ comes apart into what | what goes into $
    sameTarget: the other pieces in the same assembly as $ | parts built into a unit alongside $
  supplier:
    from: Part
    to: Company
    labels: supplier | supplied by | has vendor | sourced from
    flipped: supplies | supplier of | vendor for
    forward:
      roles: supplier | vendor | source
      phrases: the firm that provides $ | whoever delivers $ | the company $ is bought from
      questions: who provides $ | where do we buy $ | $ comes from which firm | who can sell me $
    backward:
      roles: product | catalogue item
      phrases: the parts $ provides | spares bought from $ | the components delivered by $
      questions: what do we buy from $ | which spares does $ deliver | $ provides what | components out of $
    sameTarget: other parts from the vendor of $ | spares bought from the same firm as $
  recalled:
    from: Recall
    to: Model
    labels: affects model | recalled vehicle | applies to | campaign scope
    flipped: has recall | subject to | recalled under
    forward:
      phrases: the cars called back under $ | the models hit by $ | vehicles caught up in $
      questions: which cars were called back under $ | what does $ hit | $ covers which models | which vehicles must go to the dealer for $
    backward:
      roles: recall | safety notice
      phrases: the recalls on $ | the campaigns that hit $ | safety notices issued for $
      questions: what recalls are out on $ | which campaigns hit $ | $ was called back under what | safety notices for $
    sameSource: the cars called back together with $ | other models in the same recall as $
  defect:
    from: Recall
    to: Part
    labels: defective part | caused by | faulty component | has defect in
    flipped: recalled in | cause of recall | defect campaign
    forward:
      roles: culprit | faulty part | cause
      phrases: the part to blame for $ | the component that set off $ | the piece at fault in $
      questions: what was to blame for $ | which piece set off $ | $ was over what part | what is broken in $
    backward:
      phrases: the recalls blamed on $ | campaigns set off by $ | the call-backs over $
      questions: which recalls were down to $ | what campaigns did $ set off | $ led to which call-backs | recalls over $
  price:
    from: Part
    to: number
    labels: list price | price | has unit cost | msrp
    forward:
      roles: price | cost
      questions: how much is $ | what will $ set me back | $ goes for what | what do I pay for $
    backward:
      phrases: parts costing $ | the spares that go for $
      questions: what sells for $ | which parts cost $
  speed:
    from: Model
    to: number
    labels: top speed | maximum speed | vmax kmh
    forward:
      roles: top speed
      questions: how fast is $ | what will $ do flat out | $ maxes out at what | how quick can $ go
    backward:
      phrases: cars that max out at $ | the models good for $ km/h
      questions: which cars top out at $ | what does $ flat out
  launched:
    from: Model
    to: date
    labels: launch date | introduced | start of production
    forward:
      roles: launch date | debut
      questions: when did $ come out | when did $ hit showrooms | $ has been around since when | what year did $ appear
    backward:
      phrases: cars that came out in $ | the models new for $
      questions: what came out in $ | which cars debuted on $
chains:
  - <fitPart +fitModel = what does $ fit | which cars take $ | $ goes on what
  - <fitModel +fitPart = what fits $ | spares for $ | what can I bolt onto $
  - <fitModel +fitPart +price = what do spares for $ cost | $ parts prices
  - <fitModel +fitPart +supplier = who sells bits for $ | where do parts that go on $ come from
  - <supplier <fitPart +fitModel = which cars use stuff from $ | $ has parts in what vehicles
  - <recalled +defect = what was $ called back for | which pieces were faulty on $
  - <defect +recalled = which cars were called back over $ | a bad $ sent what models to the dealer
  - <recalled +defect +supplier = who provided the part that got $ called back | vendors to blame for recalls on $
  - <maker +engine = which motors does $ use | what is under the hood across the $ range
  - +successor +launched = when did the car after $ come out | $ gave way to a model launched when
  - <successor +engine = what drove the car before $ | motor in the model $ took over from
  - +assembly +price = how much is the whole unit $ goes into | cost of the assembly holding $
  - <assembly +supplier = who provides the pieces inside $ | vendors of what makes up $
  - +engine <engine ! +maker = who builds the other cars with the motor from $ | brands of models sharing an engine with $
  - <fitModel +fitPart <fitPart +fitModel ! = which other cars share parts with $ | what else takes the same spares as $
words:
  - <fitModel +fitPart = spare | compatible part
  - <fitPart +fitModel = compatible vehicle
