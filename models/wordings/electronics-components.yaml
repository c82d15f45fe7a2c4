# Model-labelled wordings. The format is described in models/README.md.
classes:
  Component:
    nouns: component | part | device | chip
    names: LM358DR | STM32F103C8T6 | 10k 0603 resistor | Low Noise Op Amp
  Board:
    nouns: board | pcb | circuit assembly
    names: Main Logic Rev C | PSU-200 | Blue Pill | sensor breakout
  Company:
    nouns: company | organization | vendor
    names: Nordwave Semi | TDX | Parts Direct | Kyoto Passive Co
  Package:
    nouns: package | case | footprint
    names: SOIC-8 | QFN-32 | TO-220 | 0402
  Line:
    nouns: bom line | line item | placement
    names: U7 | BOM-114/23 | item 42
  Interface:
    nouns: interface | protocol | bus
    names: I2C | SPI | USB 2.0 | One Wire
  number:
    names: 3.3 | 48 | 125
  date:
    names: 2026-06-30 | 2019 | 2023-12-01
relations:
  maker:
    from: Component
    to: Company
    labels: manufacturer | made by | has mfr | fabricated by
    flipped: manufactures | product | manufacturer of
    forward:
      roles: maker | manufacturer | brand
      phrases: the company that makes $ | whoever fabs $ | the firm whose logo is on $
      questions: who makes $ | whose silicon is $ | $ is fabbed by whom | mfr for $
    backward:
      roles: product | chip
      phrases: the parts $ makes | chips fabbed by $ | the devices produced by $
      questions: what does $ make | which chips come out of the fabs of $ | $ produces what | silicon by $
    sameTarget: other parts from the maker of $ | chips of the same brand as $
  distributor:
    from: Component
    to: Company
    labels: distributor | stocked by | available from | has reseller
    flipped: stocks | distributes | carries part
    forward:
      roles: distributor | stockist | reseller
      phrases: the shops that carry $ | whoever has $ on the shelf | the firms reselling $
      questions: where can I buy $ | who carries $ | $ can be ordered from whom | who has $ on the shelf
    backward:
      roles: stock | inventory
      phrases: the parts $ carries | components on the shelf at $ | the devices I can order from $
      questions: what can I order from $ | which parts does $ carry | $ resells what | on the shelf at $
    sameTarget: other parts sold where $ is sold | components sharing a stockist with $
  package:
    from: Component
    to: Package
    labels: package | case style | has footprint | packaged in
    flipped: package of | houses | footprint for
    forward:
      roles: package | case | form factor | footprint
      phrases: the case $ comes in | the land pattern for $ | the housing of $
      questions: what does $ come in | which land pattern do I need for $ | $ is housed in what | what body does $ have
    backward:
      phrases: the parts that come in $ | devices housed in $ | the chips that solder onto $ pads
      questions: what comes in $ | which devices are housed in $ | $ is the case for what | parts offered as $
    sameTarget: parts in the same case as $ | other devices sharing a footprint with $
  supersedes:
    from: Component
    to: Component
    labels: supersedes | replaces | replacement for | successor of
    flipped: superseded by | recommended replacement | replaced by
    forward:
      roles: predecessor | forerunner
      phrases: the older part $ takes over from | the chip made obsolete by $ | the legacy device $ stands in for
      questions: what did $ make obsolete | $ is the new version of what | which old chip gave way to $ | what came before $
    backward:
      roles: successor | replacement | upgrade
      phrases: the newer part that takes over from $ | the chip that made $ obsolete | the device to migrate to from $
      questions: what do I use now that $ is gone | what made $ obsolete | $ gave way to what | what should I migrate to from $
    sameSource: other parts retired by the successor of $ | chips with the same replacement as $
  equivalent:
    from: Component
    to: Component
    symmetric: true
    labels: equivalent to | pin compatible with | cross reference | has alternate
    flipped: alternate of | interchangeable with
    forward:
      roles: equivalent | alternate | drop-in | second source
      phrases: the parts interchangeable with $ | drop-ins for $ | the chips that swap with $
      questions: what can I swap for $ | any drop-in for $ | $ crosses to what | what has the same pinout as $
    backward:
      phrases: the parts that list $ as an alternate | devices $ can be swapped with | the chips that cross to $
      questions: what lists $ as an alternate | $ can be dropped in for what | which chips cross to $ | what is $ interchangeable with
  line:
    from: Board
    to: Line
    labels: has bom line | bill of materials entry | line item | has placement
    flipped: line of | on board | in bom of
    forward:
      roles: bom line | line item
      phrases: the bom rows of $ | the placements on $ | entries in the bill of materials for $
      questions: what rows are in the bom of $ | list the placements on $ | $ has which line items | designators on $
    backward:
      roles: board
      phrases: the board that has $ | the pcb whose bom lists $ | the design $ belongs to
      questions: which board is $ on | whose bom has $ | $ belongs to what design | pcb for $
    sameSource: the other rows in the same bom as $ | placements sharing a board with $
  part:
    from: Line
    to: Component
    labels: specifies part | line component | populated with | mpn
    flipped: specified in | used in line | placed as
    forward:
      roles: part | part number
      phrases: the part called for by $ | the device soldered at $ | the component $ lists
      questions: what goes at $ | which part does $ call for | $ is stuffed with what | what do I solder at $
    backward:
      roles: placement
      phrases: the bom rows calling for $ | the positions stuffed with $ | line items that list $
      questions: which rows call for $ | at what designators is $ placed | $ is listed on which lines | placements of $
  interface:
    from: Component
    to: Interface
    labels: supports interface | communicates via | has bus | protocol
    flipped: supported by | interface of | implemented in
    forward:
      roles: interface | bus | protocol
      phrases: the buses $ speaks | the protocols understood by $ | the link $ talks over
      questions: how do I talk to $ | what does $ speak | $ hooks up over what | which bus is $ on
    backward:
      phrases: the chips that speak $ | devices reachable over $ | parts with a port for $
      questions: what speaks $ | which chips can I reach over $ | $ is built into what | parts that talk $
    sameTarget: other chips that speak the same protocol as $ | devices with a bus in common with $
  voltage:
    from: Component
    to: number
    labels: maximum supply voltage | vcc max | voltage rating | absolute maximum voltage
    forward:
      roles: voltage rating | voltage limit
      questions: how many volts can $ take | what is the most I can feed $ | above what voltage does $ fry | $ is rated for what
    backward:
      phrases: parts rated for $ volts | the devices that take up to $ v
      questions: what is rated at $ volts | which parts top out at $ v
  pins:
    from: Package
    to: number
    labels: pin count | number of terminals | leads
    forward:
      roles: pin count | lead count
      questions: how many legs does $ have | how many pads on $ | $ has how many contacts | number of pins on $
    backward:
      phrases: cases with $ legs | the $ pin packages
      questions: which cases have $ legs | what packages have $ contacts
  eol:
    from: Component
    to: date
    labels: end of life date | last time buy | discontinued on
    forward:
      roles: eol date | phase-out date
      questions: when does $ go out of production | until when can I get $ | $ is being dropped when | when is $ phased out
    backward:
      phrases: parts being dropped in $ | the devices phased out on $
      questions: what goes obsolete in $ | which parts are dropped on $
chains:
  - +line +part = what is on $ | what do I need to build $ | chips soldered to $
  - <part <line = where is $ used | which boards need $ | $ is designed into what
  - +line +part +maker = whose chips are on $ | brands used in $
  - +line +part +distributor = where do I shop to build $ | who carries the bits for $
  - +line +part +eol = when do the parts on $ go out of production | $ obsolescence dates
  - <maker <part <line = which boards depend on $ | designs with silicon by $
  - +package +pins = how many legs does chip $ have | pin count for part $
  - <supersedes +distributor = where can I get the thing that took over from $ | who carries the successor to $
  - +supersedes <part <line = which boards still use what $ made obsolete | designs with the forerunner of $ on them
  - +equivalent +maker = who makes a drop-in for $ | second source brands for $
  - <maker +distributor = who resells for $ | where do I buy chips made by $
  - <distributor +maker = which brands does $ carry | whose parts can I order at $
  - <interface +maker = who makes chips that speak $ | $ silicon vendors
  - <part <line +line +part ! = what else is on the boards that use $ | other chips soldered alongside $
  - +line +part <supersedes +voltage = how many volts can the successors of the parts on $ take | voltage limits of whatever replaces the chips in $
words:
  - +line +part = component | part
  - +package +pins = pin count
  - <distributor +maker = line card
