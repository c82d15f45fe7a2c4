# Model-labelled wordings. The format is described in models/README.md.
classes:
  Part:
    nouns: part | item | component | article
    names: PN-4471-B | Rear Hub Assembly | M6 flange nut | Left Door Hinge | gearbox GX200
  Product:
    nouns: product | finished good | model
    names: Trailmaster 500 | Quiet Breeze Desk Fan | FG-0093 | Little Giant
  Line:
    nouns: bom line | bill of materials entry | bom item
    names: BOM-12-030 | line_0450 | BL7781
  Supplier:
    nouns: supplier | company | vendor | firm
    names: Kessler Precision GmbH | Three Rivers Casting | V-10088 | Nut & Bolt Co
  Plant:
    nouns: plant | factory | production site | works
    names: Brno Works | Plant 4 | Riverside Assembly | MX-02
  Material:
    nouns: material | raw material | substance
    names: stainless steel 316 | ABS | cast iron | natural rubber
  number:
    names: 4 | 250 | 12.5
  date:
    names: 2020-04-01 | 2017-10-16 | 2025-01-13
relations:
  sub:
    from: Part
    to: Part
    labels: has component | consists of | subpart | assembled from
    flipped: component of | part of | used in assembly | parent assembly
    forward:
      roles: component | subpart | constituent
      phrases: the pieces that make up $ | the parts inside $ | whatever goes into $ | the bits $ is put together from
      questions: what goes into $ | what do I get if I take $ apart | $ is built from which pieces | what is inside $ | break down $
    backward:
      roles: parent assembly | next higher assembly
      phrases: the assemblies containing $ | whatever $ goes into | the units $ is fitted in
      questions: what does $ go into | which assemblies include $ | $ is a piece of what | what is $ mounted in | what can't be assembled without $
    sameSource: the other pieces in the same assembly as $ | parts fitted alongside $
    sameTarget: assemblies that have a component in common with $ | other units built from the same pieces as $
  replaces:
    from: Part
    to: Part
    labels: supersedes | replaces | successor of | replacement for
    flipped: superseded by | replaced by | has successor
    forward:
      roles: predecessor | forerunner
      phrases: the old part that $ replaced | whatever was used before $ | the item made obsolete by $
      questions: what did $ replace | what did we use before $ | which part was phased out for $ | $ took the place of what
    backward:
      roles: successor | replacement
      phrases: the part that took over from $ | the newer item superseding $ | whatever made $ obsolete
      questions: what replaced $ | what do I order now that $ is discontinued | $ gave way to what | what came after $
  line:
    from: Product
    to: Line
    labels: has bom line | bill of materials entry | bom item | product line item
    flipped: line of product | in bom of | parent product
    forward:
      roles: bom line | bom entry
      phrases: the bom rows of $ | the entries on the bill for $ | the lines listed under $
      questions: which bom lines does $ have | show the bom rows for $ | what entries are on the bill of $ | $ has what line items
    backward:
      roles: product | end item
      phrases: the product whose bill includes $ | the model $ is listed under | the finished good with the row $
      questions: which product is $ a line of | whose bom has $ | $ is listed under what model | what end item does $ belong to
    sameSource: the other rows on the same bill as $ | bom lines listed together with $
  item:
    from: Line
    to: Part
    labels: line part | specifies item | refers to part | component item
    flipped: appears on line | specified by | listed in
    forward:
      roles: part | item
      phrases: the part called for by $ | the item listed on $ | whatever $ specifies
      questions: which part is on $ | what does $ call for | $ points to what item | what do I pick for $
    backward:
      phrases: the bom lines calling for $ | rows that list $ | the entries where $ appears
      questions: which bom lines mention $ | on what rows does $ show up | $ is called out by which entries | what lines specify $
  quantity:
    from: Line
    to: number
    labels: quantity | qty per | units required | line quantity
    forward:
      roles: quantity | qty | piece count
      phrases: the number of pieces on $ | the amount $ calls for
      questions: how many does $ call for | how many pieces are on $ | $ needs how many units | qty on $
    backward:
      phrases: lines calling for $ pieces | rows with a quantity of $
      questions: which lines need $ units | what entries have qty $
  supplier:
    from: Part
    to: Supplier
    labels: supplied by | supplier | purchased from | has vendor
    flipped: supplies | vendor of | sells
    forward:
      roles: supplier | vendor | source
      phrases: the firm we buy $ from | whoever sells us $ | the companies that deliver $
      questions: who do we get $ from | where can I order more $ | who sells us $ | $ is sourced from whom
    backward:
      phrases: the parts we buy from $ | items sourced from $ | everything $ delivers
      questions: what do we buy from $ | which parts run short if $ stops delivering | what does $ sell us | $ is our source for what
    sameTarget: other parts from the vendor of $ | items bought from the same firm as $
    sameSource: other vendors for the parts $ sells | firms supplying the same items as $
  maker:
    from: Part
    to: Supplier
    labels: manufacturer | made by | produced by | has oem
    flipped: manufactures | maker of | produces
    forward:
      roles: manufacturer | maker | oem | producer
      phrases: the company that makes $ | whoever fabricates $ | the firm turning out $
      questions: who makes $ | who actually produces $ | what make is $ | $ is fabricated by which firm
    backward:
      phrases: the parts $ makes | components produced by $ | $ made items
      questions: what does $ make | which parts are fabricated by $ | what does $ turn out | $ is the oem for what
    sameTarget: parts of the same make as $ | other items from the maker of $
  material:
    from: Part
    to: Material
    labels: material | made of | has raw material | composed of
    flipped: material of | used to make | raw material for
    forward:
      roles: material | raw material
      phrases: the stuff $ is made of | what $ is machined from | the substance used for $
      questions: what is $ made of | what stock is $ cut from | which metal or plastic is $ | $ is moulded out of what
    backward:
      phrases: $ parts | the components made of $ | anything machined from $
      questions: what is made out of $ | which parts use $ | what do we need $ for | $ ends up as which components
    sameTarget: parts made of the same stuff as $ | other items in the material of $
  plant:
    from: Product
    to: Plant
    labels: assembled at | production site | built in | has plant
    flipped: assembles | builds | production site of
    forward:
      roles: factory | plant | assembly site
      phrases: the factory that builds $ | the site where $ is put together | wherever $ rolls off the line
      questions: where is $ built | which factory turns out $ | where do we put $ together | $ comes out of which works
    backward:
      roles: product | output
      phrases: the products built at $ | models coming out of $ | everything $ assembles
      questions: what is built at $ | what rolls off the line in $ | which models stop if $ shuts | $ turns out what
    sameTarget: products built in the same factory as $ | other models assembled alongside $
  weight:
    from: Part
    to: number
    labels: weight | mass | net weight kg | has unit mass
    forward:
      roles: weight | mass
      phrases: what $ weighs | the kilos $ comes to
      questions: how heavy is $ | how much does $ weigh | how many kilos is $ | $ weighs what
    backward:
      phrases: parts weighing $ | the $ kg items
      questions: what weighs $ | which part comes in at $ kilos
  start:
    from: Product
    to: date
    labels: start of production | in production since | first built | launch date
    forward:
      roles: production start | launch date
      phrases: the day $ went into production | the date the first $ was built
      questions: when did we start making $ | since when is $ built | when did $ first roll off the line | $ launched when
    backward:
      phrases: products launched on $ | models first built on $
      questions: what went into production on $ | what did we start making on $
chains:
  - +line +item = what parts do I need to build $ | $ parts list | what is in a $
  - <item <line = which products use $ | $ ends up in what models | where used for $ at product level
  - +sub +material = what are the pieces of $ made from | materials of the parts inside $
  - <replaces +supplier = who sells the replacement for $ | $ is obsolete, where do I buy the new one
  - <material +maker = who makes our $ parts | which firms produce things out of $
  - +line +item +supplier = who do we buy from to build $ | vendors behind $ | which firms deliver parts for $
  - <supplier <item <line = which products are held up if $ stops delivering | models with parts bought from $
  - <item <line +plant = which factories need $ | where are the products that use $ built
  - +line +item +material = what materials end up in $ | what are the parts for $ made of
  - <plant +line +item = which parts does $ have to stock | components for whatever is built at $
  - +sub +sub +weight = how heavy are the pieces two levels down in $ | weight of each subpart of the components of $
  - <plant +line +item +supplier = who sells the parts used at $ | vendors that production in $ relies on
  - +line +item <item <line ! = what other products share parts with $ | which models use the same components as $
words:
  - +line +item = part | component
  - +line +item +supplier = parts supplier | component vendor
